#include "variety/requests.h"

static const struct {
    const char *name, *text;
} samples[SAMPLE_COUNT] = {
    {"15 rooms, 2 locks, a dead-end shop",
     "{\"rooms\":15,\"locks\":2,\"specials\":[{\"type\":\"shop\",\"deadEnd\":true}]}"},
    {"12 rooms, 1 loop, 1 secret room", "{\"rooms\":12,\"loops\":1,\"secretRooms\":1}"},
    {"12 rooms, 3 loops", "{\"rooms\":12,\"loops\":3}"},
    {"46 rooms, 2 loops, 8 by 8", "{\"rooms\":46,\"loops\":2,\"gridWidth\":8,\"gridHeight\":8}"},
    {"16 rooms, `branching` 0", "{\"rooms\":16,\"branching\":0}"},
    {"16 rooms, `branching` 1", "{\"rooms\":16,\"branching\":1}"},
    {"16 rooms, boss depth 6 to 8", "{\"rooms\":16,\"minBossDepth\":6,\"maxBossDepth\":8}"},
};

const char *sample_name(int32_t sample)
{
    return samples[sample].name;
}

json_t *sample_request(int32_t sample, int32_t layout)
{
    static const char *const layouts[ALL_LAYOUTS] = {"grow", "templates", "corridors", "packed"};
    json_t *request = json_loads(samples[sample].text, 0, NULL);
    json_object_set_new(request, "version", json_integer(2));
    json_object_set_new(request, "layout", json_string(layouts[layout]));
    return request;
}
