#include "import/importer.h"

#include <stdarg.h>
#include <stdio.h>

enum { MESSAGE_BYTES = 1024 };

/* An import has no JSON Pointers, so the error's pointer holds this mark once its place is known. */
static const char placed[] = "placed";

bool import_refuse(Importer *importer, const char *format, ...)
{
    char cause[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return job_fail(importer->job, ERROR_INVALID_TEMPLATE, placed, "%s: %s", importer->place, cause);
}

bool import_adopt_error(Importer *importer)
{
    Error *error = &importer->job->error;
    if (strcmp(error->pointer, placed) == 0) {
        return false;
    }
    error->code = ERROR_NONE;
    return import_refuse(importer, "%s", error->detail);
}

void import_report(Importer *importer)
{
    if (import_is_sound(importer)) {
        return;
    }
    import_adopt_error(importer);
    importer->listener(importer->job->error.detail);
    importer->job->error.code = ERROR_NONE;
    importer->status = importer->status == IMPORT_DONE ? IMPORT_REFUSED : importer->status;
}

void import_warn(Importer *importer, const char *format, ...)
{
    size_t given = json_object_size(importer->warnings);
    if (given == LIMIT_IMPORT_WARNINGS) {
        import_refuse(importer, "There are more warnings than the limit of %d. Mend those above.",
                      LIMIT_IMPORT_WARNINGS);
    }
    if (!import_is_sound(importer)) {
        return;
    }
    char cause[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    const char *message = job_format(importer->job, "%s: warning: %s", importer->place, cause);
    json_object_set_new_nocheck(importer->warnings, message, json_true());
    if (json_object_size(importer->warnings) > given) {
        importer->listener(message);
    }
}

bool import_size_room(Importer *importer, ImportedRoom *room, int32_t width, int32_t height)
{
    if (width > LIMIT_DRAWING_SIDE || height > LIMIT_DRAWING_SIDE) {
        return import_refuse(importer, "The room is %d by %d tiles, and the limit is %d by %d.", width,
                             height, LIMIT_DRAWING_SIDE, LIMIT_DRAWING_SIDE);
    }
    if (++importer->room_count > LIMIT_TEMPLATES) {
        return import_refuse(importer, "This room is over the templates limit of %d.", LIMIT_TEMPLATES);
    }
    importer->tile_count += width * height;
    if (importer->tile_count > LIMIT_BODY_BYTES) {
        return import_refuse(importer, "With this room, the rows pass the body size limit of %d bytes.",
                             LIMIT_BODY_BYTES);
    }
    room->width = width;
    room->height = height;
    room->tiles = JOB_ZEROED(importer->job, const Meaning *, width *height);
    return true;
}
