/* Prints a level without a daemon. Build it with: cc offline.c $(pkg-config --cflags --libs dungeond) */
#include <dungeond.h>

#include <stdio.h>
#include <string.h>

int main(void)
{
    const char *request = "{\"seed\": \"cellar\", \"rooms\": 6, \"locks\": 1}";
    char *reply = NULL;
    int status = dungeond_call("dungeon", "text", request, strlen(request), &reply, NULL);
    fputs(reply, status == 200 ? stdout : stderr);
    dungeond_free(reply);
    return status == 200 ? 0 : 1;
}
