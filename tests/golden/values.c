#include "golden/values.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

/* Each text goes in with its NUL, so that neighbours cannot run together. */
static void add_text(crypto_hash_sha256_state *state, const char *text)
{
    crypto_hash_sha256_update(state, (const unsigned char *)text, strlen(text) + 1);
}

static void add_value(crypto_hash_sha256_state *state, const json_t *value, const json_t *fields);

static void add_members(crypto_hash_sha256_state *state, const json_t *object, const json_t *fields)
{
    for (size_t i = 0; i < json_array_size(fields); i++) {
        json_t *field = json_array_get(fields, i);
        void *nested = json_object_iter(field);
        const char *name = nested ? json_object_iter_key(nested) : json_string_value(field);
        add_value(state, json_object_get(object, name), json_object_iter_value(nested));
    }
}

static void add_value(crypto_hash_sha256_state *state, const json_t *value, const json_t *fields)
{
    if (json_is_object(value)) {
        add_members(state, value, fields);
    } else if (json_is_array(value)) {
        add_text(state, "[");
        for (size_t i = 0; i < json_array_size(value); i++) {
            add_value(state, json_array_get(value, i), fields);
        }
        add_text(state, "]");
    } else if (json_is_string(value)) {
        add_text(state, "\"");
        add_text(state, json_string_value(value));
    } else if (json_is_number(value)) {
        char digits[64];
        snprintf(digits, sizeof digits, "%.6f", json_number_value(value));
        add_text(state, digits);
    } else {
        add_text(state, json_is_true(value) ? "true" : json_is_false(value) ? "false" : "missing");
    }
}

ValueHash hash_values(const json_t *reply, const json_t *fields)
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    add_value(&state, reply, fields);
    unsigned char digest[crypto_hash_sha256_BYTES];
    crypto_hash_sha256_final(&state, digest);
    ValueHash hash;
    sodium_bin2hex(hash.hex, sizeof hash.hex, digest, VALUE_HASH_BYTES);
    return hash;
}
