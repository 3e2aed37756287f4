/* Which words count as near misses. */
#include "base/spelling.h"
#include "support/suite.h"

static const char *const known[] = {"id",       "x",         "min",       "max",         "seed",
                                    "rooms",    "roomWidth", "gridWidth", "weight",      "loops",
                                    "entries",  "box",       "maxDepth",  "secretRooms", "corridorLength",
                                    "treasure", "küche"};

static const struct {
    const char *typed, *meant;
} words[] = {
    {"sed", "seed"},
    {"seeed", "seed"},
    {"sead", "seed"},
    {"esed", "seed"},
    {"wieght", "weight"},
    {"room", "rooms"},
    {"ids", "id"},
    {"entry", "entries"},
    {"boxes", "box"},
    {"room_width", "roomWidth"},
    {"ROOM-WIDTH", "roomWidth"},
    {"secret_room", "secretRooms"},
    {"coridorLenght", "corridorLength"},
    {"tresure", "treasure"},
    {"kuche", "küche"},
    {"minLevel", NULL},
    {"corridorWidth", NULL},
    {"remarks", NULL},
    {"minDepth", NULL},
    {"height", NULL},
    {"loot", NULL},
    {"width", NULL},
    {"y", NULL},
    {"$schema", NULL},
    {"", NULL},
    {"__", NULL},
};

START_TEST(only_a_near_miss_is_named)
{
    Spelling spelling = {.typed = words[_i].typed};
    for (int32_t i = 0; i < COUNT_OF(known); i++) {
        spelling_consider(&spelling, known[i]);
    }
    ck_assert_pstr_eq(spelling.meant, words[_i].meant);
}
END_TEST

START_TEST(the_nearest_wins_and_then_the_first)
{
    Spelling spelling = {.typed = "lock"};
    spelling_consider(&spelling, "look");
    spelling_consider(&spelling, "locks");
    spelling_consider(&spelling, "block");
    ck_assert_pstr_eq(spelling.meant, "locks");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_a_near_miss_is_named, 0, COUNT_OF(words));
    tcase_add_test(tests, the_nearest_wins_and_then_the_first);
}
