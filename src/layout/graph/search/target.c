#include "layout/graph/search/target.h"

enum { HALF_TURN = 32, ONE = 256 };
enum { EAR_PULL = 6, MOST_EAR_STRETCH = 6, MOST_PUSH = 3, LOAD_PER_PUSH = 3, MOST_VEER = 20 };
enum { CIRCLING_LOAD = 24, CIRCLING_VEERS = 2 };

/* Angles are in 64ths of a turn, and sines in 256ths. */
static int32_t sine(int32_t angle)
{
    static const int32_t quarter[] = {0,   25,  50,  74,  98,  121, 142, 162, 181,
                                      198, 213, 226, 237, 245, 251, 255, 256};
    int32_t within = angle % HALF_TURN;
    int32_t value = quarter[min32(within, HALF_TURN - within)];
    return angle / HALF_TURN % 2 ? -value : value;
}

/* The offset turned clockwise and stretched to this length. */
static Point turned(Point offset, int32_t angle, int32_t length)
{
    int64_t across = sine(angle);
    int64_t along = sine(angle + HALF_TURN / 2);
    int64_t scale = (int64_t)ONE * max32(rough_length(offset), 1);
    return (Point){(int32_t)((offset.x * along - offset.y * across) * length / scale),
                   (int32_t)((offset.x * across + offset.y * along) * length / scale)};
}

/* The angle between an arc and its chord: the one whose sine, over itself, is the chord's share. */
static int32_t arc_angle(int64_t chord, int64_t arc)
{
    /* One 64th of a turn is 25 256ths of a radian. */
    int32_t angle = 1;
    while (angle < HALF_TURN && sine(angle) * arc > chord * angle * 25) {
        angle++;
    }
    return angle;
}

/* The rest of an ear should lie on an arc of a circle, to the right of its chord. */
static Target target_along_ear(const Placing *placing, int32_t room, Point anchor)
{
    const PlacingTurn *turn = &placing->order.turns[room];
    Point chord = point_minus(box_middle(pose_box(placing->floorplan.poses[turn->ear_end])), anchor);
    int32_t links = turn->links_to_end;
    int32_t step = placing->pitch + 1
                   + rng_below(placing->constraints->rng, 1 + min32(placing->heat[room], MOST_EAR_STRETCH));
    int32_t angle = arc_angle(rough_length(chord), (int64_t)links * step) * (links - 1) / links;
    Point heading = turned(chord, angle, max32(step, rough_length(chord) / links));
    return (Target){point_sum(anchor, heading), EAR_PULL, heading};
}

/* A laden room heads away from the rest, as long as the rest is no more spread out than it has to be. */
static Target target_by_load(const Placing *placing, int32_t room, Point anchor)
{
    Point centre = {(int32_t)(placing->sum_x / placing->placed), (int32_t)(placing->sum_y / placing->placed)};
    int64_t radius = rough_length(point_minus(anchor, centre));
    int32_t load = placing->order.turns[room].load;
    bool far_out =
        radius * radius > (int64_t)placing->pitch * placing->pitch * (placing->placed + placing->heat[room]);
    if (far_out && load >= CIRCLING_LOAD) {
        /* A long branch that turned back would shut itself in, so it goes around the rest. */
        int32_t angle = HALF_TURN / 2 - rng_below(placing->constraints->rng, CIRCLING_VEERS);
        return (Target){
            point_sum(anchor, turned(point_minus(anchor, centre), angle, placing->pitch)), MOST_PUSH, {0, 0}};
    }
    if (load == 1 || far_out) {
        return (Target){centre, 1, {0, 0}};
    }
    /* Straight away from the middle would give every seed the same spine. */
    int32_t most_veer = radius == 0 ? HALF_TURN : MOST_VEER;
    int32_t veer = 2 * HALF_TURN + rng_between(placing->constraints->rng, -most_veer, most_veer);
    Point outwards = radius == 0 ? (Point){1, 0} : point_minus(anchor, centre);
    return (Target){point_sum(anchor, turned(outwards, veer, placing->pitch)),
                    min32(load / LOAD_PER_PUSH, MOST_PUSH),
                    {0, 0}};
}

Target room_target(const Placing *placing, int32_t room)
{
    const PlacingTurn *turn = &placing->order.turns[room];
    Point anchor = box_middle(pose_box(placing->floorplan.poses[turn->anchor.to]));
    bool along_ear = turn->ear_end != NONE && turn->ear_end != turn->anchor.to;
    return along_ear ? target_along_ear(placing, room, anchor) : target_by_load(placing, room, anchor);
}
