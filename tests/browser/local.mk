EXTRA_DIST += \
	tests/browser/eslint.config.js \
	tests/browser/harness.js \
	tests/browser/package-lock.json \
	tests/browser/package.json \
	tests/browser/readers.test.js \
	tests/browser/request.test.js \
	tests/browser/sharing.test.js \
	tests/browser/tsconfig.json \
	tests/browser/views.test.js
