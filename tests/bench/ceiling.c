/* The most that libmicrohttpd can do: reads a request and sends a fixed body. usage: ceiling PORT BYTES */
#include <arpa/inet.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static enum MHD_Result answer(void *response, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **state)
{
    (void)url, (void)method, (void)version, (void)upload;
    /* A reply on the first call would close the connection. */
    if (!*state || *upload_size) {
        *state = response;
        *upload_size = 0;
        return MHD_YES;
    }
    return MHD_queue_response(connection, MHD_HTTP_OK, response);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        return EXIT_FAILURE;
    }
    uint16_t port = (uint16_t)strtoul(argv[1], NULL, 10);
    size_t size = strtoul(argv[2], NULL, 10);
    char *body = malloc(size);
    if (!body) {
        return EXIT_FAILURE;
    }
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, memset(body, '.', size), MHD_RESPMEM_MUST_FREE);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "application/json; charset=utf-8");
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (!MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD, port, NULL, NULL, answer, response,
                          MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_END)) {
        return EXIT_FAILURE;
    }
    return pause();
}
