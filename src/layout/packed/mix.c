#include "layout/packed/mix.h"

/* A kind of room, with its area in percent of an even share of what is left. */
typedef struct {
    Outline outline;
    int32_t least_percent, most_percent;
    int32_t most_stretch; /* of its longer side, in percent of the shorter */
} RoomKind;

enum { CLOSET, CHAMBER, GALLERY, HALL, ROTUNDA, GREAT_ROTUNDA, CROSSING, GREAT_CROSSING, GROTTO, CAVERN };

static const RoomKind kinds[] = {
    [CLOSET] = {OUTLINE_RECTANGLE, 30, 55, 140},   [CHAMBER] = {OUTLINE_RECTANGLE, 60, 110, 170},
    [GALLERY] = {OUTLINE_RECTANGLE, 80, 130, 250}, [HALL] = {OUTLINE_RECTANGLE, 130, 200, 170},
    [ROTUNDA] = {OUTLINE_ROUND, 75, 125, 100},     [GREAT_ROTUNDA] = {OUTLINE_ROUND, 160, 230, 120},
    [CROSSING] = {OUTLINE_CROSS, 100, 150, 150},   [GREAT_CROSSING] = {OUTLINE_CROSS, 190, 260, 150},
    [GROTTO] = {OUTLINE_CAVE, 120, 190, 170},      [CAVERN] = {OUTLINE_CAVE, 250, 380, 180},
};

/* Large rooms come early, while there is space for them, and small ones fill the gaps that they leave. */
static const RoomKind *draw_kind(Packing *packing, int32_t room)
{
    static const unsigned char entrances[] = {CHAMBER, CHAMBER, ROTUNDA, CROSSING};
    static const unsigned char lairs[] = {HALL, GREAT_ROTUNDA, GREAT_CROSSING, CAVERN};
    static const unsigned char early[] = {CLOSET,   CHAMBER, CHAMBER, CHAMBER, GALLERY,       HALL,
                                          HALL,     ROTUNDA, ROTUNDA, CLOSET,  GREAT_ROTUNDA, CROSSING,
                                          CROSSING, GROTTO,  GROTTO,  CAVERN};
    static const unsigned char late[] = {CLOSET,  CLOSET, CHAMBER, CHAMBER,  CHAMBER, CHAMBER,
                                         GALLERY, HALL,   ROTUNDA, CROSSING, GROTTO,  GROTTO};
    Rng *rng = packing->rng;
    return &kinds[room == packing->tactics.boss_depth   ? lairs[rng_below(rng, COUNT_OF(lairs))]
                  : room == 0                           ? entrances[rng_below(rng, COUNT_OF(entrances))]
                  : 3 * room < 2 * packing->spec->rooms ? early[rng_below(rng, COUNT_OF(early))]
                                                        : late[rng_below(rng, COUNT_OF(late))]];
}

static Point clamped(Point size, Point least, Point most)
{
    return (Point){max32(min32(size.x, most.x), least.x), max32(min32(size.y, most.y), least.y)};
}

static Point draw_size(Packing *packing, const RoomKind *kind, int32_t room)
{
    const DungeonSpec *spec = packing->spec;
    Point canvas = packing->tactics.canvas;
    int64_t even = (int64_t)canvas.x * canvas.y / spec->rooms;
    int64_t share = packing->area_left / (spec->rooms - room);
    share = share < 0 ? 0 : share > 3 * even / 2 ? 3 * even / 2 : share;
    int64_t area = share * rng_between(packing->rng, kind->least_percent, kind->most_percent) / 100;
    int32_t stretch = rng_between(packing->rng, 100 + (kind->most_stretch - 100) / 4, kind->most_stretch);
    int32_t shorter = max32(square_root((int32_t)(area * 100 / stretch)), 1);
    int32_t longer = kind->most_stretch == 100 ? shorter : (int32_t)(area / shorter);
    /* Most rooms lie as the map does. */
    bool is_wide = rng_below(packing->rng, canvas.x + canvas.y) < canvas.x;
    return (Point){(is_wide ? longer : shorter) - spec->min_corridor,
                   (is_wide ? shorter : longer) - spec->min_corridor};
}

Newcomer mix_newcomer(Packing *packing, int32_t room)
{
    const PackingRules *rules = packing->rules;
    Newcomer newcomer = {.template = NONE,
                         .doors = ALL_SIDES,
                         .least = rules->least_floor,
                         .wanted = rules->least_floor,
                         .most = rules->most_floor,
                         .is_secret = room >= packing->spec->rooms};
    job_spend(packing->job, 40);
    if (packing->tactics.in_rows) {
        return newcomer;
    }
    if (newcomer.is_secret) {
        newcomer.wanted.x += rng_below(packing->rng, 4);
        newcomer.wanted.y += rng_below(packing->rng, 3);
        newcomer.wanted = clamped(newcomer.wanted, newcomer.least, newcomer.most);
        return newcomer;
    }
    const RoomKind *kind = draw_kind(packing, room);
    Point canvas = packing->tactics.canvas;
    newcomer.outline = kind->outline;
    newcomer.most = clamped((Point){canvas.x - 2, canvas.y - 2}, newcomer.least, newcomer.most);
    newcomer.wanted = clamped(draw_size(packing, kind, room), newcomer.least, newcomer.most);
    return newcomer;
}
