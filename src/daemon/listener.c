#include "daemon/listener.h"

#include "daemon/complain.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <unistd.h>

enum { UNSENT_BYTES = 128 << 10 };

bool address_from_config(const Config *config, Address *address)
{
    const char *host = strcmp(config->bind, "localhost") == 0 ? "127.0.0.1" : config->bind;
    in_port_t port = htons((uint16_t)config->port);
    address->v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = port};
    if (inet_pton(AF_INET, host, &address->v4.sin_addr) == 1) {
        return true;
    }
    address->v6 = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = port};
    return inet_pton(AF_INET6, host, &address->v6.sin6_addr) == 1
           || complain("--bind must be an address such as 127.0.0.1, 0.0.0.0 or ::, not \"%s\"", host);
}

static bool is_v6(const Address *address)
{
    return address->any.sa_family == AF_INET6;
}

socklen_t address_size(const Address *address)
{
    return is_v6(address) ? sizeof address->v6 : sizeof address->v4;
}

void address_host(const Address *address, char host[INET6_ADDRSTRLEN])
{
    const void *bytes = is_v6(address) ? (const void *)&address->v6.sin6_addr : &address->v4.sin_addr;
    inet_ntop(address->any.sa_family, bytes, host, INET6_ADDRSTRLEN);
}

static void set_option(int listener, int level, int name, int value)
{
    setsockopt(listener, level, name, &value, sizeof value);
}

/* Accepted sockets inherit these. */
static void set_options(int listener, const Address *address)
{
    set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1);
    if (is_v6(address)) {
        set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    }
#ifdef TCP_NOTSENT_LOWAT
    /* Or the kernel would hold megabytes for each client that does not read. */
    set_option(listener, IPPROTO_TCP, TCP_NOTSENT_LOWAT, UNSENT_BYTES);
#endif
    fcntl(listener, F_SETFL, O_NONBLOCK);
}

int listener_open(const Config *config)
{
    Address address;
    if (!address_from_config(config, &address)) {
        return -1;
    }
    int listener = socket(address.any.sa_family, SOCK_STREAM, 0);
    if (listener >= 0) {
        set_options(listener, &address);
        if (bind(listener, &address.any, address_size(&address)) == 0 && listen(listener, SOMAXCONN) == 0) {
            return listener;
        }
    }
    complain("cannot listen on %s port %d: %s", config->bind, config->port, strerror(errno));
    if (listener >= 0) {
        close(listener);
    }
    return -1;
}

void listener_announce(int listener, const Config *config)
{
    Address address = {0};
    socklen_t size = sizeof address;
    getsockname(listener, &address.any, &size);
    char host[INET6_ADDRSTRLEN];
    address_host(&address, host);
    bool v6 = is_v6(&address);
    fprintf(stderr, "dungeond: listening on %s://%s%s%s:%d\n", config->tls_cert_file ? "https" : "http",
            v6 ? "[" : "", host, v6 ? "]" : "", ntohs(v6 ? address.v6.sin6_port : address.v4.sin_port));
}
