/* Each field of drawn rooms, alone and with the rest of a request, in each layout that takes it. */
#include "support/graphs.h"
#include "support/playable.h"
#include "support/suite.h"

enum { SEEDS = 3 };

typedef enum { GROW = 1, CAVES = 2, TEMPLATES = 4, PACKED = 8, GRAPH = 16 } Layouts;

enum { WITH_TEMPLATES = TEMPLATES | PACKED | GRAPH };

#define LEGEND                                                                                                \
    "'legend': [{'symbol': 'D', 'tile': 'door'}, {'symbol': '≈', 'tile': 'solid'},"                         \
    "{'symbol': '=', 'tile': 'terrain'}, {'symbol': 't', 'tile': 'wall', 'marker': 'torch'},"                 \
    "{'symbol': 's', 'marker': 'spawn'}, {'symbol': '@', 'marker': 'entrance'},"                              \
    "{'symbol': 'B', 'marker': 'boss'}, {'symbol': 'k', 'marker': 'key'}, {'symbol': '?', 'oneOf': '.≈s'}," \
    "{'symbol': '!', 'oneOf': '.#', 'per': 'room'}], "

/* No symmetry, so that a wrong turn or flip shows. */
#define POOL                                                                                                \
    "'rows': ['###DD##t', '#.....!#', '#.≈?=.@#', 'D.≈s=..D', 'D.≈≈=.kD', '#!..s.B#', '#?.....#', " \
    "'###DD###']"
#define KEEP                                                                                          \
    "'rows': ['########', '###DD###', '##...s##', 'D#....D#', 'D#.≈..D#', '##=.??##', '########', " \
    "'###DD###']"
#define WIDE_PLUS \
    "'rows': ['##+++++##', '#.......#', '+.......+', '+...#...+', '+.......+', '#.......#', '###+++###']"
#define STATUES "'rows': ['##DDD##', '##≈####', 'D≈...#D', 'D#...#D', 'D#...≈D', '###≈###', '##DDD##']"
#define RAGGED \
    "'rows': ['###DDD###', '##...####', 'D......#D', 'D#≈...≈#D', 'D#......D', '####...##', '###DDD###']"
#define HALL                                                                                      \
    "'rows': ['###DD#####DD###', '#.............#', '#.s.........s.#', 'D.....≈≈≈.....D', " \
    "'D.....≈≈≈.....D',"                                                                    \
    "'#.............#', '#.............#', '###DD#####DD###']"
#define PLAIN(id) "{'id': '" id "', 'width': 7, 'height': 7}"
#define FOUR_PLAIN(id) PLAIN(id "1") "," PLAIN(id "2") "," PLAIN(id "3") "," PLAIN(id "4")

static const struct {
    int layouts;
    const char *fields;
} features[] = {
    {WITH_TEMPLATES, LEGEND "'templates': [{'id': 'pool', " POOL "}]"},
    {WITH_TEMPLATES, LEGEND "'templates': [{'id': 'pool', 'mirror': true, " POOL "}]"},
    {WITH_TEMPLATES, LEGEND "'templates': [{'id': 'pool', 'mirror': true, 'rotate': true, " POOL "},"
                            "{'id': 'keep', 'rotate': true, " KEEP "}]"},
    {WITH_TEMPLATES, LEGEND "'templates': [{'id': 'ragged', 'rotate': true, " RAGGED "}]"},
    {WITH_TEMPLATES, LEGEND "'templates': [{'id': 'statues', 'rotate': true, " STATUES "}, " PLAIN("a") "]"},
    {WITH_TEMPLATES, LEGEND "'templates': [{'id': 'glade', 'open': true, 'rotate': true,"
                            "'rows': ['  ....', '...≈..s', '..==...', '.s....', '  ...']}]"},
    {WITH_TEMPLATES, "'templates': [{'id': 'a', 'shape': 'round'}, {'id': 'b', 'shape': 'cross'},"
                     "{'id': 'c', 'shape': 'cave'}]"},
    {WITH_TEMPLATES, "'templates': [{'id': 'a', 'width': 5, 'height': 6, 'maxWidth': 12, 'maxHeight': 8,"
                     "'rotate': true}]"},
    {WITH_TEMPLATES, "'templates': [{'id': 'rare', 'weight': 0.01, 'min': 3}, {'id': 'common', 'weight': 99,"
                     "'max': 2}, {'id': 'fixed', 'weight': 0, 'min': 1}, " PLAIN("a") "]"},
    {WITH_TEMPLATES, "'templates': [{'id': 'near', 'maxDepth': 2}, {'id': 'far', 'minDepth': 3},"
                     "{'id': 'second', 'minDepth': 2, 'maxDepth': 2, 'min': 1}]"},
    {WITH_TEMPLATES, "'floor': 3, 'templates': [{'id': 'early', 'maxFloor': 2, 'min': 1},"
                     "{'id': 'now', 'minFloor': 3, 'maxFloor': 3}, {'id': 'late', 'minFloor': 4}]"},
    {WITH_TEMPLATES, "'repeats': 'apart', 'templates': [" PLAIN("a") "," PLAIN("b") "," PLAIN("c") "]"},
    {WITH_TEMPLATES,
     "'repeats': 'never', 'templates': [" FOUR_PLAIN("a") "," FOUR_PLAIN("b") "," FOUR_PLAIN("c") "]"},
    {WITH_TEMPLATES, "'doorWidth': 3, 'templates': [{'id': 'a', 'rotate': true, 'min': 4, " WIDE_PLUS "},"
                     "{'id': 'b', 'shape': 'round'}]"},
    {GROW | CAVES | WITH_TEMPLATES, "'doorWidth': 2"},
    {GROW | CAVES | WITH_TEMPLATES, "'doorWidth': 8, 'roomWidth': 21, 'roomHeight': 18"},
    {GROW | TEMPLATES, "'walls': 'separate'"},
    {GROW | TEMPLATES, "'walls': 'separate', 'doorWidth': 3"},
    {TEMPLATES,
     LEGEND "'walls': 'separate', 'templates': [{'id': 'pool', " POOL "}, {'id': 'keep', " KEEP "}]"},
    {TEMPLATES, "'templates': [{'id': 'a'}, {'id': 'long', 'cells': ['##'], 'rotate': true},"
                "{'id': 'bent', 'cells': ['###', '# '], 'rotate': true, 'mirror': true, 'min': 1}]"},
    {TEMPLATES, LEGEND "'templates': [{'id': 'pool', " POOL "},"
                       "{'id': 'hall', 'cells': ['##'], 'rotate': true, 'min': 1, " HALL "}]"},
    {WITH_TEMPLATES, LEGEND
     "'repeats': 'apart', 'doorWidth': 2, 'templates': [{'id': 'pool', 'mirror': true, 'min': 2, " POOL "},"
     "{'id': 'keep', 'max': 2, 'minDepth': 1, " KEEP "}, {'id': 'cave', 'shape': 'cave', 'maxWidth': 16},"
     "{'id': 'a', 'shape': 'round'}, {'id': 'store', 'roomTypes': ['shop'], 'rotate': true, " POOL "}]"},
};

