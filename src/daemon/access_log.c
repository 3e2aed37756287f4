#include "daemon/access_log.h"

#include "daemon/listener.h"

#include <stdio.h>

void access_log_write(const ReplyRecord *record, struct MHD_Connection *connection)
{
    Microseconds now = clock_read(CLOCK_REALTIME);
    time_t seconds = (time_t)(now / SECOND);
    struct tm calendar;
    char date[sizeof "2000-01-01T00:00:00"] = "";
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S", gmtime_r(&seconds, &calendar));

    char client[INET6_ADDRSTRLEN] = "";
    const void *address =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    address_host(address, client);

    printf("{\"time\":\"%s.%03dZ\",\"client\":\"%s\",\"method\":\"%s\",\"route\":\"%s\",\"status\":%d,"
           "\"bytes\":%zu,\"microseconds\":%lld}\n",
           date, (int)(now % SECOND / 1000), client, method_name(record->method),
           endpoint_label(record->endpoint), record->status, record->bytes, (long long)record->duration);
}

void access_log_flush(void)
{
    fflush(stdout);
}
