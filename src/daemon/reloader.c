#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for realpath */
#include "daemon/reloader.h"

#include "daemon/complain.h"
#include "presets/folder.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_READINGS = 20 };

typedef struct {
    Reloader *reloader;
    char place[PATH_MAX]; /* where the folder's links led when the reading began */
} Reading;

/*
 * Kubernetes writes each version of a ConfigMap to a new folder, and points the link ..data at it. The links
 * beside that one come and go later, one by one. Other tools swap a link that is the folder itself.
 */
static void find_place(const char *folder, char place[PATH_MAX])
{
    char data[PATH_MAX];
    snprintf(data, sizeof data, "%s/..data", folder);
    if (!realpath(data, place) && !realpath(folder, place)) {
        snprintf(place, PATH_MAX, "%s", folder);
    }
}

/* Then the old version may be half deleted. */
static bool has_moved(const Reading *reading)
{
    char place[PATH_MAX];
    find_place(reading->reloader->folder, place);
    return strcmp(place, reading->place) != 0;
}

static bool is_stopping(void *reloader)
{
    return atomic_load(&((Reloader *)reloader)->stopping);
}

static void report(void *context, const char *file, const char *message)
{
    const Reading *reading = context;
    if (!has_moved(reading) && !is_stopping(reading->reloader)) {
        complain("%s%s%s: %s", reading->reloader->folder, *file ? "/" : "", file, message);
    }
}

static bool read_one_version(Reloader *reloader, PresetSet *set)
{
    for (int32_t i = 0; i < MOST_READINGS; i++) {
        Reading reading = {.reloader = reloader};
        find_place(reloader->folder, reading.place);
        FolderStatus status =
            folder_read(reading.place, &(FolderReader){report, &reading, {is_stopping, reloader}}, set);
        if (!has_moved(&reading)) {
            return status == FOLDER_READ;
        }
        preset_set_free(set);
    }
    return complain("%s: was swapped during each of %d readings", reloader->folder, MOST_READINGS);
}

/* Returns how many presets there are now, or NONE if nothing has changed. */
static int32_t load(Reloader *reloader)
{
    PresetSet set = {0};
    if (reloader->folder && !read_one_version(reloader, &set)) {
        return NONE;
    }
    if (!shelf_publish(reloader->shelf, set)) {
        complain("out of memory");
        return NONE;
    }
    counter_add(&reloader->counters.presets, set.count - counter_value(&reloader->counters.presets));
    return set.count;
}

static void reload(Reloader *reloader)
{
    if (!reloader->folder) {
        complain("SIGHUP reloads presets, and --presets was not given");
        return;
    }
    int32_t count = load(reloader);
    if (count == NONE) {
        complain("presets not reloaded: those from before stay in use");
    } else {
        fprintf(stderr, "dungeond: presets reloaded: %d in use\n", count);
    }
    counter_add(count == NONE ? &reloader->counters.refused : &reloader->counters.done, 1);
}

static void *run(void *context)
{
    Reloader *reloader = context;
    /* Signals that came during a reload are all met by the next. */
    for (Message messages[INBOX_BATCH]; !is_stopping(reloader);) {
        if (inbox_take(reloader->requests, messages) > 0 && !is_stopping(reloader)) {
            reload(reloader);
        }
    }
    return NULL;
}

bool reloader_start(Reloader *reloader)
{
    if (load(reloader) == NONE) {
        return false;
    }
    int error = pthread_create(&reloader->thread, NULL, run, reloader);
    return !error || complain("cannot start the thread for reloads: %s", strerror(error));
}

void reloader_stop(Reloader *reloader)
{
    atomic_store(&reloader->stopping, true);
    inbox_post(reloader->requests, &(Message){.kind = MESSAGE_DRAIN});
    pthread_join(reloader->thread, NULL);
}
