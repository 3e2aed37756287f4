/* api/openapi.json gives each request field the type, range and default that the reader's tables do. */
#include "codec/requests.h"
#include "support/graphs.h"
#include "support/openapi.h"
#include "support/suite.h"

static bool is_text(const json_t *value, const char *text)
{
    return json_is_string(value) && strcmp(json_string_value(value), text) == 0;
}

static bool is_or_holds(const json_t *value, const char *text)
{
    bool found = is_text(value, text);
    for (size_t i = 0; i < json_array_size(value); i++) {
        found |= is_text(json_array_get(value, i), text);
    }
    return found;
}

static void expect_type(const Field *field, const json_t *described, const char *type)
{
    ck_assert_msg(is_or_holds(json_object_get(described, "type"), type), "%s: type should be %s", field->name,
                  type);
}

static void expect_number(const Field *field, const json_t *described, const char *keyword, double wanted)
{
    const json_t *value = json_object_get(described, keyword);
    ck_assert_msg(json_is_number(value) && json_number_value(value) == wanted, "%s: %s should be %g",
                  field->name, keyword, wanted);
}

/* NULL for no default. */
static void expect_default_text(const Field *field, const json_t *described, const char *wanted)
{
    const json_t *value = json_object_get(described, "default");
    ck_assert_msg(wanted ? is_text(value, wanted) : !value, "%s: the default differs", field->name);
}

static void check_integer(const Field *field, const json_t *described)
{
    bool optional = field->kind != FIELD_INTEGER;
    bool takes_none = field->kind == FIELD_BOUND || field->takes_none;
    expect_type(field, described, "integer");
    expect_number(field, described, "minimum", (double)(takes_none ? NONE : optional ? 0 : field->min));
    expect_number(field, described, "maximum", (double)field->max);
    if (!field->max_count) {
        /*
         * A least amount has no default in its table, since it is 0 and not 1 where the most is 0. Nor has an
         * inferred version, which is 1 until a later field is used.
         */
        expect_number(field, described, "default",
                      !optional && field->fallback == NONE ? 1 : (double)field->fallback);
    }
}

static void check_decimal(const Field *field, const json_t *described)
{
    expect_type(field, described, "number");
    expect_number(field, described, "minimum", (double)field->min / DECIMAL_ONE);
    expect_number(field, described, "maximum", (double)field->max / DECIMAL_ONE);
    expect_number(field, described, "default", (double)field->fallback / DECIMAL_ONE);
}

static void check_word(const Field *field, const json_t *described)
{
    const json_t *words = json_object_get(described, "enum");
    size_t count = 0;
    for (; field->words[count]; count++) {
        ck_assert_msg(is_or_holds(words, field->words[count]), "%s lacks %s", field->name,
                      field->words[count]);
    }
    ck_assert_uint_eq(json_array_size(words), count);
    expect_default_text(field, described, field->fallback == NONE ? NULL : field->words[field->fallback]);
}

static void check_object(const Schema *schema, const json_t *described, bool is_inner);

static void check_value(const Field *field, const json_t *described)
{
    switch (field->kind) {
    case FIELD_OBJECT:
        /* A survey holds a whole request. */
        check_object(field->schema, described, described != request_schema(OPERATION_DUNGEON));
        break;
    case FIELD_DECIMAL:
    case FIELD_WEIGHT:
        check_decimal(field, described);
        break;
    case FIELD_BOOLEAN:
        expect_type(field, described, "boolean");
        ck_assert(json_is_false(json_object_get(described, "default")));
        break;
    case FIELD_WORD:
        check_word(field, described);
        break;
    case FIELD_SIDES:
        expect_type(field, described, "string");
        break;
    case FIELD_NAME:
    case FIELD_TYPE:
    case FIELD_ROW:
        expect_type(field, described, "string");
        expect_number(field, described, "maxLength", (double)field->max);
        expect_default_text(field, described, field->fallback_text);
        break;
    default:
        check_integer(field, described);
    }
}

/* The playground shows a field's control for these layouts alone. */
static void check_layouts(const Field *field, const json_t *described)
{
    const json_t *listed = json_object_get(described, "x-layouts");
    const char *const *layouts = schema_find(&dungeon_schema, "layout")->words;
    for (int32_t i = 0; layouts[i]; i++) {
        bool usable = !field->modes || field->modes >> i & 1;
        ck_assert_msg(usable == (!listed || is_or_holds(listed, layouts[i])),
                      "%s: x-layouts is wrong about %s", field->name, layouts[i]);
    }
}

static void check_since(const Field *field, const json_t *described)
{
    ck_assert_msg(json_integer_value(json_object_get(described, "x-since")) == field->since,
                  "%s: x-since should be %d", field->name, field->since);
}

/* A deck in a dungeon and a floor in a run take these from what holds them. */
static bool is_inherited(const Field *field)
{
    return field->is_seed || strcmp(field->name, "version") == 0 || strcmp(field->name, "floor") == 0;
}

/* A played deck reads `hands` and `handSize` only to refuse them. */
static bool is_dealt_by_moves(const Schema *schema, const Field *field)
{
    return schema_find(schema, "moves") && strncmp(field->name, "hand", strlen("hand")) == 0;
}

static void check_object(const Schema *schema, const json_t *described, bool is_inner)
{
    const json_t *properties = json_object_get(described, "properties");
    ck_assert(is_inner == !json_object_get(properties, "$schema"));
    size_t count = !is_inner;
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        if (is_inner ? is_inherited(field) : is_dealt_by_moves(schema, field)) {
            continue;
        }
        const json_t *property = field_schema(described, field->name);
        ck_assert_msg(property, "%s is not described", field->name);
        ck_assert_msg(!field->required || is_or_holds(json_object_get(described, "required"), field->name),
                      "%s is required", field->name);
        check_since(field, field_description(described, field->name));
        if (schema == &dungeon_schema) {
            check_layouts(field, field_description(described, field->name));
        }
        if (field->max_count) {
            expect_type(field, property, "array");
            expect_number(field, property, "maxItems", field->max_count);
            property = element_schema(property);
        }
        check_value(field, property);
        count++;
    }
    ck_assert_uint_eq(json_object_size(properties), count);
}

START_TEST(the_description_agrees_with_the_tables)
{
    ck_assert(load_schemas());
    check_object(operation_schema((Operation)_i, test_job()), request_schema((Operation)_i), false);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_description_agrees_with_the_tables, 0, OPERATION_COUNT);
}