#define SECRETS "'secretRooms': 2, "
#define SPECIALS "'specials': [{'type': 'shop', 'deadEnd': true}, {'type': 'shrine', 'count': 2}], "
#define ITEMS                                                                                              \
    "'items': [{'id': 'guard', 'marker': 'spawn', 'max': 2, 'walkable': true}, {'id': 'crate', 'min': 6}," \
    "{'id': 'bench', 'width': 2, 'placement': 'wall', 'rotate': true, 'doorDistance': 2}], "

static const struct {
    int32_t loops;
    const char *fields;
} companies[] = {
    {0, ""},
    {2, ""},
    {0, "'locks': 2, "},
    {0, SECRETS},
    {0, SPECIALS},
    {0, ITEMS},
    {1, "'locks': 1, " SECRETS SPECIALS ITEMS},
};

/* Twelve rooms. The graph's boss is behind two bridges, and it has a dead end to spare. */
static const char *layout_fields(Layouts layout, int32_t loops)
{
    if (layout == GRAPH) {
        static const char *const cycles[] = {"", ", {'from': 3, 'to': 8}",
                                             ", {'from': 3, 'to': 8}, {'from': 0, 'to': 10}"};
        return job_format(
            test_job(),
            "'graph': {'rules': 'free', 'nodes': [{'id': 0}, {'id': 1}, {'id': 2}, {'id': 3}, {'id': 4}, "
            "{'id': 5},"
            "{'id': 6, 'type': 'boss'}, {'id': 7}, {'id': 8}, {'id': 9}, {'id': 10}, {'id': 11}], 'edges': ["
            "{'from': 0, 'to': 1}, {'from': 1, 'to': 2}, {'from': 2, 'to': 3}, {'from': 3, 'to': 4},"
            "{'from': 4, 'to': 5}, {'from': 5, 'to': 6}, {'from': 1, 'to': 7}, {'from': 7, 'to': 8},"
            "{'from': 7, 'to': 9}, {'from': 9, 'to': 10}, {'from': 4, 'to': 11}%s]}",
            cycles[loops]);
    }
    const char *name = layout == GROW     ? "'grow'"
                       : layout == CAVES  ? "'corridors'"
                       : layout == PACKED ? "'packed'"
                                          : "'templates', 'sealDoors': true";
    return job_format(test_job(), "'layout': %s, 'rooms': 12, 'loops': %d", name, loops);
}

START_TEST(a_feature_keeps_every_guarantee_in_any_company)
{
    for (int layout = GROW; layout <= GRAPH; layout *= 2) {
        for (int32_t i = 0; features[_i].layouts & layout && i < SEEDS * COUNT_OF(companies); i++) {
            expect_playable("{'seed': %d, %s, %s%s}", i,
                            layout_fields((Layouts)layout, companies[i / SEEDS].loops),
                            companies[i / SEEDS].fields, features[_i].fields);
        }
    }
}
END_TEST

