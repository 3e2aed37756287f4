/* The floors of a run are levels and line up, and the figures of a survey add up. */
#include "support/checker/checker.h"

static int64_t coordinate(const json_t *floor, const char *spot, const char *axis, const char *origin)
{
    return got_int(got(floor, spot, JSON_OBJECT), axis)
           + json_integer_value(got(floor, origin, JSON_INTEGER));
}

static bool lines_up(const json_t *above, const json_t *below)
{
    return coordinate(above, "exit", "x", "originX") == coordinate(below, "entrance", "x", "originX")
           && coordinate(above, "exit", "y", "originY") == coordinate(below, "entrance", "y", "originY");
}

/* This holds with omitTiles too, where check_dungeon has no map to check. */
static void check_exit_is_free(const json_t *floor)
{
    const json_t *stairs = got(floor, "exit", JSON_OBJECT);
    const json_t *rows = got(got(floor, "tiles", JSON_OBJECT), "rows", JSON_ARRAY);
    const json_t *placements = got(floor, "placements", JSON_ARRAY);
    int32_t x = got_index(stairs, "x", got_int(got(floor, "tiles", JSON_OBJECT), "width"));
    int32_t y = got_index(stairs, "y", got_int(got(floor, "tiles", JSON_OBJECT), "height"));
    REQUIRE(length_of(rows) == 0 || json_string_value(element(rows, y))[x] == '.',
            "an exit is off the floor");
    for (int32_t i = 0; i < length_of(placements); i++) {
        const json_t *copy = element(placements, i);
        int32_t across = x - got_int(copy, "x");
        int32_t down = y - got_int(copy, "y");
        REQUIRE(across < 0 || down < 0 || across >= got_int(copy, "width") || down >= got_int(copy, "height"),
                "placement %d covers the exit", i);
    }
}

/* The request of a floor, as if it stood alone. It lasts until the next call, since a check may end anywhere.
 */
static const json_t *floor_request(const json_t *run, int32_t number)
{
    static const char *const lists[] = {"items", "tables", "budgets", "legend", "templates"};
    enum { LISTS_OF_EVERY_LAYOUT = 3 };
    static json_t *request;
    const json_t *own = NULL;
    for (int32_t i = 0, last = 0; last < number; i++) {
        own = element(asked(run, "floors"), i);
        last += asked_int(own, "count", 1);
    }
    json_decref(request);
    request = json_pack("{si}", "floor", number);
    json_object_update_missing(request, (json_t *)own);
    const char *layout = asked_word(own, "layout", asked(asked(own, "graph"), "nodes") ? "graph" : "grow");
    int32_t shared =
        same(layout, "grow") || same(layout, "corridors") ? LISTS_OF_EVERY_LAYOUT : COUNT_OF(lists);
    for (int32_t i = 0; i < shared; i++) {
        if (!asked(own, lists[i]) && asked(run, lists[i])) {
            json_object_set(request, lists[i], (json_t *)asked(run, lists[i]));
        }
    }
    return request;
}

void check_run(const json_t *request, const json_t *reply)
{
    const json_t *floors = got(reply, "floors", JSON_ARRAY);
    int32_t only = asked_int(request, "only", 0);
    int32_t total = 0;
    for (int32_t i = 0; i < length_of(asked(request, "floors")); i++) {
        total += asked_int(element(asked(request, "floors"), i), "count", 1);
    }
    REQUIRE(length_of(floors) == (only > 0 ? 1 : total), "there are %d floors", length_of(floors));
    for (int32_t i = 0; i < length_of(floors); i++) {
        const json_t *floor = element(floors, i);
        int32_t number = only > 0 ? only : i + 1;
        bool has_exit = got_int(got(floor, "exit", JSON_OBJECT), "room") != NONE;
        REQUIRE(got_int(floor, "floor") == number && same(got_text(floor, "seed"), got_text(reply, "seed")),
                "floor %d has another number or seed", number);
        REQUIRE(has_exit == (number < total), "floor %d of %d is wrong about its exit", number, total);
        REQUIRE(i == 0 || lines_up(element(floors, i - 1), floor), "floor %d does not line up", number);
        if (has_exit) {
            check_exit_is_free(floor);
        }
        ArenaMark mark = job_mark(&checker_job);
        check_dungeon(floor_request(request, number), floor);
        job_release(&checker_job, mark);
    }
}

static void check_metric(const json_t *metric, int32_t met)
{
    const char *name = got_text(metric, "metric");
    const json_t *bars = got(metric, "histogram", JSON_ARRAY);
    json_int_t last = NONE;
    int32_t seeds = 0;
    double sum = 0;
    for (int32_t i = 0; i < length_of(bars); i++) {
        json_int_t value = json_integer_value(got(element(bars, i), "value", JSON_INTEGER));
        int32_t count = got_int(element(bars, i), "count");
        REQUIRE(value > last && count > 0, "bar %d of %s is empty or out of order", i, name);
        last = value;
        seeds += count;
        sum += (double)value * count;
    }
    REQUIRE(seeds == met, "the histogram of %s holds %d seeds", name, seeds);
    if (met > 0) {
        double error = json_number_value(json_object_get(metric, "mean")) - sum / met;
        REQUIRE(json_equal(got(metric, "min", JSON_INTEGER), json_object_get(element(bars, 0), "value"))
                    && json_integer_value(got(metric, "max", JSON_INTEGER)) == last && error * error < 1e-6,
                "the figures of %s are not those of its histogram", name);
    }
}

void check_survey(const json_t *request, const json_t *reply)
{
    const json_t *refusals = got(reply, "refusals", JSON_ARRAY);
    const json_t *metrics = got(reply, "metrics", JSON_ARRAY);
    int32_t met = got_int(reply, "met");
    int32_t matches = got_int(reply, "matches");
    int32_t most_seeds = asked_int(request, "maxSeeds", 20);
    int32_t count = met;
    for (int32_t i = 0; i < length_of(refusals); i++) {
        count += got_int(element(refusals, i), "count");
    }
    REQUIRE(count == got_int(reply, "count") && count == asked_int(request, "count", 1000),
            "%d seeds are accounted for", count);
    REQUIRE(asked(request, "where") ? matches <= met : matches == met, "%d of %d seeds match", matches, met);
    REQUIRE(length_of(got(reply, "seeds", JSON_ARRAY)) == (matches < most_seeds ? matches : most_seeds),
            "another number of seeds is listed");
    for (int32_t i = 0; i < length_of(metrics); i++) {
        check_metric(element(metrics, i), met);
    }
}
