#include "render/svg/picture.h"

#include "render/printable.h"

/* Floors are pale, items deep and locks vivid, so that each shows on the others. */
static const RoomType built_in_types[] = {
    {ROOM_ENTRANCE, "#a5d9ae", 0},
    {ROOM_NORMAL, COLOR_FLOOR, 0},
    {ROOM_BOSS, "#ec9c94", 0},
    {ROOM_SECRET, "#c5b0ea", 0},
};
static const char *const floor_colors[] = {"#9ccbee", "#f3d479", "#8fdbd3", "#f2b3d6", "#f5b980",
                                           "#cfe08a", "#a9b4f2", "#c9a98c", "#b4c4c9", "#f7f3ea"};
static const char *const item_colors[] = {"#a8590f", "#5b4a3f", "#23793f", "#1f62b0", "#8a3aa8", "#b3283f",
                                          "#0f7480", "#6b6d12", "#b02f7c", "#4449b5", "#46566b", "#7d2d18"};
static const char *const lock_colors[] = {"#ffc629", "#35c8ff", "#ff6fb5", "#7ee04a",
                                          "#ff8a3d", "#b490ff", "#2fe6c0", "#ffffff"};

const char *lock_color(int32_t lock)
{
    return lock_colors[(lock - 1) % COUNT_OF(lock_colors)];
}

const char *item_color(int32_t item)
{
    return item_colors[item % COUNT_OF(item_colors)];
}

static int32_t type_index(Picture *picture, NameIndex *names, const char *name)
{
    int32_t index = names_add(names, name, picture->types.count);
    if (index == picture->types.count) {
        int32_t own = index - COUNT_OF(built_in_types);
        const char *color =
            own < 0 ? built_in_types[index].color : floor_colors[own % COUNT_OF(floor_colors)];
        *LIST_PUSH(picture->job, picture->types) = (RoomType){name, color, 0};
    }
    return index;
}

/* Special rooms take their colours in the order of the request, so that every seed has the same ones. */
static void gather_types(Picture *picture)
{
    const DungeonSpec *spec = picture->spec;
    const Dungeon *dungeon = picture->dungeon;
    NameIndex names =
        names_new(picture->job, COUNT_OF(built_in_types) + spec->specials.count + dungeon->rooms.count);
    for (int32_t i = 0; i < COUNT_OF(built_in_types); i++) {
        type_index(picture, &names, built_in_types[i].name);
    }
    for (int32_t i = 0; i < spec->specials.count; i++) {
        type_index(picture, &names, spec->specials.at[i].type);
    }
    picture->type_of_room = JOB_ARRAY(picture->job, int32_t, dungeon->rooms.count);
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        int32_t type = type_index(picture, &names, dungeon->rooms.at[i].type);
        picture->type_of_room[i] = type;
        picture->types.at[type].rooms++;
    }
}

Picture picture_new(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out)
{
    Picture picture = {.spec = spec, .dungeon = dungeon, .job = out->job, .out = out};
    picture.census = census_take(out->job, spec, dungeon);
    gather_types(&picture);
    return picture;
}

void write_xml_text(Buffer *out, const char *text)
{
    ArenaMark mark = job_mark(out->job);
    const char *rest = printable(out->job, text, ANY_COLUMNS).text;
    while (*rest) {
        size_t plain = strcspn(rest, "<>&");
        buffer_bytes(out, rest, plain);
        rest += plain;
        if (*rest) {
            buffer_text(out, *rest == '<' ? "&lt;" : *rest == '>' ? "&gt;" : "&amp;");
            rest++;
        }
    }
    job_release(out->job, mark);
}
