/* Generated missions on the floors that the layouts make. */
#include "progression/every_order.h"
#include "progression/floors.h"
#include "progression/sampler.h"
#include "support/playable.h"
#include "support/suite.h"

enum { SEEDS = 100 };

START_TEST(a_full_mission_strands_nobody)
{
    Sampler sampler;
    sampler_open(&sampler, generated_layouts[_i], full_mission);
    int32_t with_lock_aside = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Dungeon floor = sampler_floor(&sampler, seed);
        int32_t locks[4] = {0};
        int32_t one_ways = 0;
        int32_t shortcuts = 0;
        int32_t open_links = 0;
        for (int32_t i = 0; i < floor.links.count; i++) {
            const Link *link = &floor.links.at[i];
            locks[link->lock]++;
            one_ways += link->one_way;
            shortcuts += link->shortcut;
            open_links += !link->secret;
        }
        with_lock_aside += has_lock_aside(&floor);
        ck_assert(floor.rooms.count == 31 && open_links == 29 + 4 && one_ways == 1 && shortcuts == 1);
        ck_assert(locks[1] == 4 && locks[2] == 1 && locks[3] == 1 && floor.keys.count == 6);
        PlayVerdict verdict = play_every_order(sampler.job, &sampler.spec, &floor, NONE);
        ck_assert_msg(verdict.wins && !verdict.strands && verdict.enters_every_room
                          && verdict.finds_lasting_keys_in_order,
                      "seed %d", seed);
        for (int32_t lasting = 1; lasting <= 2; lasting++) {
            ck_assert(!play_every_order(sampler.job, &sampler.spec, &floor, lasting).wins);
        }
        ck_assert(walk_wins(&sampler.spec, &floor, floor.solution, 0, 0));
    }
    ck_assert_int_ge(with_lock_aside, SEEDS * 9 / 10);
    sampler_close(&sampler);
}
END_TEST

START_TEST(no_zone_holds_most_rooms_and_no_key_is_for_sale)
{
    Sampler sampler;
    sampler_open(&sampler, generated_layouts[_i],
                 "'rooms':15,'locks':2,'specials':[{'type':'shop','deadEnd':true}]");
    int32_t lopsided = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Dungeon floor = sampler_floor(&sampler, seed);
        int32_t sizes[3] = {0};
        for (int32_t id = 0; id < floor.rooms.count; id++) {
            sizes[floor.rooms.at[id].zone]++;
        }
        lopsided += 2 * max32(sizes[0], max32(sizes[1], sizes[2])) > floor.rooms.count;
        for (int32_t i = 0; i < floor.keys.count; i++) {
            ck_assert_str_ne(floor.rooms.at[floor.keys.at[i].mark.room].type, "shop");
        }
    }
    ck_assert_int_le(lopsided, SEEDS / 4);
    sampler_close(&sampler);
}
END_TEST

START_TEST(a_boss_key_opens_the_door_of_the_boss)
{
    static const char *const keys[] = {
        "'rooms':16,'loops':1,'keyTypes':[{'id':'bow','locks':1},{'id':'Boss "
        "key','locks':1},{'id':'small','consumed':true,'locks':2}]",
        "'rooms':10,'loops':1,'keyTypes':[{'id':'small','consumed':true,'locks':2},{'id':'bossKey','consumed'"
        ":true,'locks':1}]",
    };
    Sampler sampler;
    sampler_open(&sampler, generated_layouts[_i / 2], keys[_i % 2]);
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Dungeon floor = sampler_floor(&sampler, seed);
        for (const Link *link = floor.links.at; link < floor.links.at + floor.links.count; link++) {
            ck_assert_msg((link->lock == 2) == (link->from == floor.boss.room || link->to == floor.boss.room),
                          "seed %d", seed);
        }
    }
    sampler_close(&sampler);
}
END_TEST

static int64_t steps_for(const char *layout, const char *fields)
{
    Sampler sampler;
    sampler_open(&sampler, layout, fields);
    for (int32_t seed = 0; seed < 10; seed++) {
        sampler_floor(&sampler, seed);
    }
    sampler_close(&sampler);
    return job_steps_spent(sampler.job);
}

START_TEST(ten_times_the_rooms_and_keys_take_at_most_fifteen_times_the_steps)
{
    int64_t small =
        steps_for(generated_layouts[_i], "'rooms':100,'keyTypes':[{'id':'k','consumed':true,'locks':10}]");
    int64_t large =
        steps_for(generated_layouts[_i], "'rooms':1000,'keyTypes':[{'id':'k','consumed':true,'locks':100}]");
    ck_assert_int_le(large, 15 * small);
}
END_TEST

START_TEST(too_many_locks_are_refused_by_name)
{
    static const struct {
        const char *fields, *pointer, *phrase;
    } cases[] = {
        {"'keyTypes':[{'id':'bow','locks':1},{'id':'small','consumed':true,'locks':5}]", "/keyTypes/1/locks",
         "6 locks"},
        {"'locks':6", "/locks", "5 of the 6"},
        {"'keyTypes':[{'id':'bow','held':1,'locks':1}]", "/keyTypes/0/held", "\"bow\""},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        expect_refusal(OPERATION_DUNGEON,
                       job_format(fresh_job(), "{'version':2,'layout':'%s','rooms':6,%s}",
                                  generated_layouts[_i], cases[i].fields),
                       "impossible", cases[i].pointer, cases[i].phrase);
    }
}
END_TEST

START_TEST(a_key_type_with_no_locks_gets_a_warning)
{
    json_t *reply =
        call_ok(OPERATION_DUNGEON, "{'locks':1,'keyTypes':[{'id':'bow','locks':1},{'id':'bomb'}]}");
    const json_t *warnings = array_of(reply, "warnings");
    ck_assert_uint_eq(json_array_size(warnings), 1);
    ck_assert_str_eq(text_of(json_array_get(warnings, 0), "code"), "unused_key_type");
    ck_assert_str_eq(text_of(json_array_get(warnings, 0), "pointer"), "/keyTypes/1/locks");
    json_decref(reply);
}
END_TEST

START_TEST(a_shortcut_may_lead_back_past_lasting_locks)
{
    for (int32_t seed = 0; seed < 10; seed++) {
        expect_playable("{'seed':%d,'layout':'%s','rooms':8,'locks':5,'shortcuts':1}", seed,
                        generated_layouts[_i]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_key_type_with_no_locks_gets_a_warning);
    tcase_add_loop_test(tests, a_full_mission_strands_nobody, 0, GENERATED_LAYOUTS);
    tcase_add_loop_test(tests, no_zone_holds_most_rooms_and_no_key_is_for_sale, 0, GENERATED_LAYOUTS);
    tcase_add_loop_test(tests, a_boss_key_opens_the_door_of_the_boss, 0, 2 * GENERATED_LAYOUTS);
    tcase_add_loop_test(tests, ten_times_the_rooms_and_keys_take_at_most_fifteen_times_the_steps, 0,
                        GENERATED_LAYOUTS);
    tcase_add_loop_test(tests, a_shortcut_may_lead_back_past_lasting_locks, 0, GENERATED_LAYOUTS);
    tcase_add_loop_test(tests, too_many_locks_are_refused_by_name, 0, GENERATED_LAYOUTS);
}
