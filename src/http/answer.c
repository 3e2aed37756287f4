#include "http/answer.h"

#include "http/cors.h"

#include <libdeflate.h>
#include <sodium.h>

/* A smaller reply fits one packet anyway. A larger one would keep a worker past the end of a drain. */
enum { LEAST_COMPRESSED_BYTES = 1 << 10, MOST_COMPRESSED_BYTES = 32 << 20 };

static const char content_security_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self'";

/* The tag depends on the bytes alone, so replicas and releases agree on it exactly when they should. */
static void set_etag(Answer *answer)
{
    static const unsigned char key[crypto_shorthash_siphashx24_KEYBYTES] = {0};
    unsigned char hash[crypto_shorthash_siphashx24_BYTES];
    crypto_shorthash_siphashx24(hash, (const unsigned char *)answer->bytes, answer->length, key);
    sodium_bin2hex(answer->etag + 1, sizeof answer->etag - 1, hash, sizeof hash);
    answer->etag[0] = answer->etag[1 + 2 * sizeof hash] = '"';
}

/*
 * The revision tells one edit from another, so a checksum is enough to tell releases apart. Hashing a level
 * would add a fifth to the cost of making it.
 */
static void set_preset_etag(Answer *answer)
{
    uint32_t sum = libdeflate_crc32(0, answer->bytes, answer->length);
    unsigned char bytes[] = {(unsigned char)(sum >> 24), (unsigned char)(sum >> 16),
                             (unsigned char)(sum >> 8), (unsigned char)sum};
    char *digits = put_bytes(put_text(answer->etag, "\""), answer->revision, REVISION_DIGITS);
    sodium_bin2hex(digits, 2 * sizeof bytes + 1, bytes, sizeof bytes);
    digits[2 * sizeof bytes] = '"';
}

static Answer untagged_answer(const Reply *reply)
{
    return (Answer){.status = reply->status,
                    .content_type = reply->content_type,
                    .bytes = reply->body,
                    .length = reply->length,
                    .free_bytes = reply_free_body};
}

Answer answer_from_reply(const Reply *reply, const Head *head)
{
    Answer answer = untagged_answer(reply);
    if (reply->repeatable && head_only_reads(head)) {
        set_etag(&answer);
    }
    return answer;
}

Answer answer_from_asset(const Asset *asset)
{
    Answer answer = {.status = 200,
                     .content_type = asset->content_type,
                     .bytes = (const char *)asset->bytes,
                     .length = asset->length};
    set_etag(&answer);
    return answer;
}

Answer answer_from_preset(const Reply *reply, const NamedPreset *named, bool is_pinned)
{
    Answer answer = untagged_answer(reply);
    answer.may_change = !is_pinned;
    if (reply->status == 200) {
        memcpy(answer.revision, named->revision, sizeof answer.revision);
    }
    if (reply->repeatable) {
        set_preset_etag(&answer);
    }
    return answer;
}

bool answer_with_preset_list(const PresetSet *set, Answer *answer)
{
    char *list = preset_set_list(set);
    if (!list) {
        return false;
    }
    *answer = (Answer){.status = 200,
                       .content_type = JSON_TYPE,
                       .bytes = list,
                       .length = strlen(list),
                       .free_bytes = free,
                       .may_change = true};
    set_etag(answer);
    return true;
}

bool answer_is_worth_compressing(const Answer *answer)
{
    return answer->status == 200 && answer->length >= LEAST_COMPRESSED_BYTES
           && answer->length <= MOST_COMPRESSED_BYTES && strcmp(answer->content_type, "image/png") != 0;
}

void answer_compress(Answer *answer, Compressor *compressor)
{
    Answer plain = *answer;
    size_t length = 0;
    char *packed = gzip_compress(compressor, plain.bytes, plain.length, &length);
    if (!packed) {
        return;
    }
    answer->bytes = packed;
    answer->length = length;
    answer->free_bytes = free;
    answer->is_gzipped = true;
    /* Weak, since another version of libdeflate may pack the same level into other bytes. */
    if (*plain.etag) {
        char *end = put_bytes(put_text(answer->etag, "W/"), plain.etag, strlen(plain.etag) - strlen("\""));
        *put_text(end, "-gzip\"") = '\0';
    }
    answer_free(&plain);
}

void answer_free(Answer *answer)
{
    if (answer->free_bytes) {
        answer->free_bytes((void *)answer->bytes);
    }
    *answer = (Answer){0};
}

