/* Generated missions, their zones and their solutions, on random floors. */
#include "progression/every_order.h"
#include "progression/floors.h"
#include "progression/mission.h"
#include "progression/play.h"
#include "support/graphs.h"
#include "support/suite.h"

enum { FLOORS = 2000, SEEDS = 400 };

static bool has_type(const Dungeon *floor, int32_t room, const char *type)
{
    return strcmp(floor->rooms.at[room].type, type) == 0;
}

static void assert_counts(const DungeonSpec *spec, const Dungeon *floor)
{
    for (int32_t type = 0; type < spec->key_types.count; type++) {
        const KeyTypeSpec *key = &spec->key_types.at[type];
        int32_t locks = 0;
        int32_t keys = 0;
        for (int32_t i = 0; i < floor->links.count; i++) {
            locks += floor->links.at[i].lock == type + 1 && floor->links.at[i].needs.at[0] == type;
        }
        for (int32_t i = 0; i < floor->keys.count; i++) {
            keys += floor->keys.at[i].lock == type + 1;
        }
        ck_assert(locks == key->locks && keys == (key->consumed ? locks : min32(locks, 1)));
    }
    int32_t marks[64] = {0};
    marks[floor->entrance.room]++;
    for (int32_t i = 0; i < floor->keys.count; i++) {
        int32_t room = floor->keys.at[i].mark.room;
        ck_assert(room != floor->boss.room && ++marks[room] <= 2);
    }
}

static void assert_no_detour(const DungeonSpec *spec, const Dungeon *floor)
{
    IntList walk = floor->solution;
    ck_assert(walk_wins(spec, floor, walk, 0, 0));
    int32_t needless = 0;
    for (int32_t from = 0; from < walk.count; from++) {
        for (int32_t to = from + 1; to < walk.count; to++) {
            needless += walk.at[from] == walk.at[to] && walk_wins(spec, floor, walk, from, to);
        }
    }
    ck_assert_int_eq(needless, 0);
}

static void assert_zones(const Dungeon *floor)
{
    int32_t zones[64];
    for (int32_t id = 0; id < floor->rooms.count; id++) {
        zones[id] = id == floor->entrance.room ? 0 : floor->links.count;
    }
    for (int32_t i = 0; i < floor->rooms.count * floor->links.count; i++) {
        const Link *link = &floor->links.at[i % floor->links.count];
        zones[link->to] = min32(zones[link->to], zones[link->from] + (link->lock > 0));
        if (!link->one_way && !link->shortcut) {
            zones[link->from] = min32(zones[link->from], zones[link->to] + (link->lock > 0));
        }
    }
    int32_t wrong = 0;
    for (int32_t id = 0; id < floor->rooms.count; id++) {
        wrong += floor->rooms.at[id].zone != zones[id];
    }
    ck_assert_int_eq(wrong, 0);
}

static FloorSize random_size(Rng *rng)
{
    FloorSize size = {.rooms = rng_between(rng, 2, 18)};
    size.loops = rng_below(rng, 4);
    size.one_ways = rng_below(rng, 4);
    size.shortcuts = rng_below(rng, 3);
    size.reach = rng_between(rng, 1, 5);
    size.boss_is_last = rng_below(rng, 3) == 0;
    return size;
}

START_TEST(no_order_of_play_is_stranded)
{
    Rng *rng = test_rng(1);
    int32_t assigned = 0;
    for (int32_t i = 0; i < FLOORS; i++) {
        Job *job = fresh_job();
        KeyTypeSpec types[3] = {0};
        DungeonSpec spec = spec_with_keys(types, rng_between(rng, 1, COUNT_OF(types)));
        for (int32_t type = 0; type < spec.key_types.count; type++) {
            types[type].id = type == 2 && rng_below(rng, 2) ? "boss" : "";
            types[type].consumed = rng_below(rng, 2);
            types[type].locks = rng_below(rng, 4);
            types[type].held = types[type].consumed && rng_below(rng, 8) == 0;
        }
        Dungeon floor = random_floor(job, rng, random_size(rng));
        if (!try_assign_mission(&spec, job, rng, &floor)) {
            ck_assert(job->error.code == ERROR_NONE && floor.keys.count == 0
                      && has_type(&floor, 0, ROOM_NORMAL));
            continue;
        }
        assigned++;
        assert_counts(&spec, &floor);
        PlayVerdict verdict = play_every_order(job, &spec, &floor, NONE);
        ck_assert_msg(verdict.wins && !verdict.strands && verdict.enters_every_room, "floor %d", i);
        ck_assert(verdict.finds_lasting_keys_in_order);
        for (int32_t type = 0; type < spec.key_types.count; type++) {
            ck_assert(types[type].consumed || !types[type].locks
                      || !play_every_order(job, &spec, &floor, type).wins);
        }
        ck_assert(trace_play(&spec, job, &floor));
        assert_no_detour(&spec, &floor);
        ck_assert_int_eq(floor.solution.count, verdict.shortest_win);
        assert_zones(&floor);
    }
    ck_assert_int_gt(assigned, FLOORS / 2);
}
END_TEST

