#include "base/spelling.h"

/* Two changed letters are over every allowance, since they turn min into max. */
enum { SLIP_COST = 2, CHANGE_COST = 3, TOO_FAR = 6 };
enum { SHORT_WORD = 3, LONG_WORD = 8 };

static const char *skip_separators(const char *text)
{
    return text + strspn(text, "_- ");
}

/* What follows the first letter, which may take several bytes. */
static const char *rest(const char *text)
{
    text += *text != '\0';
    while ((*text & 0xc0) == 0x80) {
        text++;
    }
    return skip_separators(text);
}

/* A number for the first letter, the same for both ASCII cases; 0 at the end. */
static uint32_t letter(const char *text)
{
    uint32_t bytes = (unsigned char)*text;
    while (bytes >= 0x80 && (*++text & 0xc0) == 0x80) {
        bytes = bytes << 8 | (unsigned char)*text;
    }
    return bytes >= 'A' && bytes <= 'Z' ? bytes - 'A' + 'a' : bytes;
}

static int32_t count_letters(const char *text)
{
    int32_t count = 0;
    for (; *text && count < LONG_WORD; text = rest(text)) {
        count++;
    }
    return count;
}

static bool is_ending(const char *text, const char *ending)
{
    for (; *ending && letter(text) == letter(ending); ending++) {
        text = rest(text);
    }
    return !*text && !*ending;
}

static bool is_plural_ending(const char *one, const char *many)
{
    return *one ? is_ending(one, "y") && is_ending(many, "ies")
                : is_ending(many, "s") || is_ending(many, "es");
}

/* The least cost of turning one word into the other; above `allowance` if it is not within it. */
static int32_t distance(const char *a, const char *b, int32_t allowance, bool at_start)
{
    if (allowance < 0) {
        return TOO_FAR;
    }
    for (; *a && letter(a) == letter(b); at_start = false) {
        a = rest(a);
        b = rest(b);
    }
    if (!*a && !*b) {
        return 0;
    }
    if (is_plural_ending(a, b) || is_plural_ending(b, a)) {
        return SLIP_COST;
    }
    int32_t after_slip = allowance - SLIP_COST;
    int32_t least = min32(distance(rest(a), b, after_slip, false), distance(a, rest(b), after_slip, false));
    if (letter(a) == letter(rest(b)) && letter(b) == letter(rest(a))) {
        least = min32(least, distance(rest(rest(a)), rest(rest(b)), after_slip, false));
    }
    /* Another first letter makes another word: height is no attempt at weight. */
    int32_t changed = at_start ? TOO_FAR : distance(rest(a), rest(b), allowance - CHANGE_COST, false);
    return min32(SLIP_COST + least, CHANGE_COST + changed);
}

void spelling_consider(Spelling *spelling, const char *known)
{
    const char *a = skip_separators(spelling->typed);
    const char *b = skip_separators(known);
    int32_t letters = max32(count_letters(a), count_letters(b));
    int32_t allowance = letters >= LONG_WORD    ? SLIP_COST + CHANGE_COST
                        : letters >= SHORT_WORD ? CHANGE_COST
                                                : 0;
    int32_t cost = distance(a, b, allowance, true);
    if (cost <= allowance && (!spelling->meant || cost < spelling->cost)) {
        spelling->meant = known;
        spelling->cost = cost;
    }
}

const char *spelling_hint(const Spelling *spelling, Job *job)
{
    return spelling->meant ? job_format(job, " Did you mean \"%s\"?", spelling->meant) : "";
}
