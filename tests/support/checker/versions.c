/* A request without a version gets the oldest that has every field that it uses. */
#include "support/checker/checker.h"

typedef struct {
    enum { UNUSED_IF_EMPTY, UNUSED_IF_FALSE, UNUSED_AT_NUMBER, UNUSED_AT_WORD } rule;
    const char *name, *word;
    double number;
} NewField;

#define LIST_FIELD(field)                        \
    {                                            \
        .rule = UNUSED_IF_EMPTY, .name = (field) \
    }
#define FLAG(field)                              \
    {                                            \
        .rule = UNUSED_IF_FALSE, .name = (field) \
    }
#define NUMBER(field, unused)                                         \
    {                                                                 \
        .rule = UNUSED_AT_NUMBER, .name = (field), .number = (unused) \
    }
#define WORD(field, unused)                                       \
    {                                                             \
        .rule = UNUSED_AT_WORD, .name = (field), .word = (unused) \
    }

static const NewField of_request[] = {
    LIST_FIELD("legend"),   LIST_FIELD("keyTypes"),    WORD("repeats", "any"),       WORD("walls", "shared"),
    NUMBER("doorWidth", 1), NUMBER("oneWays", 0),      NUMBER("shortcuts", 0),       NUMBER("branching", 0.5),
    NUMBER("winding", 0.5), NUMBER("minBossDepth", 0), NUMBER("maxBossDepth", NONE), {0}};
static const NewField of_caves[] = {NUMBER("minCorridor", 2), NUMBER("maxCorridor", NONE), {0}};
static const NewField of_template[] = {FLAG("open"),
                                       FLAG("mirror"),
                                       NUMBER("min", 0),
                                       NUMBER("max", NONE),
                                       NUMBER("minDepth", 0),
                                       NUMBER("maxDepth", NONE),
                                       NUMBER("minFloor", 0),
                                       NUMBER("maxFloor", NONE),
                                       LIST_FIELD("cells"),
                                       WORD("shape", "rectangle"),
                                       NUMBER("maxWidth", 0),
                                       NUMBER("maxHeight", 0),
                                       {0}};
static const NewField of_graph[] = {NUMBER("sideRooms", 0), FLAG("allowSoftlocks"), {0}};
static const NewField of_node[] = {LIST_FIELD("gives"), NUMBER("chance", 1), {0}};
static const NewField of_edge[] = {LIST_FIELD("needs"),
                                   FLAG("oneWay"),
                                   FLAG("shortcut"),
                                   FLAG("secret"),
                                   FLAG("warp"),
                                   NUMBER("minRooms", 0),
                                   NUMBER("maxRooms", NONE),
                                   WORD("roomType", "normal"),
                                   {0}};

static bool is_used(const json_t *object, const NewField *field)
{
    switch (field->rule) {
    case UNUSED_IF_EMPTY:
        return asked(object, field->name) != NULL;
    case UNUSED_IF_FALSE:
        return asked_flag(object, field->name);
    case UNUSED_AT_WORD:
        return !same(asked_word(object, field->name, field->word), field->word);
    default:
        break;
    }
    double value = asked_number(object, field->name, NONE);
    return value >= 0 && (value < field->number - 5e-7 || value > field->number + 5e-7);
}

static bool uses_any(const json_t *object, const NewField *fields)
{
    while (fields->name && !is_used(object, fields)) {
        fields++;
    }
    return fields->name != NULL;
}

static bool an_element_uses_any(const json_t *list, const NewField *fields)
{
    bool uses = false;
    for (int32_t i = 0; !uses && i < length_of(list); i++) {
        uses = uses_any(element(list, i), fields);
    }
    return uses;
}

int32_t oldest_version_for(const json_t *request)
{
    /* As in the first release, a graph without nodes is no graph. */
    const json_t *graph = asked(asked(request, "graph"), "nodes") ? asked(request, "graph") : NULL;
    const char *layout = asked_word(request, "layout", "");
    bool is_new = same(layout, "packed") || (same(layout, "corridors") && uses_any(request, of_caves))
                  || uses_any(request, of_request) || uses_any(graph, of_graph)
                  || an_element_uses_any(asked(request, "templates"), of_template)
                  || an_element_uses_any(asked(graph, "nodes"), of_node)
                  || an_element_uses_any(asked(graph, "edges"), of_edge);
    return is_new ? 2 : 1;
}
