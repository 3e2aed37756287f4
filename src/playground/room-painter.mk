embedded_files += \
	$(srcdir)/src/playground/page/room-bench.js \
	$(srcdir)/src/playground/page/room-brush.js \
	$(srcdir)/src/playground/page/room-choices.js \
	$(srcdir)/src/playground/page/room-easel.js \
	$(srcdir)/src/playground/page/room-edits.js \
	$(srcdir)/src/playground/page/room-fields.js \
	$(srcdir)/src/playground/page/room-form.js \
	$(srcdir)/src/playground/page/room-grid.js \
	$(srcdir)/src/playground/page/room-list.js \
	$(srcdir)/src/playground/page/room-painter.css \
	$(srcdir)/src/playground/page/room-painter.js \
	$(srcdir)/src/playground/page/room-palette.js \
	$(srcdir)/src/playground/page/room-picture.js \
	$(srcdir)/src/playground/page/room-refusals.js \
	$(srcdir)/src/playground/page/room-resize.js \
	$(srcdir)/src/playground/page/room-source.js \
	$(srcdir)/src/playground/page/room-start.js \
	$(srcdir)/src/playground/page/room-symbols.js \
	$(srcdir)/src/playground/page/room-verdict.js

EXTRA_DIST += tests/browser/room-painter.test.js
