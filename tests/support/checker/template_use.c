/* How often, how deep and on which floor a template is used. */
#include "support/checker/level.h"

static void check_repeats(const Level *level)
{
    bool apart = same(asked_word(level->request, "repeats", "any"), "apart");
    for (int32_t i = 0; apart && i < level->links.count; i++) {
        const json_t *template = level->rooms.at[level->links.at[i].from].template;
        REQUIRE(!template || template != level->rooms.at[level->links.at[i].to].template,
                "link %d joins rooms of one template", i);
    }
}

void check_template_use(const Level *level)
{
    const json_t *templates = asked(level->request, "templates");
    NameIndex ids = index_by_id(templates);
    int32_t *copies = SCRATCH(int32_t, length_of(templates));
    for (int32_t i = 0; i < level->rooms.count; i++) {
        const LevelRoom *room = &level->rooms.at[i];
        if (room->template) {
            copies[names_find(&ids, got_text(room->json, "template"))]++;
            REQUIRE(asked_bounds_hold(room->template, "minDepth", "maxDepth", room->depth),
                    "the template of room %d is not for depth %d", i, room->depth);
        }
    }
    bool never = same(asked_word(level->request, "repeats", "any"), "never");
    for (int32_t i = 0; i < length_of(templates); i++) {
        const json_t *template = element(templates, i);
        bool exists = asked_bounds_hold(template, "minFloor", "maxFloor", got_int(level->reply, "floor"));
        REQUIRE(exists || copies[i] == 0, "template %d is not for this floor", i);
        REQUIRE(!exists || asked_bounds_hold(template, "min", "max", copies[i]), "template %d has %d copies",
                i, copies[i]);
        REQUIRE(!never || copies[i] <= 1, "template %d is repeated", i);
    }
    check_repeats(level);
}
