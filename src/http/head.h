/* What a request says before its body. The strings belong to libmicrohttpd, and last as long as the request.
 */
#ifndef HTTP_HEAD_H
#define HTTP_HEAD_H

#include "http/endpoints.h"
#include "http/gzip.h"
#include "http/query.h"

#include <microhttpd.h>

typedef struct {
    Endpoint endpoint;
    Resource resource;
    Query query;
    Method method;
    size_t bytes; /* of the request line and the headers */
    const char *origin, *authorization, *if_none_match, *requested_headers; /* NULL if absent */
    Codings codings;
    uint64_t content_length;
    bool chunked;
    bool unclear_length; /* a proxy in front might see the body end elsewhere */
    bool expects_continue;
} Head;

void head_read_headers(Head *head, struct MHD_Connection *connection);

/* Whether the method is GET or HEAD. */
static inline bool head_only_reads(const Head *head)
{
    return head->method == METHOD_GET || head->method == METHOD_HEAD;
}

#endif
