embedded_files += \
	$(srcdir)/src/playground/page/graph-editor.css \
	$(srcdir)/src/playground/page/graph-editor.js
