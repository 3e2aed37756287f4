#include "codec/fields.h"

#include "base/names.h"

bool check_order(int32_t low, int32_t high, const char *low_name, const char *high_name, const Path *path,
                 Job *job)
{
    return high == NONE || low <= high
           || job_fail(job, ERROR_OUT_OF_RANGE, path_pointer(job, path, high_name),
                       "%s must be at least %s, which is %d, not %d.", high_name, low_name, low, high);
}

bool check_unique(const void *elements, int32_t count, size_t size, const char *list, const char *member,
                  Job *job)
{
    if (count < 2) {
        return true;
    }
    NameIndex names = names_new(job, count);
    for (int32_t i = 0; i < count; i++) {
        const char *name = *(const char *const *)((const char *)elements + (size_t)i * size);
        int32_t first = names_add(&names, name, i);
        if (first != i) {
            return job_fail(job, ERROR_DUPLICATE_ID, job_format(job, "/%s/%d/%s", list, i, member),
                            "The %s \"%s\" is used already by /%s/%d. Give each its own.", member, name, list,
                            first);
        }
    }
    return true;
}

bool settle_version(const Schema *schema, const void *value, int32_t *version, const char *newer,
                    const Path *path, Job *job)
{
    if (*version == NEWEST_VERSION) {
        return true;
    }
    newer = newer ? newer : schema_find_newer(schema, value, FIRST_VERSION, path, job);
    if (*version == NONE) {
        *version = newer ? NEWEST_VERSION : FIRST_VERSION;
        return true;
    }
    return !newer
           || job_fail(
               job, ERROR_UNUSABLE_FIELD, newer,
               "%s asks for something that version 1 does not have. Set version to 2, or leave it out.",
               strrchr(newer, '/') + 1);
}
