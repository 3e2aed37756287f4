include_HEADERS = api/dungeond.h
pkgconfig_DATA = api/dungeond.pc
apidir = $(pkgdatadir)
dist_api_DATA = api/openapi.json api/request.schema.json

EXTRA_DIST += api/clients api/examples

include tests/clients/local.mk
