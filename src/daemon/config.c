#include "daemon/config.h"

#include "daemon/complain.h"
#include "http/cors.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

/* An action is a switch that has no variable. */
typedef enum { OPTION_NUMBER, OPTION_TEXT, OPTION_SWITCH, OPTION_ACTION } OptionKind;

typedef struct {
    const char *flag;
    const char *placeholder;
    OptionKind kind;
    size_t offset;
    const char *fallback;
    int32_t min, max;
    const char *help;
} Option;

enum { MOST_DEFAULT_THREADS = 8, VARIABLE_BYTES = 40 };

#define AT(member) offsetof(Config, member)

static const Option options[] = {
    {"--bind", "ADDRESS", OPTION_TEXT, AT(bind), "127.0.0.1", 0, 0, "IPv4 or IPv6 address to listen on"},
    {"--port", "N", OPTION_NUMBER, AT(port), "8080", 0, 65535, "port to listen on; 0 takes a free one"},
    {"--threads", "N", OPTION_NUMBER, AT(threads), NULL, 1, 128,
     "I/O threads, and as many workers (default: CPUs, up to 8)"},
    {"--queue", "N", OPTION_NUMBER, AT(queue), "64", 0, 100000, "large requests that may wait for a worker"},
    {"--max-connections", "N", OPTION_NUMBER, AT(max_connections), "8192", 1, 1000000,
     "open connections; one more closes the stalest"},
    {"--buffer-mib", "N", OPTION_NUMBER, AT(buffer_mib), "256", 1, 1000000,
     "MiB for bodies and replies in transit"},
    {"--timeout", "SECONDS", OPTION_NUMBER, AT(timeout_seconds), "30", 1, 86400,
     "time to idle, to send a request, or to read a reply"},
    {"--drain-seconds", "N", OPTION_NUMBER, AT(drain_seconds), "8", 0, 86400,
     "time to finish requests at a stop; the rest get a 503"},
    {"--presets", "FOLDER", OPTION_TEXT, AT(presets_folder), NULL, 0, 0,
     "serve each NAME.json at /presets/NAME; SIGHUP reloads"},
    {"--presets-only", "", OPTION_SWITCH, AT(presets_only), NULL, 0, 0, "generate nothing but those presets"},
    {"--compress", "", OPTION_SWITCH, AT(compress), NULL, 0, 0, "gzip replies for clients that accept it"},
    {"--cors-origins", "LIST", OPTION_TEXT, AT(cors_origins), "*", 0, 0,
     "origins with commas between, or *, or none"},
    {"--api-keys", "FILE", OPTION_TEXT, AT(api_keys_file), NULL, 0, 0,
     "require a bearer key from FILE, which has one on each line"},
    {"--tls-cert", "FILE", OPTION_TEXT, AT(tls_cert_file), NULL, 0, 0, "serve HTTPS with this PEM chain"},
    {"--tls-key", "FILE", OPTION_TEXT, AT(tls_key_file), NULL, 0, 0, "the PEM key of that certificate"},
    {"--access-log", "", OPTION_SWITCH, AT(access_log), NULL, 0, 0,
     "write a line of JSON for each reply to standard output"},
    {"--health-check", "", OPTION_ACTION, AT(health_check), NULL, 0, 0,
     "exit 0 if a daemon with these settings answers"},
    {"--help", "", OPTION_ACTION, AT(help), NULL, 0, 0, "print this text"},
    {"--version", "", OPTION_ACTION, AT(version), NULL, 0, 0, "print the version"},
};

static bool read_number(const Option *option, const char *source, const char *text, int32_t *number)
{
    char *end = NULL;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < option->min || value > option->max) {
        return complain("%s must be a whole number from %d to %d, not \"%s\"", source, option->min,
                        option->max, text);
    }
    *number = (int32_t)value;
    return true;
}

