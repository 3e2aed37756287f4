EXTRA_DIST += api/openapi.json
