/* Answers one request without a daemon, imports rooms for one, or checks a folder of presets. */
#include "base/limits.h"
#include "command/arguments.h"
#include "command/console.h"
#include "command/crew.h"
#include "import/import.h"
#include "presets/folder.h"
#include "service/preset.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum { EXIT_DONE, EXIT_REFUSED, EXIT_USAGE, EXIT_NOT_MET, EXIT_SYSTEM } ExitStatus;

static const char help[] = "Usage: dungeongen [OPERATION] [FILE] [--FIELD VALUE]...\n"
                           "       dungeongen import FILE...\n"
                           "       dungeongen presets FOLDER\n"
                           "Prints what dungeond would answer to a request, without a daemon.\n"
                           "\n"
                           "  OPERATION        dungeon (the default), run, survey, placements, loot, deck,\n"
                           "                   deck/replay, deck/play or graph/validate\n"
                           "  FILE             the JSON request, or - for standard input. With neither a\n"
                           "                   file nor a field, a piped request is read too\n"
                           "  --FIELD VALUE    a scalar field that the file does not have, such as\n"
                           "                   --seed a, --rooms 12, --room-width 9 or --omit-tiles\n"
                           "  --format FORMAT  for a dungeon or a run: json (the default), text, svg,\n"
                           "                   tiled or tmx. For a survey: text (the default) or json\n"
                           "  --threads N      for a survey; by default, one for each core\n"
                           "  --help           print this text\n"
                           "  --version        print the release\n"
                           "\n"
                           "import turns rooms that were drawn in Tiled (.tmx, .tmj) or in text into the\n"
                           "legend and templates of a request. What it cannot use goes to standard error.\n"
                           "\n"
                           "presets checks a folder as dungeond --presets would, and prints the name, kind\n"
                           "and revision of each preset. Every bad file is named on standard error.\n"
                           "\n"
                           "Examples:\n"
                           "  dungeongen --seed a --rooms 12 --format text\n"
                           "  dungeongen dungeon request.json --floor 3 > floor3.json\n"
                           "  dungeongen survey survey.json --count 100000\n"
                           "  dungeongen import *.tmx | dungeongen - --layout templates --format text\n"
                           "\n"
                           "Exit status: 0 done, 1 bad request, 2 bad command line, 3 the request cannot be\n"
                           "met, 4 a file or memory failed. A refusal goes to standard error as JSON.\n";

/* A user's text may hold control characters, which must not reach the terminal. */
static void print_plainly(const char *text)
{
    for (; *text; text++) {
        fputc(iscntrl((unsigned char)*text) ? '?' : *text, stderr);
    }
}

static void start_complaint(const char *culprit)
{
    fputs("dungeongen: \"", stderr);
    print_plainly(culprit);
    fputs("\" ", stderr);
}

static void print_warning(void *context, const Warning *warning)
{
    (void)context;
    fprintf(stderr, "dungeongen: warning: %s at %s: ", warning->code, warning->pointer);
    print_plainly(warning->detail);
    fputc('\n', stderr);
}

static ExitStatus usage_error(const char *culprit, const char *complaint)
{
    start_complaint(culprit);
    fprintf(stderr, "%s. See dungeongen --help.\n", complaint);
    return EXIT_USAGE;
}

static ExitStatus read_error(const Arguments *arguments, const char *path, int cause)
{
    if (cause == ENOENT && !arguments->operation_named && !strchr(path, '.')) {
        return usage_error(path, "is neither an operation nor a file");
    }
    start_complaint(path);
    fprintf(stderr, "cannot be read: %s\n", strerror(cause));
    return EXIT_SYSTEM;
}

static ExitStatus read_body(const Arguments *arguments, Request *request)
{
    /* One byte over the largest limit is enough for the service to refuse it. */
    static char body[LIMIT_PLAY_BODY_BYTES + 1];

    /* With fields in flags, standard input is left alone: it may belong to the script that calls us. */
    if (!arguments->file && (arguments_set_fields(arguments) || console_is_terminal(stdin))) {
        return EXIT_DONE;
    }
    const char *path = arguments->file ? arguments->file : "-";
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!stream) {
        return read_error(arguments, path, errno);
    }
    request->body = body;
    request->body_length = fread(body, 1, sizeof body, stream);
    ExitStatus status = ferror(stream) ? read_error(arguments, path, errno) : EXIT_DONE;
    fclose(stream);
    return status;
}

