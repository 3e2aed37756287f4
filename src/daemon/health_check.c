#include "daemon/health_check.h"

#include "daemon/complain.h"
#include "daemon/listener.h"

#include <errno.h>
#include <sys/time.h>
#include <unistd.h>

static void aim_wildcard_at_loopback(Address *address)
{
    if (address->any.sa_family == AF_INET && address->v4.sin_addr.s_addr == htonl(INADDR_ANY)) {
        address->v4.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    } else if (address->any.sa_family == AF_INET6 && IN6_IS_ADDR_UNSPECIFIED(&address->v6.sin6_addr)) {
        address->v6.sin6_addr = in6addr_loopback;
    }
}

static bool answers_ok(int client)
{
    static const char request[] = "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    static const char expected[] = "HTTP/1.1 200 ";
    char reply[1024] = "";
    return send(client, request, strlen(request), MSG_NOSIGNAL) > 0
           && recv(client, reply, sizeof reply, MSG_WAITALL) > 0
           && memcmp(reply, expected, strlen(expected)) == 0;
}

bool health_check(const Config *config)
{
    Address address;
    if (!address_from_config(config, &address)) {
        return false;
    }
    aim_wildcard_at_loopback(&address);
    int client = socket(address.any.sa_family, SOCK_STREAM, 0);
    if (client < 0) {
        return complain("cannot open a socket: %s", strerror(errno));
    }
    struct timeval patience = {.tv_sec = 5};
    setsockopt(client, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(client, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    bool connected = connect(client, &address.any, address_size(&address)) == 0
                     || complain("cannot reach port %d: %s", config->port, strerror(errno));
    bool healthy = connected
                   && (config->tls_cert_file || answers_ok(client)
                       || complain("port %d did not answer /healthz with 200", config->port));
    close(client);
    return healthy;
}
