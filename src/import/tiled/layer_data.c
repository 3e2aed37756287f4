#include "import/tiled/layer_data.h"

#include "base/base64.h"
#include "codec/letters.h"
#include "import/tiled/values.h"

#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

enum { GID_BYTES = 4, ZLIB_OR_GZIP = MAX_WBITS + 32 };

static bool check_count(Importer *importer, size_t found, int32_t count)
{
    return found == (size_t)count
           || import_refuse(importer, "The data has %zu tiles, and the width and height call for %d.", found,
                            count);
}

static bool decode_array(Importer *importer, const json_t *data, int32_t count, int32_t *gids)
{
    check_count(importer, json_array_size(data), count);
    for (int32_t i = 0; i < count && import_is_sound(importer); i++) {
        gids[i] = tiled_gid(importer, json_array_get(data, (size_t)i));
    }
    return import_is_sound(importer);
}

static bool decode_csv(Importer *importer, const char *text, int32_t count, int32_t *gids)
{
    static const char separators[] = ", \t\r\n";
    size_t found = 0;
    for (text += strspn(text, separators); *text; text += strspn(text, separators), found++) {
        size_t length = strcspn(text, separators);
        unsigned long long gid = strtoull(text, NULL, 10);
        if (strspn(text, "0123456789") != length || gid > UINT32_MAX) {
            return import_refuse(
                importer, "\"%s\" in the data is not the number of a tile.",
                text_excerpt(importer->job, job_format(importer->job, "%.*s", (int)length, text)));
        }
        if (found < (size_t)count) {
            gids[found] = (int32_t)(gid & GID_MASK);
        }
        text += length;
    }
    return check_count(importer, found, count);
}

/* Makes no more bytes than the tiles need, whatever the data would grow to. */
static const unsigned char *inflated(Importer *importer, const unsigned char *bytes, size_t *length,
                                     int32_t count)
{
    uInt room = (uInt)count * GID_BYTES + 1;
    unsigned char *out = JOB_ARRAY(importer->job, unsigned char, room);
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)*length, .next_out = out, .avail_out = room};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) {
        job_abandon(importer->job);
    }
    int status = inflate(&stream, Z_FINISH);
    if (stream.avail_out == 0) {
        import_refuse(importer, "The data has more than the %d tiles that the width and height call for.",
                      count);
    } else if (status != Z_STREAM_END) {
        import_refuse(importer, "The compressed data is damaged: %s.",
                      stream.msg ? stream.msg : "it ends early");
    }
    *length = room - stream.avail_out;
    inflateEnd(&stream);
    return import_is_sound(importer) ? out : NULL;
}

static bool decode_base64(Importer *importer, const char *text, const char *compression, int32_t count,
                          int32_t *gids)
{
    if (*compression && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0) {
        return import_refuse(
            importer,
            "The compression \"%s\" is not read. In Map Properties, set Tile Layer Format to "
            "CSV, zlib or gzip.",
            text_excerpt(importer->job, compression));
    }
    size_t length = 0;
    const unsigned char *bytes = base64_decode(importer->job, text, &length);
    if (!bytes) {
        return import_refuse(importer, "The data is not valid base64.");
    }
    bytes = *compression ? inflated(importer, bytes, &length, count) : bytes;
    if (bytes && length % GID_BYTES != 0) {
        return import_refuse(importer, "The data ends in the middle of a tile.");
    }
    if (!bytes || !check_count(importer, length / GID_BYTES, count)) {
        return false;
    }
    for (int32_t i = 0; i < count; i++, bytes += GID_BYTES) {
        gids[i] = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (bytes[3] & GID_MASK >> 24) << 24;
    }
    return true;
}

bool layer_data_decode(Importer *importer, const json_t *layer, const json_t *data, int32_t count,
                       int32_t *gids)
{
    const char *encoding = tiled_text(layer, "encoding");
    const char *text = json_string_value(data);
    if (!text) {
        return decode_array(importer, data, count, gids);
    }
    if (strcmp(encoding, "base64") == 0) {
        ArenaMark scratch = job_mark(importer->job);
        bool decoded = decode_base64(importer, text, tiled_text(layer, "compression"), count, gids);
        job_release(importer->job, scratch);
        return decoded;
    }
    if (*encoding && strcmp(encoding, "csv") != 0) {
        return import_refuse(importer, "The encoding \"%s\" is neither csv nor base64.",
                             text_excerpt(importer->job, encoding));
    }
    return decode_csv(importer, text, count, gids);
}
