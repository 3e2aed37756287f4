#include "presets/folder.h"

#include "base/crypto.h"
#include "base/limits.h"
#include "codec/letters.h"
#include "service/preset.h"

#include <dirent.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#define SUFFIX ".json"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

typedef struct {
    const char *folder;
    const FolderReader *reader;
    FolderStatus status;
    char *path;       /* of the file at hand */
    const char *file; /* its name */
    char *text;       /* its bytes */
    size_t kept_bytes;
} Reading;

PRINTF_LIKE(3) static bool report(Reading *reading, FolderStatus status, const char *format, ...)
{
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    reading->reader->report(reading->reader->context, reading->file, message);
    reading->status = status > reading->status ? status : reading->status;
    return false;
}

static bool report_errno(Reading *reading)
{
    return report(reading, FOLDER_UNREADABLE, "cannot be read: %s", strerror(errno));
}

static void report_warning(void *context, const Warning *warning)
{
    report(context, FOLDER_READ, "warning: %s%s%s: %s", warning->code, *warning->pointer ? " at " : "",
           warning->pointer, warning->detail);
}

static bool ends_with(const char *name, const char *suffix)
{
    return strlen(name) >= strlen(suffix) && same_but_for_case(name + strlen(name) - strlen(suffix), suffix);
}

/* Editors, macOS and Kubernetes leave hidden files, and a schema may lie beside the files that name it. */
static bool is_meant_as_preset(const char *file)
{
    return *file != '.' && ends_with(file, SUFFIX) && !ends_with(file, ".schema" SUFFIX);
}

static void add_name(Reading *reading, PresetSet *set)
{
    size_t length = strspn(reading->file, NAME_CHARACTERS);
    if (length > LIMIT_PRESET_NAME_BYTES || strcmp(reading->file + length, SUFFIX) != 0) {
        report(reading, FOLDER_REFUSED,
               "a preset's name is 1 to %d of a-z, A-Z, 0-9, - and _, and then " SUFFIX " in lower case",
               LIMIT_PRESET_NAME_BYTES);
    } else {
        memcpy(set->at[set->count++].name, reading->file, length);
    }
}

static bool list_names(Reading *reading, PresetSet *set)
{
    DIR *folder = opendir(reading->folder);
    if (!folder) {
        return report_errno(reading);
    }
    int32_t files = 0;
    errno = 0;
    for (const struct dirent *entry; (entry = readdir(folder)); errno = 0) {
        if (is_meant_as_preset(entry->d_name) && ++files <= LIMIT_PRESETS) {
            reading->file = entry->d_name;
            add_name(reading, set);
        }
    }
    reading->file = "";
    bool is_listed = errno == 0 || report_errno(reading);
    closedir(folder);
    preset_set_sort(set);
    return is_listed
           && (files <= LIMIT_PRESETS
               || report(reading, FOLDER_REFUSED, "has %d presets, and the presets limit is %d", files,
                         LIMIT_PRESETS));
}

static bool read_text(Reading *reading, size_t *length)
{
    struct stat facts;
    if (stat(reading->path, &facts) != 0) {
        return report_errno(reading);
    }
    /* Opening a named pipe would wait for ever. */
    if (!S_ISREG(facts.st_mode)) {
        return report(reading, FOLDER_UNREADABLE, "is not a regular file");
    }
    FILE *stream = fopen(reading->path, "rb");
    if (!stream) {
        return report_errno(reading);
    }
    /* One byte over the limit is enough for the service to refuse it. */
    *length = fread(reading->text, 1, LIMIT_BODY_BYTES + 1, stream);
    reading->text[*length] = '\0';
    bool is_read = !ferror(stream) || report_errno(reading);
    fclose(stream);
    return is_read;
}

static void set_revision(NamedPreset *named, const char *text)
{
    unsigned char digest[CRYPTO_KEY_BYTES];
    crypto_sha256(text, digest);
    for (size_t i = 0; i < REVISION_DIGITS / 2; i++) {
        snprintf(named->revision + 2 * i, 3, "%02x", digest[i]);
    }
}

static void read_preset(Reading *reading, NamedPreset *named)
{
    size_t length = 0;
    if (!read_text(reading, &length)) {
        return;
    }
    named->preset = calloc(1, sizeof *named->preset);
    if (!named->preset) {
        report_errno(reading);
        return;
    }
    named->preset->job.supervisor = reading->reader->supervisor;
    Terminal terminal = {.listener = report_warning, .context = reading};
    Reply problem;
    if (!service_load_preset(named->preset, reading->text, length, terminal, &problem)) {
        report(reading, problem.status == 503 ? FOLDER_UNREADABLE : FOLDER_REFUSED, "%.*s",
               (int)problem.length - 1, problem.body);
        reply_free(&problem);
    }
    reading->kept_bytes += named->preset->job.arena.reserved;
    set_revision(named, reading->text);
}

static bool is_called_off(Reading *reading)
{
    const Supervisor *supervisor = &reading->reader->supervisor;
    bool says_stop = supervisor->says_stop && supervisor->says_stop(supervisor->context);
    reading->status = says_stop ? FOLDER_UNREADABLE : reading->status;
    return says_stop;
}

static void read_presets(Reading *reading, PresetSet *set, size_t path_bytes)
{
    for (int32_t i = 0; i < set->count && !is_called_off(reading); i++) {
        snprintf(reading->path, path_bytes, "%s/%s" SUFFIX, reading->folder, set->at[i].name);
        reading->file = reading->path + strlen(reading->folder) + strlen("/");
        read_preset(reading, &set->at[i]);
        if (reading->kept_bytes > LIMIT_PRESETS_MEMORY_BYTES) {
            report(reading, FOLDER_REFUSED, "takes the presets over the memory limit of %d MiB for them all",
                   LIMIT_PRESETS_MEMORY_BYTES >> 20);
            return;
        }
    }
}

FolderStatus folder_read(const char *path, const FolderReader *reader, PresetSet *out)
{
    size_t path_bytes = strlen(path) + LIMIT_PRESET_NAME_BYTES + sizeof "/" SUFFIX;
    char *file_path = malloc(path_bytes);
    char *text = malloc(LIMIT_BODY_BYTES + 2);
    Reading reading = {.folder = path, .reader = reader, .path = file_path, .file = "", .text = text};
    *out = (PresetSet){calloc(LIMIT_PRESETS, sizeof(NamedPreset)), 0};
    if (!file_path || !text || !out->at) {
        report_errno(&reading);
    } else if (list_names(&reading, out)) {
        read_presets(&reading, out, path_bytes);
    }
    free(file_path);
    free(text);
    if (reading.status != FOLDER_READ) {
        preset_set_free(out);
    }
    return reading.status;
}
