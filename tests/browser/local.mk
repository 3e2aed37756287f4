EXTRA_DIST += \
	tests/browser/editing.test.js \
	tests/browser/eslint.config.js \
	tests/browser/files.test.js \
	tests/browser/firefox.test.js \
	tests/browser/harness.js \
	tests/browser/json-rewrite.test.js \
	tests/browser/memory.test.js \
	tests/browser/package-lock.json \
	tests/browser/package.json \
	tests/browser/readers.test.js \
	tests/browser/recovery.test.js \
	tests/browser/request.test.js \
	tests/browser/runs.test.js \
	tests/browser/sharing.test.js \
	tests/browser/tsconfig.json \
	tests/browser/views.test.js
