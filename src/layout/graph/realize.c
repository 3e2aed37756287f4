#include "layout/graph/realize.h"

#include "base/limits.h"

static void set_room(Room *room, Pose pose, Point shift)
{
    room->cell = (Point){NONE, NONE};
    room->shape = pose.prefab->shape;
    room->origin = point_sum(pose.origin, shift);
}

static void add_secret_room(Job *job, Dungeon *dungeon, const SecretSite *site, Point shift,
                            LinkLayer *lay_link)
{
    int32_t id = dungeon->rooms.count++;
    Room *room = &dungeon->rooms.at[id];
    *room = (Room){.type = ROOM_SECRET, .name = "", .depth = INT32_MAX};
    set_room(room, site->pose, shift);
    for (int32_t i = 0; i < site->link_count; i++) {
        Link *link = &dungeon->links.at[dungeon->links.count++];
        *link = (Link){.from = site->hosts[i], .to = id, .edge = NONE, .secret = true};
        lay_link(job, dungeon, link, &site->routes[i], shift);
        room->depth = min32(room->depth, dungeon->rooms.at[link->from].depth + 1);
    }
}

void realize_floorplan(const GraphConstraints *constraints, const Floorplan *floorplan,
                       const SecretSite *sites, int32_t site_count, LinkLayer *lay_link, Dungeon *dungeon)
{
    Box bounds = bounds_with_sites(floorplan_bounds(constraints->graph, floorplan), sites, site_count);
    Point shift = {-bounds.x, -bounds.y};
    dungeon->tiles.width = bounds.width;
    dungeon->tiles.height = bounds.height;
    if ((int64_t)bounds.width * bounds.height > LIMIT_TILES) {
        /* The next stage refuses the map, so its paths are not worth their memory. */
        return;
    }
    for (int32_t room = 0; room < dungeon->rooms.count; room++) {
        set_room(&dungeon->rooms.at[room], floorplan->poses[room], shift);
    }
    const Route *route = floorplan->routes;
    for (Link *link = dungeon->links.at; link < dungeon->links.at + dungeon->links.count; link++) {
        if (!link->warp) {
            lay_link(constraints->job, dungeon, link, route++, shift);
        }
    }
    for (int32_t i = 0; i < site_count; i++) {
        add_secret_room(constraints->job, dungeon, &sites[i], shift, lay_link);
    }
}
