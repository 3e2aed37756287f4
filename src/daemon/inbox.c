#include "daemon/inbox.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

_Static_assert(sizeof(Message) <= _POSIX_PIPE_BUF, "a pipe must never split a message");

bool inbox_open(Inbox *inbox)
{
    int ends[2] = {-1, -1};
    bool opened = pipe(ends) == 0;
    *inbox = (Inbox){ends[0], ends[1]};
    return opened;
}

void inbox_close(const Inbox *inbox)
{
    close(inbox->read_end);
    close(inbox->write_end);
}

void inbox_post(const Inbox *inbox, const Message *message)
{
    while (write(inbox->write_end, message, sizeof *message) < 0 && errno == EINTR) {
    }
}

int32_t inbox_take(const Inbox *inbox, Message messages[INBOX_BATCH])
{
    ssize_t bytes = read(inbox->read_end, messages, INBOX_BATCH * sizeof *messages);
    return bytes < 0 ? 0 : (int32_t)((size_t)bytes / sizeof *messages);
}
