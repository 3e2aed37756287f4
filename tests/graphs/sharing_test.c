/* Threads share what was prepared, so no seed may write to it. Here it is in pages that cannot be written. */
#include "base/limits.h"
#include "codec/document.h"
#include "codec/requests.h"
#include "generate/generate.h"
#include "support/graphs.h"
#include "support/suite.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SEEDS = 20, SHARED_BYTES = 16 << 20 };

#define TEMPLATES                                                                                     \
    "'templates': [{'id': 'a', 'width': 7, 'height': 9, 'rotate': true}, {'id': 'b', 'rotate': true," \
    "'rows': ['##+##', '#...#', '+...+', '#...#', '#...#', '##+##']}, {'id': 'c', 'shape': 'cave'}],"
#define EXTRAS "'locks': 1, 'secretRooms': 1, 'specials': [{'type': 'shop'}],"
#define KEYS "'keyTypes': [{'id': 'small', 'consumed': true, 'locks': 2}],"
#define MISSION(node, edge, graph)                                                                          \
    "'graph': {" graph "'rules': 'free', 'nodes': [{'id': 0}, {'id': 1}, {'id': 2, 'gives': ['bow']},"      \
    "{'id': 3}, {'id': 4}, {'id': 5, 'type': 'boss'}, {" node "'id': 6}], 'edges': [{'from': 0, 'to': 1},"  \
    "{" edge "'from': 1, 'to': 2}, {'from': 2, 'to': 0, 'oneWay': true}, {'from': 3, 'to': 4}, {'from': 4," \
    "'to': 5}, {'from': 1, 'to': 3, 'needs': ['bow']}, {'from': 3, 'to': 6}]}"
#define VARYING MISSION("'chance': 0.5,", "'maxRooms': 2,", "'sideRooms': 3,")

/* Fields that end in a colon get a graph of `rooms` rooms. */
static const struct {
    const char *fields;
    int32_t rooms;
} requests[] = {
    {"'version': 1," EXTRAS "'graph':", 20},
    {"'version': 1, 'templates': [{'id': 'a', 'rotate': true}], 'graph':", 60},
    {"'version': 2," TEMPLATES EXTRAS "'graph':", 20},
    {"'version': 2," TEMPLATES "'graph':", 200},
    {"'version': 2, 'keyTypes': [{'id': 'bow'}]," MISSION("", "", ""), 0},
    {"'version': 2, 'keyTypes': [{'id': 'bow'}]," TEMPLATES EXTRAS MISSION("", "", ""), 0},
    {"'version': 2, 'keyTypes': [{'id': 'bow'}]," TEMPLATES VARYING, 0},
    {"'version': 2, 'keyTypes': [{'id': 'bow'}]," EXTRAS VARYING, 0},
    {"'version': 2, 'layout': 'packed'," EXTRAS "'rooms': 20, 'loops': 3", 0},
    {"'version': 2, 'layout': 'packed'," TEMPLATES KEYS "'rooms': 20, 'loops': 1, 'shortcuts': 1", 0},
    {"'version': 2, 'layout': 'packed', 'rooms': 24, 'loops': 4, 'mapWidth': 60, 'mapHeight': 30", 0},
    {"'version': 2, 'layout': 'corridors'," EXTRAS "'rooms': 20, 'loops': 3", 0},
    {"'version': 2, 'layout': 'corridors'," KEYS "'rooms': 20, 'loops': 1, 'shortcuts': 1", 0},
};

typedef struct {
    const char *body;
    Document document;
    const PreparedDungeon *prepared;
} Shared;

static bool prepare(Job *job, void *context)
{
    Shared *shared = context;
    DungeonSpec *spec = JOB_ZEROED(job, DungeonSpec, 1);
    PreparedDungeon *prepared = JOB_ZEROED(job, PreparedDungeon, 1);
    shared->prepared = prepared;
    return document_parse(&shared->document, shared->body, strlen(shared->body), job)
           && document_read(&shared->document, &dungeon_schema, spec, job)
           && dungeon_prepare(spec, job, prepared);
}

static bool generate_seeds(Job *job, void *context)
{
    const PreparedDungeon *prepared = ((const Shared *)context)->prepared;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Dungeon dungeon;
        if (!dungeon_generate(prepared, seed_from_text(job_format(job, "%d", seed), 1), job, &dungeon)) {
            return false;
        }
    }
    return true;
}

START_TEST(no_seed_writes_to_what_was_prepared)
{
    Job *job = test_job();
    const char *graph = "";
    if (requests[_i].rooms) {
        Graph level = random_level_graph(job, test_rng(_i), requests[_i].rooms, requests[_i].rooms / 20);
        graph = graph_json(job, &level);
    }
    char *body = (char *)job_format(job, "{'seed': 0, %s%s}", requests[_i].fields, graph);
    for (char *quote = strchr(body, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    char *pages = aligned_alloc((size_t)sysconf(_SC_PAGESIZE), SHARED_BYTES);
    Job preparing = {0};
    job_start(&preparing, (Budget){LIMIT_MEMORY_BYTES, LIMIT_STEPS});
    preparing.arena = (Arena){.next = pages, .left = SHARED_BYTES};
    Shared shared = {.body = body};
    ck_assert_msg(job_run(&preparing, prepare, &shared), "%s", preparing.error.detail);
    ck_assert_ptr_null(preparing.arena.block);
    /* A job that was kept in the prepared data would be written to by its next use. */
    Job untouched = preparing;

    ck_assert_int_eq(mprotect(pages, SHARED_BYTES, PROT_READ), 0);
    ck_assert_msg(job_run(job, generate_seeds, &shared), "%s", job->error.detail);
    ck_assert_int_eq(mprotect(pages, SHARED_BYTES, PROT_READ | PROT_WRITE), 0);
    ck_assert_int_eq(preparing.steps_left, untouched.steps_left);
    ck_assert_ptr_eq(preparing.arena.next, untouched.arena.next);
    document_free(&shared.document);
    free(pages);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_seed_writes_to_what_was_prepared, 0, COUNT_OF(requests));
}