/* These have too many keys and locks for a shortest walk. */
START_TEST(a_long_solution_has_no_needless_detour)
{
    Rng *rng = test_rng(6);
    KeyTypeSpec types[] = {{.id = "", .consumed = true, .locks = 12},
                           {.id = "", .locks = 2},
                           {.id = "", .consumed = true, .locks = 5},
                           {.id = "", .locks = 1}};
    DungeonSpec spec = spec_with_keys(types, COUNT_OF(types));
    for (int32_t made = 0; made < SEEDS / 2;) {
        Job *job = fresh_job();
        Dungeon floor = random_floor(job, rng, (FloorSize){55, 3, 2, 3, 3, false});
        if (try_assign_mission(&spec, job, rng, &floor)) {
            ck_assert(trace_play(&spec, job, &floor));
            assert_no_detour(&spec, &floor);
            made++;
        }
    }
}
END_TEST

/* The one key opens the side room or the way on. */
START_TEST(the_player_of_these_tests_can_be_stranded)
{
    KeyTypeSpec small = {.id = "", .consumed = true};
    DungeonSpec spec = spec_with_keys(&small, 1);
    Room rooms[3] = {0};
    Link links[] = {{.to = 1, .lock = 1, .needs = {(int32_t[]){0}, 1}},
                    {.to = 2, .lock = 1, .needs = {(int32_t[]){0}, 1}}};
    Dungeon floor = {
        .rooms = {rooms, 3}, .links = {links, 2}, .keys = {&(Key){.lock = 1}, 1}, .boss.room = 2};
    PlayVerdict verdict = play_every_order(fresh_job(), &spec, &floor, NONE);
    ck_assert(verdict.wins && verdict.strands);
}
END_TEST

static int32_t degree_of(const Dungeon *floor, int32_t room)
{
    int32_t degree = 0;
    for (int32_t i = 0; i < floor->links.count; i++) {
        degree += floor->links.at[i].from == room || floor->links.at[i].to == room;
    }
    return degree;
}

START_TEST(zones_are_balanced_and_keys_avoid_specials)
{
    Rng *rng = test_rng(2);
    KeyTypeSpec types[] = {{.id = "", .locks = 1}, {.id = "", .locks = 1}};
    SpecialSpec specials[] = {{"shop", 1, true}, {"shrine", 2, false}};
    DungeonSpec spec = spec_with_keys(types, 2);
    spec.specials.at = specials;
    spec.specials.count = 2;
    int32_t lopsided = 0;
    int32_t shut_in = 0;
    int32_t keys_at_dead_ends = 0;
    for (int32_t seed = 0; seed < SEEDS;) {
        Job *job = fresh_job();
        Dungeon floor = random_floor(job, rng, (FloorSize){.rooms = 15, .reach = 3});
        if (!try_assign_mission(&spec, job, rng, &floor)) {
            continue;
        }
        seed++;
        ck_assert(trace_play(&spec, job, &floor));
        int32_t sizes[3] = {0};
        int32_t shops = 0;
        int32_t shrines = 0;
        for (int32_t id = 0; id < floor.rooms.count; id++) {
            sizes[floor.rooms.at[id].zone]++;
            shops += has_type(&floor, id, "shop") && degree_of(&floor, id) == 1;
            shrines += has_type(&floor, id, "shrine");
        }
        ck_assert(shops == 1 && shrines == 2 && has_type(&floor, floor.boss.room, ROOM_BOSS));
        lopsided += 2 * max32(sizes[0], max32(sizes[1], sizes[2])) > floor.rooms.count;
        shut_in += sizes[0] == 1;
        for (int32_t i = 0; i < floor.keys.count; i++) {
            int32_t room = floor.keys.at[i].mark.room;
            ck_assert(!has_type(&floor, room, "shop") && !has_type(&floor, room, "shrine"));
            keys_at_dead_ends += degree_of(&floor, room) == 1;
        }
    }
    ck_assert_int_le(lopsided, SEEDS / 4);
    ck_assert_int_le(shut_in, SEEDS / 50);
    ck_assert_int_ge(keys_at_dead_ends, 2 * SEEDS * 3 / 4);
}
END_TEST

static bool solution_crosses(const Dungeon *floor, const Link *link)
{
    for (int32_t step = 1; step < floor->solution.count; step++) {
        int32_t room = floor->solution.at[step];
        if ((room == link->from || room == link->to)
            && room + floor->solution.at[step - 1] == link->from + link->to) {
            return true;
        }
    }
    return false;
}

