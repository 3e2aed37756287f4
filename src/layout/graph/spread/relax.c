#include "layout/graph/spread/relax.h"

#include "layout/graph/search/target.h"
#include "layout/graph/spread/contacts.h"

enum { MOVES_PER_ROUND = 3 };

/* The sixteenths of its speed that a knot keeps from one move to the next. */
enum { COASTING = 15, BRAKING = 10 };

/* Forces, for each part of a pitch by which a rope is too long or out of line. */
enum { GATHERING_PULL = 16, PULL = 11, YIELDING = 4, ALIGNING_PULL = 16 };

enum { YIELD_LENGTH = 286, LONGEST_FELT = 40 * WEB_PITCH, LEAST_TENSION = 250 };

typedef struct {
    Web *web;
    RelaxPhase phase;
    int32_t grip;
} Relaxing;

/*
 * A rope that is long already gives way, so that few have to be. Its tension still grows slowly, so that the
 * long ropes of one loop share their length.
 */
static int32_t tension(const Relaxing *relaxing, int32_t rope, int32_t excess)
{
    const Web *web = relaxing->web;
    const Blocks *blocks = &web->whole->blocks;
    bool gathers = relaxing->phase == RELAX_GATHER;
    int32_t strength = min32(max32(excess, 0), YIELD_LENGTH) * (gathers ? GATHERING_PULL : PULL);
    int32_t beyond = min32(excess - YIELD_LENGTH, LONGEST_FELT);
    if (beyond > 0) {
        bool gives_way = !gathers && blocks->has_loops[blocks->of_edge[web->skeleton->links[rope]]];
        strength = gives_way ? max32(strength - beyond * YIELDING, LEAST_TENSION + beyond * 7 / 32)
                             : strength + beyond * 13 / 16;
    }
    return strength * relaxing->grip / FULL_GRIP;
}

static void pull_straight_rope(const Relaxing *relaxing, Stretch stretch)
{
    const Web *web = relaxing->web;
    Knot *a = &web->knots[stretch.from];
    Knot *b = &web->knots[stretch.to];
    Point offset = point_minus(b->at, a->at);
    Point gaps = knot_gaps(a, b);
    int32_t distance = rough_length(offset);
    int32_t excess = max32(gaps.x, -web->gap) + max32(gaps.y, -web->gap);
    /* Linked rooms may stand in each other's halos, so the rope undoes that push. */
    push_apart(
        b, a, resized(offset, distance, tension(relaxing, stretch.rope, excess) + halo_push(a, b, distance)));
    if (relaxing->phase == RELAX_ALIGN) {
        int32_t aside = min32(max32(min32(gaps.x, gaps.y) + WEB_PITCH / 3, 0), WEB_PITCH / 2);
        push_apart(b, a,
                   along_axis(offset, gaps.x < gaps.y, aside * ALIGNING_PULL * relaxing->grip / FULL_GRIP));
    }
}

/* Returns the first stretch of the next rope. */
static const Stretch *pull_rope(const Relaxing *relaxing, const Stretch *first)
{
    Knot *knots = relaxing->web->knots;
    if (knots[first->to].rope == NONE) {
        pull_straight_rope(relaxing, *first);
        return first + 1;
    }
    int32_t length = 0;
    const Stretch *end = first;
    do {
        length += rough_length(point_minus(knots[end->to].at, knots[end->from].at));
    } while (knots[end++->to].rope != NONE);
    int32_t strength = tension(relaxing, first->rope, length - WEB_PITCH);
    for (const Stretch *stretch = first; stretch < end; stretch++) {
        Point along = point_minus(knots[stretch->to].at, knots[stretch->from].at);
        /* At full strength, a short stretch would flap. */
        push_apart(&knots[stretch->to], &knots[stretch->from],
                   resized(along, max32(rough_length(along), WEB_PITCH / 2), strength));
    }
    return end;
}

static void move_knots(const Relaxing *relaxing, Contacts *contacts)
{
    enum { TOP_SPEED = FULL_CLEARANCE * FORCE_UNIT / 3 };
    Web *web = relaxing->web;
    web_spend(web, 8 * (int64_t)web->stretches.count);
    contacts_push(contacts);
    for (const Stretch *stretch = web->stretches.at; stretch < web->stretches.at + web->stretches.count;) {
        stretch = pull_rope(relaxing, stretch);
    }
    for (int32_t k = 0; k < web->knot_end; k = next_knot(web, k)) {
        Point *speed = &web->knots[k].speed;
        if (rough_length(*speed) > TOP_SPEED) {
            *speed = resized(*speed, rough_length(*speed), TOP_SPEED);
        }
    }
    contacts_fence_in(contacts);
    int32_t kept = relaxing->phase == RELAX_ALIGN ? BRAKING : COASTING;
    for (int32_t k = 0; k < web->knot_end; k = next_knot(web, k)) {
        Knot *knot = &web->knots[k];
        knot->at = point_sum(knot->at, (Point){knot->speed.x / FORCE_UNIT, knot->speed.y / FORCE_UNIT});
        knot->speed = (Point){knot->speed.x * kept / 16, knot->speed.y * kept / 16};
    }
}

int32_t relax_web(Web *web, RelaxPhase phase, int32_t grip, int32_t rounds)
{
    Relaxing relaxing = {web, phase, grip};
    int32_t crushed = 0;
    for (int32_t round = 0; round < rounds && web->effort > 0; round++) {
        web_restring(web);
        ArenaMark mark = job_mark(web->whole->job);
        Contacts contacts = contacts_find(web);
        for (int32_t move = 0; move < MOVES_PER_ROUND; move++) {
            move_knots(&relaxing, &contacts);
        }
        crushed = contacts.crushed;
        job_release(web->whole->job, mark);
    }
    return crushed;
}
