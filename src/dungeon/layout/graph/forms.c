#include "dungeon/layout/graph/forms.h"

#include "dungeon/dungeon.h"
#include "dungeon/layout/graph/heap.h"

static Form form_of(Job *job, const Shape *shape)
{
    Form form = {.shape = shape, .width = shape->tiles.width, .height = shape->tiles.height};
    ports_from_spots(job, shape, &form.spaced, &form.all);
    return form;
}

static Form *plain_form(Job *job, const DungeonSpec *spec)
{
    Shape *shape = JOB_ARRAY(job, Shape, 1);
    *shape = shape_plain(job, spec->room_width, spec->room_height, ALL_SIDES);
    Form *form = JOB_ARRAY(job, Form, 1);
    *form = form_of(job, shape);
    return form;
}

static Choice choice_new(Job *job, int32_t capacity)
{
    return (Choice){JOB_ARRAY(job, Form *, capacity), JOB_ARRAY(job, int64_t, capacity), 0};
}

static void choice_add(Choice *choice, Form *form, int64_t weight)
{
    choice->forms[choice->count] = form;
    choice->weights_so_far[choice->count] =
        weight + (choice->count ? choice->weights_so_far[choice->count - 1] : 0);
    choice->count++;
}

static Choice plain_choice(Job *job, const DungeonSpec *spec)
{
    Choice choice = choice_new(job, 1);
    choice_add(&choice, plain_form(job, spec), 1);
    return choice;
}

/* `type` is NULL for the templates that name no type. */
static Choice gather_choice(const FormStock *stock, const char *type)
{
    Choice choice = choice_new(stock->job, stock->forms.count);
    for (int32_t i = 0; i < stock->forms.count; i++) {
        Form *form = &stock->forms.at[stock->most_doors_first[i]];
        const TemplateSpec *source = form->shape->source;
        job_spend(stock->job, 2 + 2 * source->room_types.count);
        if (source->weight > 0
            && (type ? string_list_has(source->room_types, type) : !source->room_types.count)) {
            /* A template is drawn by its weight, however many turns it has. */
            choice_add(&choice, form, source->rotate ? source->weight : SIDE_COUNT * source->weight);
        }
    }
    return choice;
}

static void add_forms(FormStock *stock, ShapeList shapes)
{
    Job *job = stock->job;
    stock->forms.at = JOB_ARRAY(job, Form, shapes.count);
    stock->forms.count = shapes.count;
    stock->most_doors_first = JOB_ARRAY(job, int32_t, shapes.count);
    Heap by_doors = heap_new(job, shapes.count);
    for (int32_t i = 0; i < shapes.count; i++) {
        stock->forms.at[i] = form_of(job, &shapes.at[i]);
        heap_push(&by_doors, -ports_count(&stock->forms.at[i].spaced), i);
    }
    for (int32_t i = 0; i < shapes.count; i++) {
        int32_t form = stock->most_doors_first[i] = heap_pop(&by_doors);
        Choice *turns = &stock->by_template[shapes.at[form].source - stock->spec->templates.at];
        choice_add(turns, &stock->forms.at[form], 1);
    }
}

bool stock_build(const DungeonSpec *spec, Job *job, FormStock *stock)
{
    ShapeList shapes;
    if (!shapes_from_templates(spec, job, &shapes)) {
        return false;
    }
    int32_t type_count = 0;
    for (int32_t i = 0; i < spec->templates.count; i++) {
        type_count += spec->templates.at[i].room_types.count;
    }
    *stock = (FormStock){.job = job, .spec = spec, .has_reserved_types = type_count > 0};
    stock->template_ids = names_new(job, spec->templates.count);
    stock->by_template = JOB_ARRAY(job, Choice, spec->templates.count);
    stock->reserved_types = names_new(job, type_count);
    stock->by_type = JOB_ZEROED(job, Choice, type_count);
    for (int32_t i = 0, types = 0; i < spec->templates.count; i++) {
        const TemplateSpec *source = &spec->templates.at[i];
        names_add(&stock->template_ids, source->id, i);
        stock->by_template[i] = choice_new(job, SIDE_COUNT);
        for (int32_t t = 0; t < source->room_types.count; t++) {
            names_add(&stock->reserved_types, source->room_types.at[t], types++);
        }
    }
    add_forms(stock, shapes);
    stock->unreserved = shapes.count ? gather_choice(stock, NULL) : plain_choice(job, spec);
    return true;
}

static int32_t reserved_type(const FormStock *stock, const char *type)
{
    return stock->has_reserved_types ? names_find(&stock->reserved_types, type) : NONE;
}

Choice stock_choice(FormStock *stock, const char *type, const char *template_id)
{
    if (*template_id) {
        return stock->by_template[names_find(&stock->template_ids, template_id)];
    }
    int32_t reserved = reserved_type(stock, type);
    if (reserved == NONE) {
        return stock->unreserved;
    }
    if (!stock->by_type[reserved].forms) {
        stock->by_type[reserved] = gather_choice(stock, type);
    }
    return stock->by_type[reserved];
}

Choice stock_secret_choice(FormStock *stock)
{
    Choice choice = stock_choice(stock, ROOM_SECRET, "");
    bool reserved = reserved_type(stock, ROOM_SECRET) != NONE;
    return choice.count || reserved ? choice : plain_choice(stock->job, stock->spec);
}

bool stock_allows(const FormStock *stock, const char *type, const char *template_id)
{
    StringList types = stock->spec->templates.at[names_find(&stock->template_ids, template_id)].room_types;
    return reserved_type(stock, type) == NONE ? types.count == 0 : string_list_has(types, type);
}

Choice choice_with_doors(Choice choice, int32_t doors)
{
    int32_t enough = 0;
    while (enough < choice.count) {
        int32_t middle = (enough + choice.count) / 2;
        if (ports_count(&choice.forms[middle]->spaced) >= doors) {
            enough = middle + 1;
        } else {
            choice.count = middle;
        }
    }
    return choice;
}

Form *choice_draw(const Choice *choice, Rng *rng)
{
    int32_t low = 0;
    int32_t high = choice->count - 1;
    int64_t rank = high ? rng_below_wide(rng, choice->weights_so_far[high]) : 0;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (rank < choice->weights_so_far[middle]) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return choice->forms[low];
}