/* The checker refuses a special room on a node whose template is for other types. */
START_TEST(specials_keep_off_nodes_whose_template_excludes_them)
{
    for (int32_t seed = 0; seed < 60; seed++) {
        expect_playable(
            "{'seed': %d, 'version': 2, 'specials': [{'type': 'shop'}],"
            "'templates': [{'id': 'any'}, {'id': 'hall', 'roomTypes': ['normal']}],"
            "'graph': {'rules': 'free', 'nodes': [{'id': 0}, {'id': 1, 'template': 'hall'}, {'id': 2},"
            "{'id': 3}], 'edges': [{'from': 0, 'to': 1}, {'from': 1, 'to': 2}, {'from': 2, 'to': 3}]}}",
            seed);
    }
}
END_TEST

START_TEST(secret_rooms_behind_secret_rooms_have_a_zone)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        expect_playable("{'seed': %d, 'version': 2, 'locks': 1, 'secretRooms': 24, %s}", seed,
                        "'graph': {'rules': 'free', 'nodes': [{'id': 0}, {'id': 1}, {'id': 2}],"
                        "'edges': [{'from': 0, 'to': 1}, {'from': 1, 'to': 2}]}");
    }
}
END_TEST

START_TEST(a_wider_doorway_in_a_shared_wall_leads_around_no_lock)
{
    static const char *const layouts[] = {"'templates', 'sealDoors': true", "'packed', 'minCorridor': 1"};
    for (int32_t seed = 0; seed < 30; seed++) {
        expect_playable(
            "{'seed': %d, 'layout': %s, 'locks': 3, %s 'templates': [" PLAIN("plain") ", %s]}", seed,
            layouts[_i], LEGEND,
            "{'id': 'wide', 'rows': ['###DDD###', '#.......#', '#.......#', 'D.......D', 'D.......D',"
            "'D.......D', '#.......#', '#.......#', '###DDD###']}");
    }
}
END_TEST

START_TEST(a_wider_doorway_in_a_shared_wall_touches_no_other_door)
{
    for (int32_t seed = 0; seed < 30; seed++) {
        expect_playable(
            "{'seed': %d, 'layout': 'templates', 'sealDoors': true, 'rooms': 18, %s 'templates': [%s]}", seed,
            LEGEND, "{'id': 'a', 'mirror': true, 'rows': [' #D###D##', ' D......D', ' ##D#DDD#']}");
    }
}
END_TEST

START_TEST(a_statue_in_a_doorway_takes_no_link_past_max_corridor)
{
    int32_t met = 0;
    for (int32_t seed = 0; seed < 60; seed++) {
        met += playable_unless_unmet(
            "{'seed': %d, 'maxCorridor': 5, 'minCorridor': 1, 'doorWidth': 3, %s %s, %s}", seed, LEGEND,
            "'templates': [{'id': 'statues', 'rotate': true, " STATUES "}]",
            "'graph': {'rules': 'free', 'nodes': [{'id': 0}, {'id': 1}, {'id': 2}, {'id': 3}],"
            "'edges': [{'from': 0, 'to': 1}, {'from': 1, 'to': 2}, {'from': 2, 'to': 3}]}");
    }
    ck_assert_int_gt(met, 0);
}
END_TEST

/* The only way to the drop passes the bow, without which the pit cannot be left. */
START_TEST(a_secret_room_leads_around_no_key_that_a_drop_relies_on)
{
    for (int32_t seed = 0; seed < 60; seed++) {
        expect_playable(
            "{'seed': %d, 'secretRooms': 4, 'keyTypes': [{'id': 'bow'}], %s}", seed,
            "'graph': {'rules': 'free', 'nodes': [{'id': 0, 'type': 'entrance'},"
            "{'id': 1, 'gives': ['bow']}, {'id': 2}, {'id': 'pit'}, {'id': 4, 'type': 'boss'}],"
            "'edges': [{'from': 0, 'to': 1}, {'from': 1, 'to': 2},"
            "{'from': 2, 'to': 'pit', 'oneWay': true}, {'from': 'pit', 'to': 4, 'needs': ['bow']}]}");
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_feature_keeps_every_guarantee_in_any_company, 0, COUNT_OF(features));
    tcase_add_test(tests, specials_keep_off_nodes_whose_template_excludes_them);
    tcase_add_test(tests, secret_rooms_behind_secret_rooms_have_a_zone);
    tcase_add_loop_test(tests, a_wider_doorway_in_a_shared_wall_leads_around_no_lock, 0, 2);
    tcase_add_test(tests, a_secret_room_leads_around_no_key_that_a_drop_relies_on);
    tcase_add_test(tests, a_wider_doorway_in_a_shared_wall_touches_no_other_door);
    tcase_add_test(tests, a_statue_in_a_doorway_takes_no_link_past_max_corridor);
}
