/* What placement remembers in crowded rooms saves time, and changes no verdict, no placement and no step. */
#include "base/limits.h"
#include "codec/document.h"
#include "codec/replies.h"
#include "codec/requests.h"
#include "generate/generate.h"
#include "items/passable.h"
#include "items/spot_pool.h"
#include "support/call.h"
#include "support/suite.h"

static Job new_job(void)
{
    Job job = {0};
    job_start(&job, (Budget){LIMIT_MEMORY_BYTES, LIMIT_STEPS});
    return job;
}

/* Around each size at which the pool gains a level. */
static const int32_t pool_sizes[] = {1, 16, 17, 256, 257, 4097};

START_TEST(a_pool_gives_its_bits_in_order)
{
    Job job = new_job();
    Seed seed = seed_from_text("pool", _i);
    Rng rng;
    rng_open(&rng, &seed, STREAM_ITEM, 0);
    int32_t count = pool_sizes[_i];
    SpotPool pool = pool_new(&job, (size_t)count);
    LIST(Spot) spots = {0};
    for (int32_t word = 0; word < count; word++) {
        int32_t eighths = word == 0 ? 8 : rng_below(&rng, 9);
        pool.words[word] = 0;
        for (uint64_t bit = 1; bit; bit <<= 1) {
            if (rng_below(&rng, 8) < eighths) {
                pool.words[word] |= bit;
                *LIST_PUSH(&job, spots) = (Spot){word, bit};
            }
        }
    }
    pool_count(&pool, count);
    ck_assert_int_eq(pool.total, spots.count);
    int32_t wrong = 0;
    for (int32_t rank = 0; rank < spots.count; rank++) {
        Spot spot = pool_take(&pool, rank, pool.words);
        wrong += spot.word != spots.at[rank].word || spot.bit != spots.at[rank].bit;
        pool_put_back(&pool, spot);
    }
    ck_assert_int_eq(wrong, 0);
    pool_remove(&pool, 0, UINT64_MAX >> 1);
    ck_assert_int_eq(pool.total, spots.count - 63);
    ck_assert(pool_take(&pool, 0, NULL).bit == UINT64_C(1) << 63);
    job_free(&job);
}
END_TEST

static bool is_free(const Space *space, Box box)
{
    bool is_all_free = true;
    for (int32_t i = 0; i < box.width * box.height; i++) {
        is_all_free &= bitgrid_has(&space->free_floor, (Point){box.x + i % box.width, box.y + i / box.width});
    }
    return is_all_free;
}

START_TEST(a_remembered_refusal_equals_a_fresh_verdict)
{
    enum { WIDTH = 14, HEIGHT = 9 };
    Job job = new_job();
    Shape shape = shape_plain(&job, WIDTH, HEIGHT, 0);
    bitgrid_remove(&shape.floor, (Point){4, 4});
    bitgrid_remove(&shape.floor, (Point){9, 6});
    SiteRoom room = {.floor = &shape.floor, .plain_floor = &shape.floor};
    Space space;
    space_open(&space, &(Site){.tiles = shape.tiles.at, .pitch = shape.tiles.width}, &room, &job);
    space.obstacles = obstacles_new(&space, &job);
    Seed seed = seed_from_text("refusals", _i);
    Rng rng;
    rng_open(&rng, &seed, STREAM_ITEM, 0);
    int32_t recalled = 0;
    for (int32_t i = 0; i < 3000; i++) {
        Box box = {0, 0, 1, 1};
        if (rng_below(&rng, 4) == 0) {
            box.width = rng_between(&rng, 1, 4);
            box.height = rng_between(&rng, 1, 3);
        }
        box.x = rng_between(&rng, 1, WIDTH + 1 - box.width);
        box.y = rng_between(&rng, 1, HEIGHT + 1 - box.height);
        if (!is_free(&space, box)) {
            continue;
        }
        ArenaMark mark = job_mark(&job);
        Passage fresh = obstacles_judge(obstacles_new(&space, &job), box);
        job_release(&job, mark);
        recalled += obstacles_recall(space.obstacles, box) != NONE;
        Passage passage = judge_passage(&space, box, &job);
        ck_assert(passage.is_kept == fresh.is_kept
                  && (passage.is_kept || passage.item_steps == fresh.item_steps));
        /* Slowly, so that a tile is judged again and again while its surroundings change. */
        if (passage.is_kept && rng_below(&rng, 6) == 0) {
            space_claim(&space, box, 0, true, &job);
            passable_note_claim(&space, &job);
        }
    }
    ck_assert_int_gt(recalled, 100);
    job_free(&job);
}
END_TEST

