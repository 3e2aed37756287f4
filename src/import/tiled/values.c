#include "import/tiled/values.h"

#include "codec/letters.h"

#include <stdlib.h>

enum { LARGEST_NUMBER = 10 * 1000 * 1000 };

const char *tiled_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

const char *tiled_class(Importer *importer, const json_t *object)
{
    const char *name = tiled_text(object, "class");
    name = *name ? name : tiled_text(object, "type");
    job_spend(importer->job, (int64_t)strlen(name));
    return text_trimmed(importer->job, name);
}

bool tiled_is_hidden(const json_t *object)
{
    return json_is_false(json_object_get(object, "visible"))
           || strcmp(tiled_text(object, "visible"), "0") == 0;
}

static bool read_number(const json_t *value, double *number)
{
    const char *text = json_string_value(value);
    char *end = NULL;
    *number = text ? strtod(text, &end) : json_number_value(value);
    return text ? end > text && !*end : json_is_number(value);
}

static const char *excerpt(Importer *importer, const json_t *value)
{
    return text_excerpt(importer->job, json_dumps(value, JSON_ENCODE_ANY));
}

double tiled_number(Importer *importer, const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    double number = 0;
    if (!value || (read_number(value, &number) && number >= -LARGEST_NUMBER && number <= LARGEST_NUMBER)) {
        return number;
    }
    import_refuse(importer, "%s must be a number from -%d to %d, not %s.", key, LARGEST_NUMBER,
                  LARGEST_NUMBER, excerpt(importer, value));
    return 0;
}

int32_t tiled_gid(Importer *importer, const json_t *value)
{
    double number = 0;
    if (read_number(value, &number) && number >= 0 && number <= UINT32_MAX && number == (uint32_t)number) {
        return (int32_t)((uint32_t)number & GID_MASK);
    }
    import_refuse(importer, "%s is not the number of a tile.", value ? excerpt(importer, value) : "Nothing");
    return 0;
}

json_t *tiled_list(Importer *importer, const json_t *object, const char *key)
{
    json_t *list = json_object_get(object, key);
    if (list && !json_is_array(list) && !json_is_null(list)) {
        import_refuse(importer, "%s must be an array, as Tiled 1.2 and later save it.", key);
    }
    job_spend(importer->job, (int64_t)json_array_size(list));
    return json_is_array(list) ? list : NULL;
}

json_t *tiled_properties(Importer *importer, const json_t *object, json_t *values)
{
    const json_t *list = tiled_list(importer, object, "properties");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *property = json_array_get(list, i);
        const char *type = tiled_text(property, "type");
        json_t *value = json_object_get(property, "value");
        /* No field takes one of these, and an object in its place gets the refusal that says so. */
        bool is_compound = strcmp(type, "class") == 0 || strcmp(type, "list") == 0;
        json_object_set_new(values, tiled_text(property, "name"),
                            is_compound ? json_object()
                            : value     ? json_incref(value)
                                        : json_string(""));
    }
    return values;
}
