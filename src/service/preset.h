/* A dungeon or run request without a seed, read and prepared once for all the calls that then use it. */
#ifndef SERVICE_PRESET_H
#define SERVICE_PRESET_H

#include "codec/document.h"
#include "generate/generate.h"
#include "run/run.h"
#include "service/request.h"

typedef struct {
    FloorRange floors;
    PreparedDungeon prepared;
    Budget cost;
} PreparedFloors;

/* Nothing changes it after preset_read, so threads can share it. It points into itself, and cannot move. */
struct Preset {
    Job job; /* holds its memory */
    Document document;
    Operation operation; /* a dungeon or a run */
    DungeonSpec dungeon;
    RunSpec run;
    WarningList run_warnings;
    Budget reading_cost;
    LIST(PreparedFloors) preparations; /* a floor that has none is prepared by each call */
    WarningList refused_floors;        /* of a dungeon, whose other floors may be of use */
};

/* Fills a preset that is all zero but for its job's supervisor. On false, the error is in that job. */
bool preset_read(Preset *preset, const char *body, size_t length);

/* Also after a failed preset_read. */
void preset_free(Preset *preset);

/*
 * One call's use of a preset. The job pays for the work that it is spared, so that a preset meets the limits
 * exactly when posting it would. A job with a smaller budget pays only once `credit` is used up.
 */
typedef struct PresetUse {
    const Preset *preset;
    Budget credit;
    size_t charged_bytes;
} PresetUse;

PresetUse preset_use(const Preset *preset, Budget budget);

/* The DungeonSpec or RunSpec, with the seed and floor that `query` gives. NULL on an error. */
void *preset_request(PresetUse *use, const Document *query, Job *job);

/* Stands for dungeon_prepare, or in a run for dungeon_prepare_unwarned. */
bool preset_prepare(PresetUse *use, const DungeonSpec *spec, Job *job, PreparedDungeon *out);

#endif
