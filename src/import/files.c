#include "import/files.h"

#include "codec/letters.h"
#include "codec/parser.h"
#include "import/tiled/xml.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

typedef enum { SYNTAX_TEXT, SYNTAX_XML, SYNTAX_JSON } Syntax;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *base_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') {
        name--;
    }
    return name;
}

const char *file_stem(Job *job, const char *path)
{
    const char *name = strcmp(path, "-") == 0 ? "room" : base_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? job_format(job, "%.*s", (int)(dot - name), name) : name;
}

/* What a file starts with counts for more than its name, since a pipe has none. */
static Syntax syntax_of(const char *path, const char *bytes)
{
    static const struct {
        const char *start, *extension;
        Syntax syntax;
    } signs[] = {
        {"<?xml", ".tmx", SYNTAX_XML},    {"<map", ".xml", SYNTAX_XML}, {"<tileset", ".tsx", SYNTAX_XML},
        {"<template", ".tx", SYNTAX_XML}, {"{\"", ".tmj", SYNTAX_JSON}, {"[{\"", ".json", SYNTAX_JSON},
        {"{}", ".tsj", SYNTAX_JSON},
    };
    char start[16] = "";
    for (size_t length = 0; *bytes && length + 1 < sizeof start; bytes++) {
        if (!strchr(" \t\r\n", *bytes)) {
            start[length++] = *bytes;
        }
    }
    const char *extension = strrchr(base_name(path), '.');
    Syntax by_name = SYNTAX_TEXT;
    for (int32_t i = 0; i < COUNT_OF(signs); i++) {
        if (starts_with(start, signs[i].start)) {
            return signs[i].syntax;
        }
        by_name = extension && same_but_for_case(extension, signs[i].extension) ? signs[i].syntax : by_name;
    }
    return by_name;
}

static bool parse_json(Importer *importer, const char *bytes, size_t length, RoomFile *out)
{
    json_error_t error;
    out->document = parser_load(bytes, length, &error, importer->job);
    if (!out->document && json_error_code(&error) == json_error_stack_overflow) {
        return import_refuse(importer, "The JSON passes the nesting limit of %d at line %d.",
                             LIMIT_JSON_DEPTH, error.line);
    }
    return out->document
           || import_refuse(importer, "This is not valid JSON at line %d, column %d: %s.", error.line,
                            error.column, error.text);
}

static bool parse(Importer *importer, const char *bytes, size_t length, RoomFile *out)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (starts_with(bytes, byte_order_mark)) {
        bytes += strlen(byte_order_mark);
        length -= strlen(byte_order_mark);
    }
    Syntax syntax = syntax_of(out->path, bytes);
    if (syntax == SYNTAX_XML) {
        out->document = tiled_parse_xml(importer, bytes, length);
        return out->document != NULL;
    }
    if (starts_with(bytes, "\xff\xfe") || starts_with(bytes, "\xfe\xff")) {
        return import_refuse(importer, "This is UTF-16. Save it as UTF-8.");
    }
    if (memchr(bytes, '\0', length)) {
        return import_refuse(importer, "This holds a NUL byte, so it is neither UTF-8 text nor a Tiled map.");
    }
    if (syntax == SYNTAX_JSON) {
        return parse_json(importer, bytes, length, out);
    }
    out->text = memcpy(JOB_ARRAY(importer->job, char, length + 1), bytes, length + 1);
    return true;
}

static bool refuse_unreadable(Importer *importer, int cause)
{
    importer->status = IMPORT_SYSTEM_FAILED;
    return import_refuse(importer, "This cannot be read: %s.", strerror(cause));
}

bool file_read(Importer *importer, const char *path, RoomFile *out)
{
    *out = (RoomFile){.path = path};
    if (!importer->file_buffer) {
        importer->file_buffer = JOB_ARRAY(importer->job, char, LIMIT_IMPORT_FILE_BYTES + 1);
    }
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!stream) {
        /* Windows calls a name invalid if it is a pattern, which here is one that matched nothing. */
        return refuse_unreadable(importer, errno == EINVAL ? ENOENT : errno);
    }
    size_t length = fread(importer->file_buffer, 1, LIMIT_IMPORT_FILE_BYTES + 1, stream);
    int cause = ferror(stream) ? errno : 0;
    if (stream != stdin) {
        fclose(stream);
    }
    if (cause) {
        return refuse_unreadable(importer, cause);
    }
    if (length > LIMIT_IMPORT_FILE_BYTES) {
        return import_refuse(importer, "This is larger than the file size limit of %d bytes.",
                             LIMIT_IMPORT_FILE_BYTES);
    }
    job_spend(importer->job, (int64_t)length);
    importer->file_buffer[length] = '\0';
    return parse(importer, importer->file_buffer, length, out);
}

static const char *linked_path(Job *job, const char *from, const char *link)
{
    bool is_absolute = link[0] == '/' || (link[0] && link[1] == ':');
    int folder_length = (int)(base_name(from) - from);
    if (is_absolute || folder_length == 0) {
        return strcmp(link, "-") == 0 ? "./-" : link;
    }
    return job_format(job, "%.*s%s", folder_length, from, link);
}

bool file_read_linked(Importer *importer, const char *from, const char *link, RoomFile *out)
{
    if (strstr(link, "://") || strspn(link, "/\\") >= 2) {
        return import_refuse(importer, "This is on a network, and only local files are read. Copy it here.");
    }
    const char *path = linked_path(importer->job, from, link);
    *out = (RoomFile){.path = path, .document = json_object_get(importer->linked_files, path)};
    if (out->document) {
        return true;
    }
    /* A map must not be able to make the command wait on a pipe or a device. */
    struct stat status;
    if (stat(path, &status) != 0) {
        return import_refuse(importer, "%s cannot be read: %s.", path, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return import_refuse(importer, "%s is not a regular file.", path);
    }
    if (!file_read(importer, path, out)) {
        return false;
    }
    if (!json_is_object(out->document)) {
        return import_refuse(importer, "This is not a file of Tiled's.");
    }
    json_object_set_new_nocheck(importer->linked_files, path, out->document);
    return true;
}
