#include "codec/games.h"
#include "codec/put.h"
#include "codec/replies.h"

void write_run_start(Buffer *out, const RunSpec *spec)
{
    buffer_commit(out, put_text(start_reply(out, spec->shared.seed, spec->shared.version), ",\"floors\":["));
}

void write_run_floor(Buffer *out, const RunFloor *floor, bool is_first)
{
    buffer_commit(out, start_element(out, !is_first));
    write_unclosed_dungeon(out, floor->spec, floor->dungeon);
    Mark exit = floor->dungeon->exit.room == NONE ? (Mark){NONE, {NONE, NONE}} : floor->dungeon->exit;
    char *cursor = put_number(buffer_reserve(out, RECORD_BYTES), ",\"exit\":{\"room\":", exit.room);
    cursor = put_number(put_number(cursor, ",\"x\":", exit.tile.x), ",\"y\":", exit.tile.y);
    cursor =
        put_number(put_number(cursor, "},\"originX\":", floor->origin.x), ",\"originY\":", floor->origin.y);
    buffer_commit(out, put_text(cursor, "}"));
}

void write_run_end(Buffer *out)
{
    buffer_text(out, "]}");
}

static char *put_mean(char *cursor, Mean mean)
{
    char fraction[NUMBER_BYTES];
    size_t length = (size_t)(put_decimal(fraction, mean.fraction) - fraction);
    return put_bytes(put_int(cursor, mean.whole), fraction + 1, length - 1);
}

static void write_metric(Buffer *out, char *cursor, const char *name, const Histogram *histogram)
{
    int32_t count = histogram->count;
    cursor =
        put_number(put_name(cursor, "{\"metric\":", name), ",\"min\":", count ? histogram->bars[0].value : 0);
    cursor = put_number(cursor, ",\"max\":", count ? histogram->bars[count - 1].value : 0);
    cursor = put_mean(put_text(cursor, ",\"mean\":"), histogram_mean(histogram));
    buffer_commit(out, put_text(cursor, ",\"histogram\":["));
    for (int32_t i = 0; i < count; i++) {
        cursor = put_number(start_element(out, i), "{\"value\":", histogram->bars[i].value);
        buffer_commit(out, put_text(put_number(cursor, ",\"count\":", histogram->bars[i].count), "}"));
    }
    buffer_text(out, "]}");
}

void write_survey(Buffer *out, const Survey *survey)
{
    buffer_printf(out, "{\"version\":%d,\"count\":%d,\"met\":%d,\"refusals\":[",
                  survey->spec->dungeon.version, survey->spec->count, survey->met);
    for (int32_t code = 0, written = 0; code < ERROR_CODE_COUNT; code++) {
        Refusals refusals = survey->refusals[code];
        if (refusals.count) {
            buffer_printf(out, "%s{\"code\":\"%s\",\"count\":%d,\"seed\":\"%d\"}", written++ ? "," : "",
                          error_kind((ErrorCode)code)->name, refusals.count, refusals.seed);
        }
    }
    buffer_text(out, "],\"metrics\":[");
    for (int32_t i = 0; i < survey->metrics.count; i++) {
        write_metric(out, start_element(out, i), survey->metrics.at[i], &survey->histograms[i]);
    }
    buffer_printf(out, "],\"matches\":%d,\"seeds\":[", survey->matches);
    for (int32_t i = 0; i < survey->seeds.count; i++) {
        buffer_commit(out, put_text(put_number(start_element(out, i), "\"", survey->seeds.at[i]), "\""));
    }
    buffer_text(out, "]}");
}
