#include "daemon/process.h"

#include "daemon/complain.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static Inbox stop_requests, reload_requests;

void process_reserve_standard_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);
        }
    }
}

static void on_signal(int number)
{
    int interrupted_errno = errno;
    if (number == SIGHUP) {
        inbox_post(&reload_requests, &(Message){.kind = MESSAGE_RELOAD});
    } else {
        inbox_post(&stop_requests, &(Message){.kind = MESSAGE_DRAIN});
    }
    errno = interrupted_errno;
}

static void handle(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* A handler must not wait, and a full pipe has said all that one more message would. */
static bool open_for_signals(Inbox *inbox)
{
    if (!inbox_open(inbox)) {
        return complain("cannot open a pipe: %s", strerror(errno));
    }
    fcntl(inbox->write_end, F_SETFL, O_NONBLOCK);
    return true;
}

int process_watch_stop_signals(void)
{
    if (!open_for_signals(&stop_requests)) {
        return -1;
    }
    handle(SIGPIPE, SIG_IGN, 0);
    handle(SIGTERM, on_signal, 0);
    handle(SIGINT, on_signal, (int)SA_RESETHAND); /* a second Ctrl-C does not wait */
    return stop_requests.read_end;
}

const Inbox *process_watch_reload_signal(void)
{
    if (!open_for_signals(&reload_requests)) {
        return NULL;
    }
    handle(SIGHUP, on_signal, 0);
    return &reload_requests;
}

int32_t process_allow_files(int32_t wanted)
{
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    if (files.rlim_cur < (rlim_t)wanted) {
        files.rlim_cur = files.rlim_max < (rlim_t)wanted ? files.rlim_max : (rlim_t)wanted;
        setrlimit(RLIMIT_NOFILE, &files);
        getrlimit(RLIMIT_NOFILE, &files);
    }
    return files.rlim_cur < (rlim_t)wanted ? (int32_t)files.rlim_cur : wanted;
}

/* Left alone, glibc raises both thresholds to the largest block freed so far, and keeps that much per thread.
 */
void process_tune_allocator(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
#endif
}

void process_trim_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
