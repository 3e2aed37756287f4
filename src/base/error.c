#include "base/error.h"

const ErrorKind *error_kind(ErrorCode code)
{
    static const char bad_request[] = "Bad Request";
    static const char too_large[] = "Content Too Large";
    static const char unprocessable[] = "Unprocessable Content";
    static const char unavailable[] = "Service Unavailable";
    static const ErrorKind kinds[ERROR_CODE_COUNT] = {
        [ERROR_NONE] = {"", 200, "OK"},
        [ERROR_MALFORMED_JSON] = {"malformed_json", 400, bad_request},
        [ERROR_MALFORMED_REQUEST] = {"malformed_request", 400, bad_request},
        [ERROR_INVALID_ENCODING] = {"invalid_encoding", 400, bad_request},
        [ERROR_UNKNOWN_FIELD] = {"unknown_field", 400, bad_request},
        [ERROR_DUPLICATE_FIELD] = {"duplicate_field", 400, bad_request},
        [ERROR_MISSING_FIELD] = {"missing_field", 400, bad_request},
        [ERROR_UNUSABLE_FIELD] = {"unusable_field", 400, bad_request},
        [ERROR_WRONG_TYPE] = {"wrong_type", 400, bad_request},
        [ERROR_OUT_OF_RANGE] = {"out_of_range", 400, bad_request},
        [ERROR_INVALID_VALUE] = {"invalid_value", 400, bad_request},
        [ERROR_DUPLICATE_ID] = {"duplicate_id", 400, bad_request},
        [ERROR_UNKNOWN_ID] = {"unknown_id", 400, bad_request},
        [ERROR_CIRCULAR_TABLES] = {"circular_tables", 400, bad_request},
        [ERROR_INVALID_TEMPLATE] = {"invalid_template", 400, bad_request},
        [ERROR_UNAUTHORIZED] = {"unauthorized", 401, "Unauthorized"},
        [ERROR_NOT_FOUND] = {"not_found", 404, "Not Found"},
        [ERROR_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405, "Method Not Allowed"},
        [ERROR_BODY_TOO_LARGE] = {"body_too_large", 413, too_large},
        [ERROR_LIMIT_EXCEEDED] = {"limit_exceeded", 413, too_large},
        [ERROR_IMPOSSIBLE] = {"impossible", 422, unprocessable},
        [ERROR_SEARCH_EXHAUSTED] = {"search_exhausted", 422, unprocessable},
        [ERROR_INVALID_GRAPH] = {"invalid_graph", 422, unprocessable},
        [ERROR_ILLEGAL_FLIP] = {"illegal_flip", 422, unprocessable},
        [ERROR_ILLEGAL_MOVE] = {"illegal_move", 422, unprocessable},
        [ERROR_OVERLOADED] = {"overloaded", 503, unavailable},
        [ERROR_OUT_OF_MEMORY] = {"out_of_memory", 503, unavailable},
    };
    return &kinds[code];
}