/* The quotes delimit a tag, so a search covers lists and weak tags too. */
static bool client_has(const Answer *answer, const Head *head)
{
    const char *tags = head->if_none_match;
    return *answer->etag && tags && (strstr(tags, strchr(answer->etag, '"')) || strcmp(tags, "*") == 0);
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static void add_content_headers(struct MHD_Response *response, const char *type)
{
    MHD_add_response_header(response, "Content-Type", type);
    if (strstr(type, "json")) {
        return; /* no browser renders JSON as a page */
    }
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    if (starts_with(type, "text/html") || strstr(type, "xml")) {
        MHD_add_response_header(response, "Content-Security-Policy", content_security_policy);
    }
}

static const char *cache_policy(const Answer *answer, const Head *head, const Site *site)
{
    bool is_private = site->api_keys->count > 0;
    if (head->endpoint == ENDPOINT_ASSET) {
        return "no-cache";
    }
    if (answer->may_change) {
        return is_private ? "private, no-cache" : "public, no-cache";
    }
    /* A day and not forever: values never change, but a release may add a field. */
    return is_private ? "private, max-age=86400" : "public, max-age=86400";
}

static void add_cache_headers(struct MHD_Response *response, const Answer *answer, const Head *head,
                              const Site *site)
{
    if (!*answer->etag) {
        MHD_add_response_header(response, "Cache-Control", "no-store");
        return;
    }
    MHD_add_response_header(response, "Cache-Control", cache_policy(answer, head, site));
    MHD_add_response_header(response, "ETag", answer->etag);
    if (cors_varies(site->cors_origins)) {
        MHD_add_response_header(response, "Vary", site->compresses ? "Origin, Accept-Encoding" : "Origin");
    } else if (site->compresses) {
        MHD_add_response_header(response, "Vary", "Accept-Encoding");
    }
}

static void add_cors_headers(struct MHD_Response *response, const Head *head, const Site *site)
{
    const char *origin = cors_allowed_origin(site->cors_origins, head->origin);
    if (!origin) {
        return;
    }
    MHD_add_response_header(response, "Access-Control-Allow-Origin", origin);
    MHD_add_response_header(response, "Access-Control-Expose-Headers",
                            head->endpoint == ENDPOINT_PRESET ? "ETag, Retry-After, Preset-Revision"
                                                              : "ETag, Retry-After");
    if (head->method == METHOD_OPTIONS) {
        MHD_add_response_header(response, "Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS");
        MHD_add_response_header(response, "Access-Control-Allow-Headers",
                                head->requested_headers ? head->requested_headers
                                                        : "Authorization, Content-Type, If-None-Match");
        MHD_add_response_header(response, "Access-Control-Max-Age", "86400");
    }
}

static void add_status_headers(struct MHD_Response *response, int status, Endpoint endpoint)
{
    if (status == 401) {
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer realm=\"dungeond\"");
    } else if (status == 503) {
        MHD_add_response_header(response, "Retry-After", "1");
    } else if ((status == 405 || status == 204) && endpoint != ENDPOINT_UNKNOWN) {
        MHD_add_response_header(response, "Allow", endpoint_methods(endpoint));
    }
}

bool answer_send(Answer *answer, const Head *head, const Site *site, struct MHD_Connection *connection,
                 bool last)
{
    struct MHD_Response *response =
        MHD_create_response_from_buffer(answer->length, (void *)answer->bytes, MHD_RESPMEM_PERSISTENT);
    if (!response) {
        return false;
    }
    if (client_has(answer, head)) {
        answer->status = 304; /* the library leaves the bytes out, as it does for HEAD */
    }
    if (answer->content_type) {
        add_content_headers(response, answer->content_type);
    }
    if (answer->is_gzipped && answer->status != 304) {
        MHD_add_response_header(response, "Content-Encoding", "gzip");
    }
    add_cache_headers(response, answer, head, site);
    if (*answer->revision) {
        MHD_add_response_header(response, "Preset-Revision", answer->revision);
    }
    add_status_headers(response, answer->status, head->endpoint);
    /* Only browsers need these, but a cache may hand its copy to one. */
    if (head->origin || *answer->etag) {
        add_cors_headers(response, head, site);
    }
    if (last) {
        MHD_add_response_header(response, "Connection", "close");
    }
    bool queued = MHD_queue_response(connection, (unsigned)answer->status, response) == MHD_YES;
    MHD_destroy_response(response);
    return queued;
}
