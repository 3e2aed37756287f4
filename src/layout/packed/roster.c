#include "layout/packed/roster.h"

#include "layout/packed/mix.h"
#include "level/doorways.h"
#include "level/template_choice.h"

enum {
    SWAP_DRAWS = 12,
    SMALLEST_OF = 4,
    FORKING_DOORWAYS = 3,
    DOORWAYS_FOR_A_CYCLE = 4,
    FIRST_ROOMS = 4,
    RIM_ROOMS = 8
};

static bool is_on_the_way(const Packing *packing, int32_t room)
{
    return room > 0 && room < packing->tactics.boss_depth;
}

static bool has_one_doorway(const RoomTemplate *entry)
{
    return entry->sheet && entry->sheet->door_tiles.count > 0 && sides_count(entry->doors) == 1;
}

/* A room on the way to the boss needs a way out. Two doorways on one side are left to the search. */
static bool has_doors_for(const void *context, int32_t room, int32_t index)
{
    const Packing *packing = context;
    return !is_on_the_way(packing, room) || packing->rules->has_few_through_rooms
           || !has_one_doorway(&packing->rules->library.templates.at[index]);
}

/* Special rooms go on side rooms as far as those last, and the dead ends among them first. */
static void draw_specials(Packing *packing)
{
    const DungeonSpec *spec = packing->spec;
    int32_t boss = packing->tactics.boss_depth;
    int32_t sides = spec->rooms - 1 - boss;
    int32_t *order = JOB_ARRAY(packing->job, int32_t, spec->rooms);
    for (int32_t i = 0; i < spec->rooms - 2; i++) {
        order[i] = i < sides ? boss + 1 + i : i - sides + 1;
    }
    rng_shuffle(packing->rng, order, sides);
    rng_shuffle(packing->rng, order + sides, max32(boss - 1, 0));
    /* Where no template depends on it, the mission chooses among the rooms with more to go by. */
    bool types_matter = packing->rules->library.pools.count > 1;
    for (int32_t pass = 0, next = 0; pass < 2; pass++) {
        for (const SpecialSpec *special = spec->specials.at;
             special < spec->specials.at + spec->specials.count; special++) {
            for (int32_t i = 0; special->dead_end == (pass == 0) && i < special->count; i++) {
                packing->roster[order[next++]] =
                    (RosterEntry){types_matter ? special->type : ROOM_NORMAL, NONE, special->dead_end};
            }
        }
    }
}

/* Side rooms with one doorway come last, so that they do not use up the doorways that others need. */
static void put_leaves_last(Packing *packing)
{
    RosterEntry *roster = packing->roster;
    int32_t next = packing->tactics.boss_depth + 1;
    for (int32_t room = next; room < packing->spec->rooms; room++) {
        RosterEntry entry = roster[room];
        if (!has_one_doorway(&packing->rules->library.templates.at[entry.template])) {
            roster[room] = roster[next];
            roster[next++] = entry;
        }
    }
}

/* Side rooms have no depth or link yet. They get likely ones, and swap templates if it turns out otherwise.
 */
static bool draw_templates(Packing *packing)
{
    const DungeonSpec *spec = packing->spec;
    Job *job = packing->job;
    int32_t count = spec->rooms + spec->secret_rooms;
    int32_t boss = packing->tactics.boss_depth;
    Dungeon likely = {.rooms = {JOB_ARRAY(job, Room, count), count},
                      .links = {JOB_ARRAY(job, Link, count), 0}};
    for (int32_t room = 0; room < count; room++) {
        int32_t host = room <= boss ? room - 1 : rng_below(packing->rng, boss);
        likely.rooms.at[room] = (Room){.type = packing->roster[room].type, .depth = host + 1};
        if (room > 0) {
            likely.links.at[likely.links.count++] = (Link){.from = host, .to = room};
        }
    }
    TemplateChoice choice = {&packing->rules->library, has_doors_for, packing, NULL,
                             job_nones(job, (size_t)count)};
    if (!choose_templates(&choice, &likely, packing->rng, job)) {
        return false;
    }
    packing->copies = JOB_ZEROED(job, int32_t, spec->templates.count);
    for (int32_t room = 0; room < count; room++) {
        packing->roster[room].template = choice.template_of[room];
        if (choice.template_of[room] != NONE) {
            packing->copies[choice.template_of[room]]++;
        }
    }
    put_leaves_last(packing);
    return true;
}

bool roster_draw(Packing *packing)
{
    const DungeonSpec *spec = packing->spec;
    int32_t count = spec->rooms + spec->secret_rooms;
    job_spend(packing->job, 8 * (int64_t)count);
    packing->roster = JOB_ARRAY(packing->job, RosterEntry, count);
    for (int32_t room = 0; room < count; room++) {
        packing->roster[room] = (RosterEntry){room < spec->rooms ? ROOM_NORMAL : ROOM_SECRET, NONE, false};
    }
    packing->roster[packing->tactics.boss_depth].type = ROOM_BOSS;
    packing->roster[0].type = ROOM_ENTRANCE;
    if (spec->specials.count > 0) {
        draw_specials(packing);
    }
    return spec->templates.count == 0 || draw_templates(packing);
}

static bool suits_host(const Packing *packing, int32_t template, int32_t host)
{
    int32_t depth = host == NONE ? 0 : packing->dungeon->rooms.at[host].depth + 1;
    return template_allows_depth(&packing->rules->library.templates.at[template], depth)
           && (host == NONE || packing->spec->repeats != REPEATS_APART
               || packing->roster[host].template != template);
}

bool roster_suits_host(const Packing *packing, int32_t host)
{
    int32_t template = packing->roster[packing->dungeon->rooms.count].template;
    return template == NONE || suits_host(packing, template, host);
}

