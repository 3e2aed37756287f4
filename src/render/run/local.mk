libcore_la_SOURCES += \
	src/render/run/floors.c \
	src/render/run/histograms.c \
	src/render/run/render_run.h
