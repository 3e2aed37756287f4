/* Reports how much the floors of a request differ. usage: variety [-s SEEDS] [REQUEST.json...] */

#include "service/service.h"
#include "variety/requests.h"
#include "variety/tally.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void report(const char *name, json_t *request, int32_t seeds)
{
    Variety found = measure_variety(request, seeds);
    const char *layout = json_string_value(json_object_get(request, "layout"));
    double percent = 100.0 / max32(found.made, 1);
    printf(
        "| %s | `%s` | %d | %d to %d, mean %.1f | %.0f%% | %d | %.0f%% | %.0f%% | %.0f%% | %.0f%% | %.0f%% "
        "| %d, %d |\n",
        name, layout ? layout : "default", found.made, found.least_depth, found.most_depth, found.mean_depth,
        found.commonest_depth * percent, found.shapes, found.commonest_shape * percent,
        found.crowded_zone * percent, found.key_in_special * percent, found.ringed_secret * percent,
        100 * found.walkable, found.median_link, found.longest_link);
    json_decref(request);
}

static void report_samples(int32_t seeds)
{
    for (int32_t sample = 0; sample < SAMPLE_COUNT; sample++) {
        for (int32_t layout = 0; layout < (sample == SAMPLE_TIGHT ? GRID_LAYOUTS : ALL_LAYOUTS); layout++) {
            report(sample_name(sample), sample_request(sample, layout), seeds);
        }
    }
}

int main(int argc, char **argv)
{
    int32_t seeds = 200;
    for (int flag; (flag = getopt(argc, argv, "s:")) != -1;) {
        seeds = flag == 's' ? (int32_t)strtol(optarg, NULL, 10) : 0;
    }
    if (seeds < 1 || !service_init()) {
        fputs("usage: variety [-s SEEDS] [REQUEST.json...]\n", stderr);
        return EXIT_FAILURE;
    }
    puts(
        "| Request | Layout | Seeds | Boss depth | Commonest depth | Shapes | Commonest shape | One zone has "
        "most rooms | Key in a special room | Ringed secret | Walkable | Link: median, longest |\n"
        "|---|---|---|---|---|---|---|---|---|---|---|---|");
    if (optind == argc) {
        report_samples(seeds);
    }
    for (int i = optind; i < argc; i++) {
        json_error_t error;
        json_t *request = json_load_file(argv[i], 0, &error);
        if (!request) {
            fprintf(stderr, "variety: %s: %s\n", argv[i], error.text);
            return EXIT_FAILURE;
        }
        report(argv[i], request, seeds);
    }
    return EXIT_SUCCESS;
}
