embedded_files += \
	$(srcdir)/src/playground/page/room-painter.css \
	$(srcdir)/src/playground/page/room-painter.js
