libcore_la_SOURCES += \
	src/progression/further_locks.c \
	src/progression/gates.c \
	src/progression/key_rooms.c \
	src/progression/link_graph.h \
	src/progression/locks.c \
	src/progression/locks.h \
	src/progression/marker_marks.c \
	src/progression/marker_marks.h \
	src/progression/marks.c \
	src/progression/marks.h \
	src/progression/mission.c \
	src/progression/mission.h \
	src/progression/mission_plan.h \
	src/progression/play.c \
	src/progression/play.h \
	src/progression/player.c \
	src/progression/player.h \
	src/progression/roles.c \
	src/progression/roles.h \
	src/progression/room_tree.c \
	src/progression/room_tree.h \
	src/progression/solution.c \
	src/progression/solution.h \
	src/progression/specials.c \
	src/progression/unlocking.c \
	src/progression/unlocking.h