static ExitStatus print(const char *bytes, size_t length)
{
    if (fwrite(bytes, 1, length, stdout) != length || fflush(stdout) != 0) {
        perror("dungeongen: standard output");
        return EXIT_SYSTEM;
    }
    return EXIT_DONE;
}

static ExitStatus print_reply(const Reply *reply)
{
    if (reply->status == 200) {
        return print(reply->body, reply->length);
    }
    fwrite(reply->body, 1, reply->length, stderr);
    if (reply->status == 422) {
        return EXIT_NOT_MET;
    }
    return reply->status >= 500 ? EXIT_SYSTEM : EXIT_REFUSED;
}

static ExitStatus answer(const Arguments *arguments)
{
    Request request = {.operation = arguments->operation,
                       .parameters = {arguments->flags, arguments->flag_count}};
    ExitStatus status = read_body(arguments, &request);
    if (status != EXIT_DONE) {
        return status;
    }
    Job job = {0};
    Crew crew = crew_new(arguments->threads);
    Reply reply = service_call_from(&job, &request, (Terminal){.listener = print_warning, .crew = &crew});
    crew_end_progress();
    job_free(&job);
    status = print_reply(&reply);
    reply_free(&reply);
    return status;
}

static void print_import_message(const char *message)
{
    fputs("dungeongen: ", stderr);
    print_plainly(message);
    fputc('\n', stderr);
}

static ExitStatus import(StringList files)
{
    if (!console_expand_wildcards(&files)) {
        perror("dungeongen");
        return EXIT_SYSTEM;
    }
    Imported imported = import_rooms(files, print_import_message);
    if (imported.status != IMPORT_DONE) {
        return imported.status == IMPORT_REFUSED ? EXIT_REFUSED : EXIT_SYSTEM;
    }
    ExitStatus status = print(imported.json, imported.length);
    free(imported.json);
    return status;
}

static void print_preset_message(void *folder, const char *file, const char *message)
{
    fputs("dungeongen: ", stderr);
    print_plainly(folder);
    fputs(*file ? "/" : "", stderr);
    print_plainly(file);
    fputs(": ", stderr);
    print_plainly(message);
    fputc('\n', stderr);
}

static ExitStatus check_presets(const char *folder)
{
    PresetSet set;
    FolderReader reader = {.report = print_preset_message, .context = (void *)folder};
    FolderStatus status = folder_read(folder, &reader, &set);
    if (status != FOLDER_READ) {
        return status == FOLDER_REFUSED ? EXIT_REFUSED : EXIT_SYSTEM;
    }
    /* A check that passes on the wrong folder would be worse than none. */
    if (set.count == 0) {
        reader.report(reader.context, "", "has no presets, which are files named NAME.json");
    }
    ExitStatus printed = set.count == 0 ? EXIT_REFUSED : EXIT_DONE;
    for (int32_t i = 0; i < set.count && printed == EXIT_DONE; i++) {
        const NamedPreset *named = &set.at[i];
        char line[sizeof named->name + sizeof " dungeon \n" + sizeof named->revision];
        snprintf(line, sizeof line, "%s %s %s\n", named->name, operation_name(named->preset->operation),
                 named->revision);
        printed = print(line, strlen(line));
    }
    preset_set_free(&set);
    return printed;
}

int main(int argc, char **argv)
{
    static const char release[] = "dungeongen " PACKAGE_VERSION "\n";
    console_start();
    Arguments arguments;
    if (!arguments_parse(argc > 0 ? argv + 1 : argv, &arguments)) {
        return usage_error(arguments.culprit, arguments.complaint);
    }
    if (!service_init()) {
        fputs("dungeongen: libsodium cannot start\n", stderr);
        return EXIT_SYSTEM;
    }
    service_adopt_json_allocator();
    switch (arguments.action) {
    case ACTION_IMPORT:
        return import(arguments.room_files);
    case ACTION_PRESETS:
        return check_presets(arguments.folder);
    case ACTION_HELP:
        return print(help, strlen(help));
    case ACTION_VERSION:
        return print(release, strlen(release));
    default:
        return answer(&arguments);
    }
}
