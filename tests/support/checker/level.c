#include "support/checker/level.h"

#include <ctype.h>

void read_tiles(Level *level, const json_t *rows)
{
    level->height = length_of(rows);
    for (int32_t y = 0; y < level->height; y++) {
        level->width = max32(level->width, row_length(rows, y));
    }
    level->tiles = JOB_ARRAY(&checker_job, Tile, (size_t)(level->width + 2) * (size_t)(level->height + 2));
    size_t walkable = 0;
    for (int32_t y = -1; y <= level->height; y++) {
        const char *row = as_text(element(rows, y));
        int32_t length = row_length(rows, y);
        for (int32_t x = -1; x <= level->width; x++) {
            char kind = (char)(x >= 0 && x < length ? row[x] : ' ');
            REQUIRE(kind == ' ' || kind == '#' || kind == '%' || kind == '.' || is_passage(kind),
                    "unknown tile at %d,%d", x, y);
            *tile(level, (Point){x, y}) = (Tile){.piece = NONE, .kind = kind};
            walkable += kind != ' ' && kind != '#';
        }
    }
    level->queue = JOB_ARRAY(&checker_job, Point, walkable);
}

void search_add(Level *level, int32_t *count, Point point)
{
    if (tile(level, point)->search != level->searches) {
        tile(level, point)->search = level->searches;
        level->queue[(*count)++] = point;
    }
}

int32_t claim_piece(Level *level, Point start, int32_t piece)
{
    bool floor = tile(level, start)->kind == '.';
    int32_t count = 0;
    level->searches++;
    search_add(level, &count, start);
    for (int32_t i = 0; i < count; i++) {
        tile(level, level->queue[i])->piece = piece;
        for (Side side = NORTH; side <= WEST; side++) {
            Point next = point_moved(level->queue[i], side, 1);
            if (floor ? tile(level, next)->kind == '.' : is_passage(tile(level, next)->kind)) {
                search_add(level, &count, next);
            }
        }
    }
    return count;
}

void claim_room(Level *level, int32_t room, Point start)
{
    LevelRoom *claimed = &level->rooms.at[room];
    const json_t *json = element(got(level->reply, "rooms", JSON_ARRAY), room);
    *claimed = (LevelRoom){.json = json, .type = "normal", .box = {start.x, start.y, 1, 1}};
    claimed->floor_tiles = claim_piece(level, start, room);
    for (int32_t i = 0; i < claimed->floor_tiles; i++) {
        claimed->box = box_union(claimed->box, (Box){level->queue[i].x, level->queue[i].y, 1, 1});
    }
    Box stated = {got_int(json, "x"), got_int(json, "y"), got_int(json, "width"), got_int(json, "height")};
    REQUIRE(got_int(json, "id") == room, "room %d has another id", room);
    REQUIRE(memcmp(&stated, &claimed->box, sizeof stated) == 0, "the box of room %d is not that of its floor",
            room);
}

Point got_point(const Level *level, const json_t *object, const char *x, const char *y)
{
    return (Point){got_index(object, x, level->width), got_index(object, y, level->height)};
}

bool is_all_floor(const Level *level, Box box, int32_t room)
{
    for (int32_t i = 0; i < area(box); i++) {
        if (!is_floor_of(level, nth_point(box, i), room)) {
            return false;
        }
    }
    return true;
}

Sides sides_of(const char *letters)
{
    Sides sides = 0;
    for (; *letters; letters++) {
        for (Side side = NORTH; side <= WEST; side++) {
            sides |= toupper((unsigned char)*letters) == "NESW"[side] ? side_bit(side) : 0;
        }
    }
    return sides;
}
