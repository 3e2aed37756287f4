libcore_la_SOURCES += \
	src/run/crew.h \
	src/run/histogram.c \
	src/run/histogram.h \
	src/run/metrics.c \
	src/run/metrics.h \
	src/run/nested.h \
	src/run/run.c \
	src/run/run.h \
	src/run/survey.c \
	src/run/survey.h \
	src/run/warnings.c
