#include "base/base64.h"

#include <sodium.h>

const unsigned char *base64_decode(Job *job, const char *text, size_t *length)
{
    size_t most = strlen(text);
    job_spend(job, (int64_t)most);
    unsigned char *bytes = JOB_ARRAY(job, unsigned char, most);
    int failed =
        sodium_base642bin(bytes, most, text, most, " \t\r\n", length, NULL, sodium_base64_VARIANT_ORIGINAL);
    return failed ? NULL : bytes;
}
