#include "command/console.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

static UINT own_code_page;

/* The console outlives the program, and belongs to the user's shell. */
static void restore_code_page(void)
{
    SetConsoleOutputCP(own_code_page);
}

static BOOL WINAPI restore_on_interrupt(DWORD event)
{
    (void)event;
    restore_code_page();
    return FALSE;
}

void console_start(void)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    own_code_page = GetConsoleOutputCP();
    if ((console_is_terminal(stdout) || console_is_terminal(stderr)) && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
        SetConsoleCtrlHandler(restore_on_interrupt, TRUE);
    }
}

/* The list and its paths last until the program ends. */
static bool append(StringList *list, const char *folder, size_t folder_length, const char *name)
{
    size_t size = folder_length + strlen(name) + 1;
    char *path = malloc(size);
    const char **longer = path ? realloc((void *)list->at, ((size_t)list->count + 1) * sizeof path) : NULL;
    if (!longer) {
        free(path);
        return false;
    }
    snprintf(path, size, "%.*s%s", (int)folder_length, folder, name);
    longer[list->count++] = path;
    list->at = longer;
    return true;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool append_matches(StringList *list, const char *pattern)
{
    size_t folder_length = strlen(pattern);
    while (folder_length > 0 && !strchr("/\\:", pattern[folder_length - 1])) {
        folder_length--;
    }
    WIN32_FIND_DATAA found;
    HANDLE search =
        strpbrk(pattern + folder_length, "*?") ? FindFirstFileA(pattern, &found) : INVALID_HANDLE_VALUE;
    if (search == INVALID_HANDLE_VALUE) {
        return true;
    }
    bool appended = true;
    do {
        if (found.cFileName[0] != '.' && !(found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)) {
            appended = append(list, pattern, folder_length, found.cFileName);
        }
    } while (appended && FindNextFileA(search, &found));
    FindClose(search);
    return appended;
}

/* As a shell does it: in the order of the names, and a pattern that matches nothing stays as it is. */
bool console_expand_wildcards(StringList *paths)
{
    StringList all = {0};
    for (int32_t i = 0; i < paths->count; i++) {
        int32_t first = all.count;
        if (!append_matches(&all, paths->at[i])
            || (all.count == first && !append(&all, "", 0, paths->at[i]))) {
            return false;
        }
        qsort((void *)(all.at + first), (size_t)(all.count - first), sizeof *all.at, compare_paths);
    }
    *paths = all;
    return true;
}

/* _isatty would count NUL as a terminal. */
bool console_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}
#else
#include <unistd.h>

void console_start(void)
{
}

bool console_expand_wildcards(StringList *paths)
{
    (void)paths;
    return true;
}

bool console_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}
#endif
