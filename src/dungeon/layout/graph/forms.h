/* The shapes that each room of a graph may take. */
#ifndef LAYOUT_GRAPH_FORMS_H
#define LAYOUT_GRAPH_FORMS_H

#include "base/names.h"
#include "dungeon/layout/graph/ports.h"
#include "rng/rng.h"

/* A shape with its ports. */
typedef struct {
    const Shape *shape;
    int32_t width, height; /* walls included */
    Ports spaced, all;
    Ports walls; /* found only when a secret door needs them; until then `at` is NULL */
} Form;

/* Forms to draw from by weight, those with the most doors first. */
typedef struct {
    Form **forms;
    int64_t *weights_so_far;
    int32_t count;
} Choice;

typedef struct {
    Job *job;
    const DungeonSpec *spec;
    LIST(Form) forms;
    int32_t *most_doors_first;
    NameIndex template_ids;
    Choice *by_template;
    bool has_reserved_types;
    NameIndex reserved_types;
    Choice *by_type; /* for each reserved type; `forms` is NULL until a room asks */
    Choice unreserved;
} FormStock;

/* False if a template is refused. */
bool stock_build(const DungeonSpec *spec, Job *job, FormStock *stock);

/* The forms for a room of this type, or those of the template, if one is named. It must exist. */
Choice stock_choice(FormStock *stock, const char *type, const char *template_id);

/* The same for a secret room, which is a plain room where no template is meant for it. */
Choice stock_secret_choice(FormStock *stock);

/* Whether a room of this type may use the template. */
bool stock_allows(const FormStock *stock, const char *type, const char *template_id);

/* The part of a choice that has at least this many doors. */
Choice choice_with_doors(Choice choice, int32_t doors);

Form *choice_draw(const Choice *choice, Rng *rng);

/* The ports that a room may pick from freely, without leaving too few for its other links. */
static inline const Ports *form_ports(const Form *form, int32_t doors)
{
    return 2 * doors <= ports_count(&form->spaced) ? &form->all : &form->spaced;
}

#endif
