#include "http/large_head.h"

#include <stdio.h>
#include <sys/socket.h>

#define TITLE "Request Header Fields Too Large"

static const char type[] = "application/problem+json; charset=utf-8";
static const char problem[] = "{\"title\":\"" TITLE "\",\"status\":431,\"code\":\"limit_exceeded\","
                              "\"detail\":\"The URL and the headers are over the header bytes limit. "
                              "Send fewer cookies or headers, or move the fields into a POST body.\"}\n";

Answer large_head_answer(void)
{
    return (Answer){.status = 431, .content_type = type, .bytes = problem, .length = strlen(problem)};
}

void large_head_send(int socket)
{
    char reply[512];
    int length = snprintf(reply, sizeof reply,
                          "HTTP/1.1 431 " TITLE "\r\nConnection: close\r\nCache-Control: no-store\r\n"
                          "Content-Type: %s\r\nContent-Length: %zu\r\n\r\n%s",
                          type, strlen(problem), problem);
    send(socket, reply, (size_t)length, 0);
}
