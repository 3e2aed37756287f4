#include "codec/document.h"

#include "codec/letters.h"
#include "codec/parser.h"
#include "codec/read.h"
#include "codec/syntax.h"

#include <errno.h>

enum { STEPS_PER_BYTE = 4 };

void document_init(void)
{
    json_object_seed(0);
}

void document_adopt_allocator(void)
{
    parser_adopt_allocator();
}

static bool is_blank(const char *text, size_t length)
{
    while (length > 0 && text[length - 1] && strchr(" \t\r\n", text[length - 1])) {
        length--;
    }
    return length == 0;
}

bool document_parse(Document *document, const char *body, size_t length, Job *job)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    parser_start(job);
    job_spend(job, STEPS_PER_BYTE * (int64_t)length);
    if (length >= strlen(byte_order_mark) && memcmp(body, byte_order_mark, strlen(byte_order_mark)) == 0) {
        body += strlen(byte_order_mark);
        length -= strlen(byte_order_mark);
    }
    if (is_blank(body, length)) {
        return true;
    }
    json_error_t error;
    document->root = parser_load(body, length, &error, job);
    if (!document->root) {
        return refuse_syntax(body, length, &error, job);
    }
    if (json_is_string(document->root)) {
        return job_fail(job, ERROR_WRONG_TYPE, "",
                        "The body is a JSON string, not an object. Was it turned into JSON twice?");
    }
    return json_is_object(document->root)
           || job_fail(job, ERROR_WRONG_TYPE, "", "The body must be a JSON object, such as {\"seed\": 42}.");
}

/* NULL unless the bytes are UTF-8 with no NUL. */
static const char *parameter_text(const char *bytes, size_t length, Job *job)
{
    job_spend(job, (int64_t)length);
    char *text = JOB_ZEROED(job, char, length + 1);
    if (length > 0) {
        memcpy(text, bytes, length);
    }
    errno = 0;
    json_t *checked = json_string(text);
    if (!checked && errno == ENOMEM) {
        job_abandon(job);
    }
    bool valid = checked && strlen(text) == length;
    json_decref(checked);
    return valid ? text : NULL;
}

bool document_add(Document *document, const Parameter *parameter, Job *job)
{
    const char *name = parameter_text(parameter->name, parameter->name_length, job);
    const char *value = parameter_text(parameter->value, parameter->value_length, job);
    if (!name || !value) {
        return job_fail(job, ERROR_INVALID_ENCODING, path_pointer(job, NULL, name),
                        "A parameter is not UTF-8, or holds a NUL. Encode text as UTF-8 before escaping it.");
    }
    if (!*name && !*value) {
        return true;
    }
    if (!parameter->value) {
        return job_fail(job, ERROR_WRONG_TYPE, path_pointer(job, NULL, name),
                        "%s has no value. Write name=value, as in omitTiles=true.", text_excerpt(job, name));
    }
    if (json_object_get(document->root, name)) {
        return refuse_repeated(NULL, name, job);
    }
    if (!document->root) {
        document->root = json_object();
    }
    if (json_object_set_new(document->root, name, json_string(value)) != 0) {
        job_abandon(job);
    }
    return true;
}

bool document_has(const Document *document, const char *name)
{
    json_t *root = document->root;
    for (void *member = json_object_iter(root); member; member = json_object_iter_next(root, member)) {
        if (same_but_for_case(json_object_iter_key(member), name)) {
            return true;
        }
    }
    return false;
}

bool document_read(const Document *document, const Schema *schema, void *value, Job *job)
{
    return read_object(document->root, schema, value, NULL, job);
}

void document_free(Document *document)
{
    parser_finish(document->root);
    document->root = NULL;
}

void document_keep(void)
{
    parser_finish(NULL);
}

void document_free_kept(Document *document, Job *job)
{
    parser_start(job);
    document_free(document);
}
