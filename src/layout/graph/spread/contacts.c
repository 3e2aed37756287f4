#include "layout/graph/spread/contacts.h"

#include "layout/graph/search/target.h"
#include "layout/graph/spread/nearby.h"

/* Forces, for each part of a pitch by which two things overlap. */
enum { BOX_PUSH = 45, ROPE_PUSH = 32, ROPE_HALO_PUSH = 4 };

/* How far beyond its reach a knot looks. The rooms of a tree move least, and the beads most. */
enum { TREE_SKIN = 20, LOOP_SKIN = 100, BEAD_SKIN = 160 };

/* Two that are this near may not come any nearer, but for what rounding lets through. */
enum { NEAREST = 8, ROUNDING = 2 * FORCE_UNIT };

enum { MOST_CONTACTS_PER_STRETCH = 64, EXTRA_CONTACTS = 10000 };

static bool is_on_rope(const Web *web, int32_t knot, int32_t rope)
{
    Edge ends = web->skeleton->ends[rope];
    return rope == web->knots[knot].rope || knot == ends.from || knot == ends.to;
}

static void add_contacts(Contacts *contacts, const Nearby *nearby, int32_t knot)
{
    const Web *web = contacts->web;
    int32_t rope = web->knots[knot].rope;
    for (int32_t i = 0; i < nearby->knots.found.count; i++) {
        int32_t other = nearby->knots.found.at[i];
        if (other < knot && (rope == NONE || !is_on_rope(web, other, rope))) {
            *LIST_PUSH(web->whole->job, contacts->with_knots) = (Contact){knot, other};
        }
    }
    for (int32_t i = 0; i < nearby->stretches.found.count; i++) {
        int32_t other = nearby->stretches.found.at[i];
        if (!is_on_rope(web, knot, web->stretches.at[other].rope)) {
            *LIST_PUSH(web->whole->job, contacts->with_stretches) = (Contact){knot, other};
        }
    }
}

Contacts contacts_find(Web *web)
{
    Contacts contacts = {.web = web};
    Nearby nearby = nearby_new(web);
    int32_t skin = web_has_loops(web) ? LOOP_SKIN : TREE_SKIN;
    for (int32_t k = 0; k < web->knot_end && web->effort > 0; k = next_knot(web, k)) {
        const Knot *knot = &web->knots[k];
        nearby_look(&nearby, knot->at, knot_reach(web, knot) + (knot->rope == NONE ? skin : BEAD_SKIN));
        add_contacts(&contacts, &nearby, k);
        if (contacts.with_knots.count + contacts.with_stretches.count
            > EXTRA_CONTACTS + MOST_CONTACTS_PER_STRETCH * web->stretches.count) {
            web->effort = 0;
        }
    }
    contacts.fences.at =
        JOB_ARRAY(web->whole->job, Fence, 2 * contacts.with_knots.count + 3 * contacts.with_stretches.count);
    return contacts;
}

/* Two that each go a third of the way between them cannot meet. */
static void fence_off(Contacts *contacts, int32_t knot, Point direction, int32_t distance)
{
    Knot *fenced = &contacts->web->knots[knot];
    fenced->clearance = min32(fenced->clearance, distance);
    contacts->fences.at[contacts->fences.count++] =
        (Fence){knot, max32(distance - NEAREST, 0) * FORCE_UNIT / 3, direction};
}

static void push_knots(Contacts *contacts, Contact contact)
{
    const Web *web = contacts->web;
    Knot *a = &web->knots[contact.knot];
    Knot *b = &web->knots[contact.other];
    Point offset = point_minus(b->at, a->at);
    int32_t distance = rough_length(offset);
    Point gaps = knot_gaps(a, b);
    int32_t gap = max32(gaps.x, gaps.y);
    if (gap < web->gap) {
        push_apart(a, b, along_axis(offset, gaps.x > gaps.y, (web->gap - gap) * BOX_PUSH));
        contacts->crushed += gap < web->gap / 5 && a->rope == NONE && b->rope == NONE;
    }
    if (distance < a->halo + b->halo) {
        push_apart(a, b, resized(offset, distance, halo_push(a, b, distance)));
    }
    if (distance < FULL_CLEARANCE) {
        Point direction = resized(offset, distance, FORCE_UNIT);
        fence_off(contacts, contact.knot, direction, distance);
        fence_off(contacts, contact.other, reversed(direction), distance);
    }
}

