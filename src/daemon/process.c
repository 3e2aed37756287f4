#include "daemon/process.h"

#include "daemon/complain.h"
#include "daemon/inbox.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static Inbox stop_requests;

void process_reserve_standard_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);
        }
    }
}

static void on_stop_signal(int number)
{
    (void)number;
    int interrupted_errno = errno;
    inbox_post(&stop_requests, &(Message){.kind = MESSAGE_DRAIN});
    errno = interrupted_errno;
}

static void handle(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

int process_watch_stop_signals(void)
{
    if (!inbox_open(&stop_requests)) {
        complain("cannot open a pipe: %s", strerror(errno));
        return -1;
    }
    fcntl(stop_requests.write_end, F_SETFL, O_NONBLOCK);
    handle(SIGPIPE, SIG_IGN, 0);
    handle(SIGTERM, on_stop_signal, 0);
    handle(SIGINT, on_stop_signal, (int)SA_RESETHAND); /* a second Ctrl-C does not wait */
    return stop_requests.read_end;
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
