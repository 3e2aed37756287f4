#include "codec/parser.h"

#include "base/limits.h"

#include <errno.h>
#include <stdlib.h>

enum { LOAD_FLAGS = JSON_REJECT_DUPLICATES | JSON_DECODE_ANY };

/* jansson's allocator takes no context. Between parser_start and parser_finish, this stands in for it. */
static _Thread_local Job *parsing_job;
static bool allocator_adopted;

static void *allocate(size_t size)
{
    return parsing_job ? job_take(parsing_job, 1, size) : malloc(size);
}

static void release(void *memory)
{
    if (!parsing_job) {
        free(memory);
    }
}

void parser_adopt_allocator(void)
{
    allocator_adopted = true;
    json_set_alloc_funcs(allocate, release);
}

void parser_start(Job *job)
{
    parsing_job = allocator_adopted ? job : NULL;
}

void parser_finish(json_t *root)
{
    if (!parsing_job) {
        json_decref(root);
    }
    parsing_job = NULL;
}

static int32_t count_bytes(const char *text, size_t length, char byte)
{
    int32_t count = 0;
    const char *end = text + length;
    for (const char *at = memchr(text, byte, length); at; at = memchr(at + 1, byte, (size_t)(end - at - 1))) {
        count++;
    }
    return count;
}

/* The length up to and with the first bracket that nests too deeply, or 0 if none does. */
static size_t too_deep_at(const char *text, size_t length)
{
    /* Most requests end here, which is several times cheaper than looking at each byte. */
    if (count_bytes(text, length, '[') + count_bytes(text, length, '{') <= LIMIT_JSON_DEPTH) {
        return 0;
    }
    int32_t depth = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '"') {
            for (i++; i < length && text[i] != '"'; i++) {
                i += text[i] == '\\';
            }
        } else if (text[i] == ']' || text[i] == '}') {
            depth--;
        } else if ((text[i] == '[' || text[i] == '{') && ++depth > LIMIT_JSON_DEPTH) {
            return i + 1;
        }
    }
    return 0;
}

typedef struct {
    const char *next, *end;
    bool saw_enomem;
} Feed;

/* One byte at a time, since jansson clears errno at every number. */
static size_t feed_byte(void *byte, size_t room, void *context)
{
    (void)room;
    Feed *feed = context;
    feed->saw_enomem |= errno == ENOMEM;
    if (feed->next == feed->end) {
        return 0;
    }
    *(char *)byte = *feed->next++;
    return 1;
}

/* jansson gives no reason when it cannot allocate a value, and blames a sound string that it cannot copy. */
static bool failed_for_memory(const char *text, const json_error_t *error)
{
    bool after_string = error->position > 0 && text[error->position - 1] == '"';
    return !error->text[0]
           || (after_string
               && (strstr(error->text, "invalid token") == error->text
                   || strstr(error->text, "string or '}' expected") == error->text));
}

/*
 * jansson drops a byte of a token unnoticed when its buffer cannot grow, and only errno shows it. A malloc
 * that succeeds may leave ENOMEM there too, so a second reading decides.
 */
static bool reads_the_same_again(const char *text, size_t length, const json_t *value,
                                 const json_error_t *error)
{
    json_error_t second_error;
    json_t *second = json_loadb(text, length, LOAD_FLAGS, &second_error);
    bool same = value ? json_equal(value, second) : !second && strcmp(error->text, second_error.text) == 0;
    json_decref(second);
    return same;
}

/* Unlike the arena, which leaves the job, the heap may return NULL to jansson. */
static json_t *load_from_heap(const char *text, size_t length, json_error_t *error, Job *job)
{
    Feed feed = {text, text + length, false};
    errno = 0;
    json_t *value = json_load_callback(feed_byte, &feed, LOAD_FLAGS, error);
    if ((!value && failed_for_memory(text, error))
        || (feed.saw_enomem && !reads_the_same_again(text, length, value, error))) {
        json_decref(value);
        job_abandon(job);
    }
    return value;
}

json_t *parser_load(const char *text, size_t length, json_error_t *error, Job *job)
{
    /* jansson recurses, so it sees nothing past the limit. It still finds any fault that comes earlier. */
    size_t cut = too_deep_at(text, length);
    length = cut ? cut : length;
    json_t *value =
        parsing_job ? json_loadb(text, length, LOAD_FLAGS, error) : load_from_heap(text, length, error, job);
    if (cut && json_error_code(error) == json_error_premature_end_of_input) {
        /* This is where json_error_code reads it. */
        error->text[JSON_ERROR_TEXT_LENGTH - 1] = json_error_stack_overflow;
    }
    return value;
}
