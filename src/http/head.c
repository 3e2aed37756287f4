#include "http/head.h"

#include <stdlib.h>
#include <strings.h>

typedef struct {
    Head *head;
    int32_t length_headers;
} HeaderReader;

static inline bool is_named(const char *name, size_t length, const char *wanted)
{
    return length == strlen(wanted) && strcasecmp(name, wanted) == 0;
}

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *name, size_t length,
                                   const char *value, size_t value_length)
{
    (void)kind;
    HeaderReader *reader = context;
    Head *head = reader->head;
    value = value ? value : "";
    if (is_named(name, length, "Content-Length")) {
        head->content_length = strtoull(value, NULL, 10);
        reader->length_headers++;
    } else if (is_named(name, length, "Transfer-Encoding")) {
        head->chunked = is_named(value, value_length, "chunked");
        head->unclear_length |= !head->chunked;
        reader->length_headers++;
    } else if (is_named(name, length, "Expect")) {
        head->expects_continue = true;
    } else if (is_named(name, length, "Accept-Encoding")) {
        codings_read(&head->codings, value);
    } else if (is_named(name, length, "Origin")) {
        head->origin = value;
    } else if (is_named(name, length, "Authorization")) {
        head->authorization = value;
    } else if (is_named(name, length, "If-None-Match")) {
        head->if_none_match = value;
    } else if (is_named(name, length, "Access-Control-Request-Headers")) {
        head->requested_headers = value;
    }
    return MHD_YES;
}

void head_read_headers(Head *head, struct MHD_Connection *connection)
{
    HeaderReader reader = {head, 0};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, read_header, &reader);
    head->unclear_length |= reader.length_headers > 1;
    head->bytes = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
}
