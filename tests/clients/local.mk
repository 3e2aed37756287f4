EXTRA_DIST += \
	tests/clients/generator \
	tests/clients/godot \
	tests/clients/javascript.test.js \
	tests/clients/openapi.test.js \
	tests/clients/package-lock.json \
	tests/clients/package.json \
	tests/clients/packed \
	tests/clients/redocly.yaml \
	tests/clients/request-schema.test.js \
	tests/clients/run-godot \
	tests/clients/run-unity \
	tests/clients/samples.js \
	tests/clients/tsconfig.json \
	tests/clients/types.ts \
	tests/clients/unity \
	tests/clients/unpack-godot \
	tests/clients/web.js \
	tests/clients/with-daemons