static bool read_switch(const char *source, const char *text, bool *on)
{
    *on = strcasecmp(text, "true") == 0 || strcmp(text, "1") == 0;
    return *on || strcasecmp(text, "false") == 0 || strcmp(text, "0") == 0
           || complain("%s must be true, false, 1 or 0, not \"%s\"", source, text);
}

/* `source` is the flag or variable that gave the text. */
static bool set_option(Config *config, const Option *option, const char *source, const char *text)
{
    void *member = (char *)config + option->offset;
    switch (option->kind) {
    case OPTION_NUMBER:
        return read_number(option, source, text, member);
    case OPTION_TEXT:
        *(const char **)member = text;
        return true;
    default:
        return read_switch(source, text, member);
    }
}

static bool set_from_environment(Config *config, const Option *option)
{
    char variable[VARIABLE_BYTES];
    snprintf(variable, sizeof variable, "DUNGEOND_%s", option->flag + strlen("--"));
    for (char *at = variable; *at; at++) {
        *at = (char)(*at == '-' ? '_' : toupper(*at));
    }
    const char *text = option->kind == OPTION_ACTION ? NULL : getenv(variable);
    if (!text || !*text) {
        text = option->fallback;
    }
    return !text || set_option(config, option, variable, text);
}

static int32_t find_option(const char *flag, size_t length)
{
    for (int32_t i = 0; i < COUNT_OF(options); i++) {
        if (strlen(options[i].flag) == length && memcmp(options[i].flag, flag, length) == 0) {
            return i;
        }
    }
    return NONE;
}

/* Takes "--flag value" and "--flag=value". */
static bool read_flags(Config *config, int argc, char **argv, bool given[])
{
    for (int i = 1; i < argc; i++) {
        int length = (int)strcspn(argv[i], "=");
        int32_t index = find_option(argv[i], (size_t)length);
        if (index == NONE) {
            return complain("unknown option \"%.*s\"; see dungeond --help", length, argv[i]);
        }
        const Option *option = &options[index];
        const char *text = "true";
        if (argv[i][length]) {
            text = argv[i] + length + 1;
        } else if (*option->placeholder) {
            text = i + 1 < argc ? argv[++i] : "";
        }
        if (!*text) {
            return complain("%s needs a value; see dungeond --help", option->flag);
        }
        if (!set_option(config, option, option->flag, text)) {
            return false;
        }
        given[index] = true;
    }
    return true;
}

bool config_read(Config *config, int argc, char **argv)
{
    int32_t cpus = (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
    *config = (Config){.threads = min32(max32(cpus, 1), MOST_DEFAULT_THREADS)};
    bool given[COUNT_OF(options)] = {false};
    if (!read_flags(config, argc, argv, given)) {
        return false;
    }
    if (config->help || config->version) {
        return true;
    }
    for (int32_t i = 0; i < COUNT_OF(options); i++) {
        if (!given[i] && !set_from_environment(config, &options[i])) {
            return false;
        }
    }
    if (!config->tls_cert_file != !config->tls_key_file) {
        return complain("--tls-cert and --tls-key must be given together");
    }
    if (config->presets_only && !config->presets_folder) {
        return complain("--presets-only needs --presets");
    }
    return cors_setting_is_valid(config->cors_origins)
           || complain("--cors-origins must be *, none, or origins without a path such as "
                       "https://a.example,http://localhost:3000, not \"%s\"",
                       config->cors_origins);
}

void config_print_help(void)
{
    puts("Usage: dungeond [OPTION]...\nServes dungeons, loot and decks over HTTP.\n");
    for (const Option *option = options; option < options + COUNT_OF(options); option++) {
        printf("  %s %-*s %s", option->flag, 20 - (int)strlen(option->flag), option->placeholder,
               option->help);
        if (option->fallback) {
            printf(" (default: %s)", option->fallback);
        }
        putchar('\n');
    }
    puts("\nEach setting also has a variable, such as DUNGEOND_MAX_CONNECTIONS. A flag wins over it.");
}