/* Two kinds of item that differ in one field, and so are no twins of each other. */
static const char *const kinds[][2] = {
    {"\"width\":3", "\"width\":2"},
    {"\"height\":3", "\"height\":2"},
    {"\"placement\":\"corner\"", "\"placement\":\"wall\""},
    {"\"margin\":2", "\"margin\":0"},
    {"\"walkable\":false", "\"walkable\":true"},
    {"\"doorDistance\":6", "\"doorDistance\":2"},
    {"\"doorDistance\":40", "\"doorDistance\":41"},
    {"\"width\":5", "\"width\":5,\"rotate\":true"},
    {"\"per\":\"dungeon\",\"maxDepth\":0", "\"per\":\"dungeon\",\"maxDepth\":1"},
    {"\"per\":\"dungeon\",\"roomTypes\":[\"boss\"]", "\"per\":\"dungeon\",\"roomTypes\":[\"normal\"]"},
};

/* The reply, and then the steps that it took. */
static char *furnish_crowded(int32_t kind, bool with_twins)
{
    enum { ITEMS = 24 };
    Job job = new_job();
    const char *items = "";
    for (int32_t i = 0; i < ITEMS; i++) {
        items =
            job_format(&job, "%s%s{\"id\":%d,\"min\":30,%s}", items, i ? "," : "", i, kinds[kind][i / 6 % 2]);
    }
    const char *body = job_format(&job, "{\"seed\":1,\"rooms\":4,\"roomHeight\":12,\"items\":[%s]}", items);
    Document document = {0};
    DungeonSpec spec;
    PreparedDungeon prepared;
    ck_assert(document_parse(&document, body, strlen(body), &job)
              && document_read(&document, &dungeon_schema, &spec, &job)
              && dungeon_prepare(&spec, &job, &prepared));
    for (int32_t i = 0; i < ITEMS; i++) {
        ck_assert_int_eq(prepared.item_rules.of_item[i].first_twin, i / 6 % 2 * 6);
        if (!with_twins) {
            prepared.item_rules.of_item[i].first_twin = NONE;
        }
    }
    Dungeon dungeon;
    ck_assert(dungeon_generate(&prepared, seed_from_text(spec.seed, spec.floor), &job, &dungeon));
    ck_assert_int_gt(dungeon.furnishing.unplaced.count, ITEMS / 2);
    Buffer out = {.job = &job};
    write_dungeon(&out, &spec, &dungeon);
    buffer_printf(&out, "%lld", (long long)job_steps_spent(&job));
    document_free(&document);
    job_free(&job);
    return out.bytes;
}

START_TEST(twins_change_no_placement_and_no_step)
{
    char *with = furnish_crowded(_i, true);
    char *without = furnish_crowded(_i, false);
    ck_assert(strcmp(with, without) == 0);
    free(with);
    free(without);
}
END_TEST

/* An item as wide as its rooms fits only at their ends. The first release gave these sums. */
static const struct {
    const char *item;
    int32_t copies, checksum;
} spanning[] = {
    {"'width':4,'height':9", 60, 638599},
    {"'width':4,'height':2,'margin':1", 60, 309765},
    {"'width':2,'height':3", 620, 132186},
};

START_TEST(spots_that_split_narrow_rooms_are_drawn_as_in_the_first_release)
{
    json_t *reply = call_ok(OPERATION_DUNGEON,
                            "{'seed':1,'rooms':60,'layout':'templates','roomWidth':4,'roomHeight':40,"
                            "'items':[{'id':'a','min':5000,'per':'dungeon',%s}]}",
                            spanning[_i].item);
    const json_t *placements = array_of(reply, "placements");
    int32_t checksum = 0;
    for (size_t i = 0; i < json_array_size(placements); i++) {
        const json_t *copy = json_array_get(placements, i);
        checksum = (checksum * 31 + int_of(copy, "x") * 1000 + int_of(copy, "y")) % 1000003;
    }
    ck_assert_int_eq(json_array_size(placements), spanning[_i].copies);
    ck_assert_int_eq(checksum, spanning[_i].checksum);
    json_decref(reply);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_pool_gives_its_bits_in_order, 0, COUNT_OF(pool_sizes));
    tcase_add_loop_test(tests, a_remembered_refusal_equals_a_fresh_verdict, 0, 40);
    tcase_add_loop_test(tests, twins_change_no_placement_and_no_step, 0, COUNT_OF(kinds));
    tcase_add_loop_test(tests, spots_that_split_narrow_rooms_are_drawn_as_in_the_first_release, 0,
                        COUNT_OF(spanning));
}