static int32_t least_area(const RoomTemplate *entry)
{
    return entry->least.x * entry->least.y;
}

/* Many doorways face a wall or the map's edge, so the rooms to come and the cycles need more than they use.
 */
static bool lacks_doorways(const Packing *packing)
{
    const DungeonSpec *spec = packing->spec;
    int32_t placed = packing->dungeon->rooms.count;
    int32_t links = packing->dungeon->links.count;
    if (placed >= spec->rooms || placed == packing->tactics.boss_depth
        || packing->roster[placed].is_dead_end) {
        return false;
    }
    int32_t missing = packing->rules->cycles - max32(links - placed + 1, 0);
    int32_t rim = min32(min32(placed, RIM_ROOMS * square_root(placed)), RIM_ROOMS * (spec->rooms - placed));
    int32_t wanted = (rim + FIRST_ROOMS) * packing->tactics.spare_doorways / 100;
    return packing->doorways - 2 * links
           < wanted + DOORWAYS_FOR_A_CYCLE * missing * (placed + 1) / spec->rooms;
}

bool roster_wants_swap(const Packing *packing)
{
    int32_t template = packing->roster[packing->dungeon->rooms.count].template;
    return template != NONE
           && (packing->tactics.size_percent < 100
               || (sides_count(packing->rules->library.templates.at[template].doors) < FORKING_DOORWAYS
                   && lacks_doorways(packing)));
}

static bool is_better(const RoomTemplate *entry, const RoomTemplate *other, bool by_doorways)
{
    int32_t more = by_doorways ? min32(sides_count(entry->doors), FORKING_DOORWAYS)
                                     - min32(sides_count(other->doors), FORKING_DOORWAYS)
                               : 0;
    return more ? more > 0 : least_area(entry) < least_area(other);
}

void roster_swap_template(Packing *packing, int32_t host)
{
    const RoomLibrary *library = &packing->rules->library;
    int32_t room = packing->dungeon->rooms.count;
    RosterEntry *entry = &packing->roster[room];
    if (entry->template == NONE
        || packing->copies[entry->template] <= library->templates.at[entry->template].min) {
        return;
    }
    const TemplatePool *pool = &library->pools.at[room_library_pool(library, entry->type, packing->job)];
    /* The tighter the map, the more templates compete for being the smallest. */
    int32_t wanted = 1 + (SMALLEST_OF - 1) * (100 - packing->tactics.size_percent) / 75;
    bool by_doorways = lacks_doorways(packing);
    int32_t best = NONE;
    packing->copies[entry->template]--;
    for (int32_t i = 0; i < SWAP_DRAWS && wanted > 0; i++) {
        int32_t other = template_pool_draw(pool, packing->rng);
        const RoomTemplate *candidate = &library->templates.at[other];
        job_spend(packing->job, 12);
        if (packing->copies[other] < candidate->max && suits_host(packing, other, host)
            && has_doors_for(packing, room, other)) {
            best = best == NONE || is_better(candidate, &library->templates.at[best], by_doorways) ? other
                                                                                                   : best;
            wanted -= !by_doorways || sides_count(candidate->doors) >= FORKING_DOORWAYS;
        }
    }
    entry->template = best == NONE ? entry->template : best;
    packing->copies[entry->template]++;
}

static Point floor_as_turned(Point size, int32_t orientation)
{
    return orientation % 2 ? (Point){size.y - 2, size.x - 2} : (Point){size.x - 2, size.y - 2};
}

static int32_t draw_side(Packing *packing, int32_t least, int32_t most)
{
    int32_t spread = packing->tactics.in_rows ? 0 : (most - least) * packing->tactics.size_percent / 100;
    return rng_between(packing->rng, least, least + spread);
}

static Newcomer from_template(Packing *packing, int32_t template, bool is_secret)
{
    const RoomTemplate *entry = &packing->rules->library.templates.at[template];
    int32_t orientation = entry->orientations.at[rng_below(packing->rng, entry->orientations.count)];
    Newcomer newcomer = {.template = template,
                         .orientation = orientation,
                         .outline = (Outline)entry->spec->outline,
                         .doors = is_secret ? ALL_SIDES : sides_oriented(entry->doors, orientation),
                         .least = floor_as_turned(entry->least, orientation),
                         .most = floor_as_turned(entry->most, orientation),
                         .is_secret = is_secret};
    if (!entry->sheet) {
        newcomer.wanted.x = draw_side(packing, newcomer.least.x, newcomer.most.x);
        newcomer.wanted.y = draw_side(packing, newcomer.least.y, newcomer.most.y);
        return newcomer;
    }
    const Shape *shape = newcomer.shape =
        shape_maker_make(&packing->shapes, template, orientation, packing->rng);
    newcomer.footprint = shape_footprint(packing->job, shape);
    newcomer.wanted = (Point){shape->floor_box.width, shape->floor_box.height};
    newcomer.spots = is_secret ? secret_spots(packing, shape) : shape->spots;
    return newcomer;
}

SpotList secret_spots(Packing *packing, const Shape *shape)
{
    if (!is_handmade(shape) && shape->doors == ALL_SIDES) {
        return shape->spots;
    }
    SpotList spots = wall_spots(packing->job, shape, ALL_SIDES, packing->spec->door_width);
    return spots.count ? spots : shape->spots;
}

Newcomer roster_newcomer(Packing *packing)
{
    int32_t room = packing->dungeon->rooms.count;
    int32_t template = packing->roster[room].template;
    return template == NONE ? mix_newcomer(packing, room)
                            : from_template(packing, template, room >= packing->spec->rooms);
}
