/* The daemon's address, and the socket that listens on it. */
#ifndef DAEMON_LISTENER_H
#define DAEMON_LISTENER_H

#include "daemon/config.h"

#include <netinet/in.h>
#include <sys/socket.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

/* Complains if --bind is not an address. */
bool address_from_config(const Config *config, Address *address);

socklen_t address_size(const Address *address);

void address_host(const Address *address, char host[INET6_ADDRSTRLEN]);

/* A socket that does not block, or -1 after a complaint. */
int listener_open(const Config *config);

/* Prints the URL, with the real port, on standard error. */
void listener_announce(int listener, const Config *config);

#endif
