/* Prints a level without a daemon. Build it with: cc offline.c $(pkg-config --cflags --libs dungeond) */
#include <dungeond.h>

#include <stdio.h>
#include <string.h>

/* Six copies of a drawn room, with a lock and its key. */
static const char request[] = "{\"seed\": \"cellar\", \"layout\": \"templates\", \"rooms\": 6,"
                              " \"sealDoors\": true, \"keyTypes\": [{\"id\": \"iron\", \"locks\": 1}],"
                              " \"legend\": [{\"symbol\": \"O\", \"tile\": \"solid\"}],"
                              " \"templates\": [{\"id\": \"pillars\", \"rows\": ["
                              "   \"#####+#####\","
                              "   \"#.........#\","
                              "   \"+..O...O..+\","
                              "   \"#.........#\","
                              "   \"#####+#####\"]}]}";

int main(void)
{
    char *reply = NULL;
    int status = dungeond_call("dungeon", "text", request, strlen(request), &reply, NULL);
    fputs(reply, status == 200 ? stdout : stderr);
    dungeond_free(reply);
    return status == 200 ? 0 : 1;
}