/* Only where the knot lies beside the stretch. Beyond its ends, the knots there do the pushing. */
static void push_from_stretch(Contacts *contacts, Contact contact)
{
    const Web *web = contacts->web;
    Stretch stretch = web->stretches.at[contact.other];
    Knot *knot = &web->knots[contact.knot];
    Knot *from = &web->knots[stretch.from];
    Knot *to = &web->knots[stretch.to];
    Point along = point_minus(to->at, from->at);
    Point arm = point_minus(knot->at, from->at);
    int64_t ahead = dot_product(along, arm);
    int64_t square = dot_product(along, along);
    if (ahead <= 0 || ahead >= square) {
        return;
    }
    int32_t length = rough_length(along);
    int64_t across = cross_product(along, arm);
    int32_t distance = (int32_t)(llabs(across) / length);
    Point away = across < 0 ? (Point){along.y, -along.x} : (Point){-along.y, along.x};
    if (distance < FULL_CLEARANCE) {
        Point direction = resized(away, length, FORCE_UNIT);
        fence_off(contacts, contact.knot, reversed(direction), distance);
        fence_off(contacts, stretch.from, direction, distance);
        fence_off(contacts, stretch.to, direction, distance);
    }
    int32_t to_corner = (int32_t)(dot_product((Point){abs(away.x), abs(away.y)}, knot->half) / length);
    int32_t wanted = to_corner + web->gap * 5 / 4;
    int32_t strength = max32(knot->halo - distance, 0) * ROPE_HALO_PUSH;
    if (distance < wanted) {
        strength += (int32_t)((int64_t)(wanted - distance) * ROPE_PUSH * wanted / (distance + wanted / 4));
        /* A short link finds its own way around a room, but long ones that lie side by side need the space.
         */
        contacts->crushed +=
            knot->rope == NONE && max32(from->rope, to->rope) != NONE && distance < to_corner * 7 / 8;
    }
    if (strength > 0) {
        Point force = resized(away, length, strength);
        Point share = {(int32_t)(force.x * ahead / square), (int32_t)(force.y * ahead / square)};
        push_apart(to, knot, share);
        push_apart(from, knot, point_minus(force, share));
    }
}

void contacts_push(Contacts *contacts)
{
    Web *web = contacts->web;
    web_spend(web, 2 * (int64_t)(contacts->with_knots.count + contacts->with_stretches.count));
    contacts->fences.count = contacts->crushed = 0;
    for (int32_t k = 0; k < web->knot_end; k = next_knot(web, k)) {
        web->knots[k].clearance = FULL_CLEARANCE;
    }
    for (int32_t i = 0; i < contacts->with_knots.count; i++) {
        push_knots(contacts, contacts->with_knots.at[i]);
    }
    for (int32_t i = 0; i < contacts->with_stretches.count; i++) {
        push_from_stretch(contacts, contacts->with_stretches.at[i]);
    }
}

/* A knot slides along each fence, and is slowed if that has turned it towards another. */
void contacts_fence_in(const Contacts *contacts)
{
    const Fence *end = contacts->fences.at + contacts->fences.count;
    for (const Fence *fence = contacts->fences.at; fence < end; fence++) {
        Point *speed = &contacts->web->knots[fence->knot].speed;
        int32_t approach = (int32_t)(dot_product(*speed, fence->direction) / FORCE_UNIT);
        if (approach > fence->leeway) {
            *speed = point_minus(*speed, resized(fence->direction, FORCE_UNIT, approach - fence->leeway));
        }
    }
    for (const Fence *fence = contacts->fences.at; fence < end; fence++) {
        Point *speed = &contacts->web->knots[fence->knot].speed;
        int32_t approach = (int32_t)(dot_product(*speed, fence->direction) / FORCE_UNIT);
        if (approach > fence->leeway + ROUNDING) {
            *speed = resized(*speed, approach, fence->leeway + ROUNDING);
        }
    }
}
