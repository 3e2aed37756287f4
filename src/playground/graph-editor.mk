embedded_files += \
	$(srcdir)/src/playground/page/graph-actions.js \
	$(srcdir)/src/playground/page/graph-blank.js \
	$(srcdir)/src/playground/page/graph-canvas.js \
	$(srcdir)/src/playground/page/graph-drawing.css \
	$(srcdir)/src/playground/page/graph-drawing.js \
	$(srcdir)/src/playground/page/graph-editor.css \
	$(srcdir)/src/playground/page/graph-editor.js \
	$(srcdir)/src/playground/page/graph-edits.js \
	$(srcdir)/src/playground/page/graph-fields.js \
	$(srcdir)/src/playground/page/graph-forms.css \
	$(srcdir)/src/playground/page/graph-gestures.js \
	$(srcdir)/src/playground/page/graph-inspector.js \
	$(srcdir)/src/playground/page/graph-key-types.js \
	$(srcdir)/src/playground/page/graph-keyboard.js \
	$(srcdir)/src/playground/page/graph-layout.js \
	$(srcdir)/src/playground/page/graph-mission.js \
	$(srcdir)/src/playground/page/graph-places.js \
	$(srcdir)/src/playground/page/graph-player.js \
	$(srcdir)/src/playground/page/graph-state.js \
	$(srcdir)/src/playground/page/graph-stress.js \
	$(srcdir)/src/playground/page/graph-symbols.js \
	$(srcdir)/src/playground/page/graph-toolbar.js \
	$(srcdir)/src/playground/page/graph-verdict.js \
	$(srcdir)/src/playground/page/graph-walk.js

EXTRA_DIST += tests/browser/graph-editor.test.js
