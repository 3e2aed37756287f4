#include "support/checker/checker.h"

#include <locale.h>
#include <stdlib.h>
#include <strings.h>
#include <wctype.h>

const json_t *got(const json_t *object, const char *name, json_type type)
{
    const json_t *value = json_object_get(object, name);
    REQUIRE(value && json_typeof(value) == type, "\"%s\" is missing or has another type", name);
    return value;
}

int32_t got_int(const json_t *object, const char *name)
{
    json_int_t value = json_integer_value(got(object, name, JSON_INTEGER));
    REQUIRE(value >= NONE && value <= INT32_MAX, "\"%s\" is out of range", name);
    return (int32_t)value;
}

int32_t got_index(const json_t *object, const char *name, int32_t count)
{
    int32_t index = got_int(object, name);
    REQUIRE(index >= 0 && index < count, "\"%s\" is %d, of %d", name, index, count);
    return index;
}

bool got_flag(const json_t *object, const char *name)
{
    const json_t *value = json_object_get(object, name);
    REQUIRE(json_is_boolean(value), "\"%s\" is missing or has another type", name);
    return json_is_true(value);
}

const char *got_text(const json_t *object, const char *name)
{
    return json_string_value(got(object, name, JSON_STRING));
}

const json_t *asked(const json_t *object, const char *name)
{
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach((json_t *)object, key, value)
    {
        bool empty = json_is_null(value) || (json_is_string(value) && json_string_length(value) == 0)
                     || (json_is_array(value) && length_of(value) == 0);
        if (!empty && strcasecmp(key, name) == 0) {
            return value;
        }
    }
    return NULL;
}

static int64_t rounded(double value)
{
    return (int64_t)(value < 0 ? value - 0.5 : value + 0.5);
}

double as_number(const json_t *value)
{
    return json_is_string(value) ? strtod(json_string_value(value), NULL) : json_number_value(value);
}

const char *as_text(const json_t *value)
{
    if (!json_is_number(value)) {
        return json_is_string(value) ? json_string_value(value) : "";
    }
    json_int_t whole = json_is_real(value) ? rounded(json_real_value(value)) : json_integer_value(value);
    return job_format(&checker_job, "%" JSON_INTEGER_FORMAT, whole);
}

double asked_number(const json_t *object, const char *name, double fallback)
{
    const json_t *value = asked(object, name);
    return value ? as_number(value) : fallback;
}

int32_t asked_int(const json_t *object, const char *name, int32_t fallback)
{
    return (int32_t)rounded(asked_number(object, name, fallback));
}

bool asked_flag(const json_t *object, const char *name)
{
    const json_t *value = asked(object, name);
    return json_is_true(value) || strcasecmp(as_text(value), "true") == 0 || as_number(value) == 1;
}

const char *asked_text(const json_t *object, const char *name, const char *fallback)
{
    const json_t *value = asked(object, name);
    return value ? as_text(value) : fallback;
}

const char *in_lower_case(const char *text)
{
    static locale_t utf8;
    utf8 = utf8 ? utf8 : newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    text += strspn(text, " ");
    size_t size = strlen(text) + 1;
    wchar_t *letters = SCRATCH(wchar_t, size);
    char *lower = SCRATCH(char, 2 * size);
    locale_t before = uselocale(utf8);
    mbstowcs(letters, text, size);
    for (wchar_t *letter = letters; *letter; letter++) {
        *letter = (wchar_t)towlower((wint_t)*letter);
    }
    wcstombs(lower, letters, 2 * size);
    uselocale(before);
    for (size_t end = strlen(lower); end > 0 && lower[end - 1] == ' '; end--) {
        lower[end - 1] = '\0';
    }
    return lower;
}

const char *asked_word(const json_t *object, const char *name, const char *fallback)
{
    const json_t *value = asked(object, name);
    return value ? in_lower_case(as_text(value)) : fallback;
}

bool names_type(const json_t *room_types, const char *type)
{
    for (int32_t i = 0; i < length_of(room_types); i++) {
        if (same(in_lower_case(as_text(element(room_types, i))), type)) {
            return true;
        }
    }
    return false;
}

Range asked_range(const json_t *object, const char *min_name, const char *max_name)
{
    int32_t max = asked_int(object, max_name, NONE);
    int32_t min = asked_int(object, min_name, max == 0 ? 0 : 1);
    return (Range){min, max == NONE ? min : max};
}

bool asked_bounds_hold(const json_t *object, const char *min_name, const char *max_name, int32_t value)
{
    int32_t max = asked_int(object, max_name, NONE);
    return value >= asked_int(object, min_name, 0) && (max == NONE || value <= max);
}

NameIndex index_by_id(const json_t *list)
{
    NameIndex index = names_new(&checker_job, length_of(list));
    for (int32_t i = 0; i < length_of(list); i++) {
        names_add(&index, asked_text(element(list, i), "id", ""), i);
    }
    return index;
}
