/* A survey as text, at most 80 columns wide but for long names. */
#include "render/printable.h"
#include "render/run/render_run.h"

#include <inttypes.h>

enum { MOST_ROWS = 16, BAR_COLUMNS = 40, SEEDS_PER_LINE = 10 };

/* Values from `first` on, `span` to a row. All of them lie a multiple of `stride` apart. */
typedef struct {
    int64_t first, span, stride;
    int32_t counts[MOST_ROWS];
    int32_t count, tallest;
} Rows;

/* A map's width grows by whole rooms. Rows that ignored this would show gaps and peaks that are not there. */
static int64_t stride_of(const Histogram *histogram)
{
    int64_t stride = 0;
    for (int32_t i = 1; i < histogram->count; i++) {
        for (int64_t gap = histogram->bars[i].value - histogram->bars[i - 1].value; gap;) {
            int64_t rest = stride % gap;
            stride = gap;
            gap = rest;
        }
    }
    return stride ? stride : 1;
}

/* A row spans 1, 2 or 5 times a power of ten strides. */
static Rows rows_of(const Histogram *histogram)
{
    int64_t min = histogram->bars[0].value;
    int64_t max = histogram->bars[histogram->count - 1].value;
    int64_t stride = stride_of(histogram);
    int64_t offset = min % stride;
    Rows rows = {.span = stride, .stride = stride, .tallest = 1};
    for (int32_t step = 0; max / rows.span - min / rows.span >= MOST_ROWS; step++) {
        rows.span = step % 3 == 1 ? rows.span / 2 * 5 : rows.span * 2;
    }
    rows.first = min - min % rows.span + offset;
    rows.count = (int32_t)((max - rows.first) / rows.span) + 1;
    for (const Bar *bar = histogram->bars; bar < histogram->bars + histogram->count; bar++) {
        int32_t *count = &rows.counts[(bar->value - rows.first) / rows.span];
        *count += bar->count;
        rows.tallest = max32(rows.tallest, *count);
    }
    return rows;
}

static const char *row_label(const Rows *rows, int32_t row, Job *job)
{
    int64_t low = rows->first + row * rows->span;
    int64_t high = low + rows->span - rows->stride;
    return low == high ? job_format(job, "%" PRId64, low)
                       : job_format(job, "%" PRId64 "-%" PRId64, low, high);
}

static const char *percent(int32_t part, int32_t whole, Job *job)
{
    int32_t tenths = (int32_t)(((int64_t)part * 1000 + whole / 2) / whole);
    return job_format(job, "%d.%d%%", tenths / 10, tenths % 10);
}

static void write_histogram(Buffer *out, const char *name, const Histogram *histogram, int32_t met)
{
    static const char bar[BAR_COLUMNS + 1] = "########################################";
    Job *job = out->job;
    int64_t min = histogram->bars[0].value;
    if (histogram->count == 1) {
        buffer_printf(out, "\n%s: always %" PRId64 "\n", name, min);
        return;
    }
    Mean mean = histogram_mean(histogram);
    int32_t hundredths = (int32_t)((mean.fraction + 5000) / 10000);
    buffer_printf(out, "\n%s: %" PRId64 " to %" PRId64 ", mean %" PRId64 ".%02d\n", name, min,
                  histogram->bars[histogram->count - 1].value, mean.whole + hundredths / 100,
                  hundredths % 100);
    Rows rows = rows_of(histogram);
    int label_width = (int)strlen(row_label(&rows, rows.count - 1, job));
    int count_width = (int)strlen(job_format(job, "%d", rows.tallest));
    for (int32_t i = 0; i < rows.count; i++) {
        int32_t length = (rows.counts[i] * BAR_COLUMNS + rows.tallest - 1) / rows.tallest;
        buffer_printf(out, "  %*s  %*d  %6s%s%.*s\n", label_width, row_label(&rows, i, job), count_width,
                      rows.counts[i], percent(rows.counts[i], met, job), length ? "  " : "", length, bar);
    }
}

static void write_matches(const Survey *survey, Buffer *out)
{
    buffer_printf(out, "\n%d of the seeds (%s) meet every condition%s", survey->matches,
                  percent(survey->matches, survey->spec->count, out->job), survey->seeds.count ? ":" : "");
    for (int32_t i = 0; i < survey->seeds.count; i++) {
        buffer_printf(out, "%s %d", i % SEEDS_PER_LINE ? "" : "\n ", survey->seeds.at[i]);
    }
    buffer_text(out, survey->seeds.count && survey->seeds.count < survey->matches ? " ...\n" : "\n");
}

void render_survey_text(const Survey *survey, Buffer *out)
{
    const SurveySpec *spec = survey->spec;
    buffer_printf(out, "Seeds %d to %d, version %d: %d of %d met\n", spec->first_seed,
                  spec->first_seed + spec->count - 1, spec->dungeon.version, survey->met, spec->count);
    for (int32_t code = 0; code < ERROR_CODE_COUNT; code++) {
        if (survey->refusals[code].count) {
            buffer_printf(out, "%d refused as %s, such as seed %d\n", survey->refusals[code].count,
                          error_kind((ErrorCode)code)->name, survey->refusals[code].seed);
        }
    }
    for (int32_t i = 0; survey->met && i < survey->metrics.count; i++) {
        ArenaMark mark = job_mark(out->job);
        write_histogram(out, printable(out->job, survey->metrics.at[i], ANY_COLUMNS).text,
                        &survey->histograms[i], survey->met);
        job_release(out->job, mark);
    }
    if (spec->where.count) {
        write_matches(survey, out);
    }
}
