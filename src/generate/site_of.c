#include "generate/site_of.h"

/* Boxes that cover a link's corridor tiles. A link of version 1 has only its path. */
static int32_t box_count(const Link *link)
{
    return link->corridor.count + link->path.count;
}

static Box nth_box(const Link *link, int32_t n)
{
    return n < link->path.count ? run_box(link->path.at[n], link->path.at[n])
                                : link->corridor.at[n - link->path.count];
}

/* False if the link has no corridor tile. */
static bool corridor_of(const Dungeon *dungeon, int32_t index, Job *job, SiteRoom *out)
{
    const Link *link = &dungeon->links.at[index];
    if (box_count(link) == 0) {
        return false;
    }
    Box frame = nth_box(link, 0);
    for (int32_t i = 1; i < box_count(link); i++) {
        frame = box_union(frame, nth_box(link, i));
    }
    /* No corridor tile is on the edge of the map, so the border stays empty. */
    frame = box_intersection(box_grown(frame, 1), (Box){0, 0, dungeon->tiles.width, dungeon->tiles.height});
    BitGrid *tiles = JOB_ARRAY(job, BitGrid, 1);
    *tiles = bitgrid_new(job, frame.width, frame.height);
    job_spend(job, bitgrid_words(tiles));
    bool has_tiles = false;
    for (int32_t i = 0; i < box_count(link); i++) {
        Box box = nth_box(link, i);
        job_spend(job, 2 + (int64_t)box.width * box.height);
        for (Point tile = {box.x, box.y}; tile.y < box.y + box.height; tile.y++) {
            for (tile.x = box.x; tile.x < box.x + box.width; tile.x++) {
                if (tile_at(&dungeon->tiles, tile) == TILE_CORRIDOR) {
                    bitgrid_add(tiles, (Point){tile.x - frame.x, tile.y - frame.y});
                    has_tiles = true;
                }
            }
        }
    }
    const Room *from = &dungeon->rooms.at[link->from];
    const Room *to = &dungeon->rooms.at[link->to];
    *out = (SiteRoom){.type = to->type,
                      .other_type = from->type,
                      .depth = max32(from->depth, to->depth),
                      .floor = tiles,
                      .plain_floor = tiles,
                      .origin = {frame.x, frame.y},
                      .link = index};
    return has_tiles;
}

static void add_marks(const Dungeon *dungeon, Job *job, Site *site)
{
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        site->warp_count += dungeon->links.at[i].warp ? 2 : 0;
    }
    Mark *marks = JOB_ARRAY(job, Mark, site->warp_count + dungeon->keys.count + 3);
    int32_t count = 0;
    for (const Link *link = dungeon->links.at; count < site->warp_count; link++) {
        if (link->warp) {
            marks[count++] = (Mark){link->from, {link->doorways[0].x, link->doorways[0].y}};
            marks[count++] = (Mark){link->to, {link->doorways[1].x, link->doorways[1].y}};
        }
    }
    marks[count++] = dungeon->entrance;
    marks[count++] = dungeon->boss;
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        marks[count++] = dungeon->keys.at[i].mark;
    }
    if (dungeon->exit.room != NONE) {
        marks[count++] = dungeon->exit;
    }
    site->marks.at = marks;
    site->marks.count = count;
}

static bool graph_varies(const GraphSpec *graph)
{
    bool varies = graph->side_rooms > 0;
    for (int32_t i = 0; i < graph->nodes.count; i++) {
        varies |= graph->nodes.at[i].chance < DECIMAL_ONE;
    }
    for (int32_t i = 0; i < graph->edges.count; i++) {
        varies |= graph->edges.at[i].max_rooms > graph->edges.at[i].min_rooms;
    }
    return varies;
}

Site site_of(const DungeonSpec *spec, const Dungeon *dungeon, bool with_corridors, Job *job)
{
    int32_t links = with_corridors ? dungeon->links.count : 0;
    bool rooms_vary = graph_varies(&spec->graph);
    Site site = {
        .tiles = dungeon->tiles.at,
        .pitch = dungeon->tiles.width,
        .rooms = {JOB_ARRAY(job, SiteRoom, dungeon->rooms.count + links), dungeon->rooms.count},
        .depths_vary =
            spec->layout != LAYOUT_GRAPH || spec->specials.count || spec->secret_rooms || rooms_vary,
        .corridors_vary = !has_no_corridors(spec),
        .types_by_chance = rooms_vary ? possible_room_types(spec, job) : (StringList){0},
        .shapes_vary =
            spec->layout == LAYOUT_CORRIDORS || spec->layout == LAYOUT_PACKED || spec->templates.count,
    };
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        const Room *room = &dungeon->rooms.at[i];
        site.rooms.at[i] = (SiteRoom){.type = room->type,
                                      .depth = room->depth,
                                      .floor = &room->shape->floor,
                                      .plain_floor = &room->shape->plain_floor,
                                      .origin = room->origin,
                                      .markers = room->shape->markers,
                                      .link = NONE};
    }
    for (int32_t i = 0; i < links; i++) {
        site.corridor_count +=
            corridor_of(dungeon, i, job, &site.rooms.at[site.rooms.count + site.corridor_count]);
    }
    add_marks(dungeon, job, &site);
    return site;
}