START_TEST(small_keys_lock_the_way_and_its_sides)
{
    Rng *rng = test_rng(3);
    KeyTypeSpec small = {.id = "", .consumed = true, .locks = 4};
    DungeonSpec spec = spec_with_keys(&small, 1);
    int32_t mixed = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Job *job = fresh_job();
        Dungeon floor = random_floor(job, rng, (FloorSize){30, 2, 1, 1, 3, false});
        ck_assert(try_assign_mission(&spec, job, rng, &floor) && trace_play(&spec, job, &floor));
        int32_t crossed = 0;
        for (int32_t i = 0; i < floor.links.count; i++) {
            crossed += floor.links.at[i].lock && solution_crosses(&floor, &floor.links.at[i]);
        }
        mixed += crossed > 0 && crossed < small.locks;
    }
    ck_assert_int_ge(mixed, SEEDS * 9 / 10);
}
END_TEST

static int64_t steps_for(int32_t rooms, int32_t loops, int32_t reach)
{
    Rng *rng = test_rng(4);
    KeyTypeSpec types[] = {
        {.id = "", .consumed = true, .locks = rooms / 10}, {.id = "", .locks = 1}, {.id = "", .locks = 2}};
    DungeonSpec spec = spec_with_keys(types, COUNT_OF(types));
    int64_t steps = 0;
    for (int32_t seed = 0; seed < 10;) {
        Job *job = fresh_job();
        Dungeon floor = random_floor(job, rng, (FloorSize){rooms, loops, 1, 1, reach, false});
        int64_t before = job_steps_spent(job);
        if (try_assign_mission(&spec, job, rng, &floor)) {
            ck_assert(trace_play(&spec, job, &floor));
            steps += job_steps_spent(job) - before;
            seed++;
        }
    }
    return steps;
}

START_TEST(ten_times_the_mission_takes_at_most_fifteen_times_the_steps)
{
    int32_t reach = (int32_t[]){2, 5, 20}[_i];
    ck_assert_int_le(steps_for(1000, 10, reach), 15 * steps_for(100, 1, reach));
    ck_assert_int_le(steps_for(10000, 10, reach), 15 * steps_for(1000, 10, reach));
}
END_TEST

START_TEST(impossible_counts_are_refused_by_name)
{
    static const struct {
        KeyTypeSpec type;
        int32_t numbered, links;
        const char *pointer;
    } cases[] = {
        {{"bow", false, 1, 1}, 0, 5, "/keyTypes/0/held"},
        {{"bow", false, 0, 1}, 5, 9, "/keyTypes/0/locks"},
        {{"bow", false, 0, 0}, 6, 9, "/locks"},
        {{"small", true, 0, 4}, 2, 5, "/keyTypes/0/locks"},
        {{"small", true, 0, 10}, 0, 12, "/keyTypes/0/locks"},
        {{"small", true, 2, 3}, 2, 5, NULL},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        KeyTypeSpec types[8];
        for (int32_t type = 0; type <= cases[i].numbered; type++) {
            types[type] = type < cases[i].numbered ? (KeyTypeSpec){"n", false, 0, 1} : cases[i].type;
        }
        DungeonSpec spec = spec_with_keys(types, cases[i].numbered + 1);
        spec.locks = cases[i].numbered;
        Job *job = fresh_job();
        ck_assert(check_mission_counts(&spec, 6, cases[i].links, job) == !cases[i].pointer);
        ck_assert(!cases[i].pointer || strcmp(job->error.pointer, cases[i].pointer) == 0);
    }
}
END_TEST

START_TEST(authored_links_and_keys_are_left_alone)
{
    KeyTypeSpec types[] = {{.id = "bow"}, {.id = "new", .locks = 1}};
    DungeonSpec spec = spec_with_keys(types, 2);
    Room rooms[6];
    for (int32_t id = 0; id < COUNT_OF(rooms); id++) {
        rooms[id] = (Room){.type = ROOM_NORMAL};
    }
    Link links[] = {{0, 1, .lock = 1, .needs = {(int32_t[]){0}, 1}},
                    {1, 2, .warp = true},
                    {2, 3, .one_way = true},
                    {3, 4, .lock = 0},
                    {4, 5, .secret = true}};
    Dungeon floor = {
        .rooms = {rooms, 6}, .links = {links, 5}, .keys = {&(Key){.lock = 1}, 1}, .boss.room = 5};
    ck_assert(try_assign_mission(&spec, fresh_job(), test_rng(5), &floor));
    ck_assert(links[0].lock == 1 && !links[1].lock && !links[2].lock && links[3].lock == 2 && !links[4].lock);
    ck_assert(floor.keys.count == 2 && floor.keys.at[0].mark.room == 0 && floor.keys.at[1].mark.room == 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, no_order_of_play_is_stranded);
    tcase_add_test(tests, a_long_solution_has_no_needless_detour);
    tcase_add_test(tests, the_player_of_these_tests_can_be_stranded);
    tcase_add_test(tests, zones_are_balanced_and_keys_avoid_specials);
    tcase_add_test(tests, small_keys_lock_the_way_and_its_sides);
    tcase_add_loop_test(tests, ten_times_the_mission_takes_at_most_fifteen_times_the_steps, 0, 3);
    tcase_add_test(tests, impossible_counts_are_refused_by_name);
    tcase_add_test(tests, authored_links_and_keys_are_left_alone);
}
