/* What the kernel knows of a connection's other end. None of these calls waits. */
#ifndef DAEMON_PEER_H
#define DAEMON_PEER_H

#include <stdbool.h>

/* Whether it will send no more. Short of writing to it, nothing tells whether it would still read. */
bool peer_has_closed(int socket);

bool peer_has_unread_input(int socket);

/* Whether it has yet to acknowledge something that was written. False on systems that do not tell. */
bool peer_awaits_output(int socket);

/* Throws away what it has sent so far. False once it will send no more. */
bool peer_discard_input(int socket);

#endif
