libcore_la_SOURCES += \
	src/mission/floor_plan.h \
	src/mission/free_rules.c \
	src/mission/graph_spec.h \
	src/mission/mission.h \
	src/mission/rule_check.c \
	src/mission/rule_check.h \
	src/mission/solver.h \
	src/mission/strict_rules.c \
	src/mission/validate.c \
	src/mission/validate.h
