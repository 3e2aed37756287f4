/* Every size limit of a request. A released limit may grow but never shrink: stored requests rely on it. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum {
    LIMIT_BODY_BYTES = 2 << 20,
    LIMIT_JSON_DEPTH = 64, /* no request has a use for more than 8; the parser takes stack for each */
    LIMIT_MEMORY_BYTES = 256 << 20,
    LIMIT_STEPS = 1000 * 1000 * 1000,

    LIMIT_SEED_BYTES = 256,
    LIMIT_NAME_BYTES = 256,
    LIMIT_FLOOR = 1000000,

    LIMIT_ROOMS = 10000,
    LIMIT_ROOM_SIDE = 256,
    LIMIT_GRID_SIDE = 20000,
    LIMIT_TILES = 64 * 1000 * 1000,
    LIMIT_SPECIALS = 256,
    LIMIT_TEMPLATES = 1024,
    LIMIT_ROOM_TYPES = 256,
    LIMIT_CORRIDOR = 1000,

    LIMIT_GRAPH_NODES = 20000,
    LIMIT_GRAPH_EDGES = 40000,

    LIMIT_ITEMS = 1024,
    LIMIT_PLACEMENTS = 500000,
    LIMIT_MAP_SIDE = 4096,

    LIMIT_TABLES = 1024,
    LIMIT_TABLE_ENTRIES = 10000,
    LIMIT_TABLE_DEPTH = 32,
    LIMIT_LOOT_ROLLS = 5000000,
    LIMIT_LOOT_AMOUNT = 1000000000,
    LIMIT_DROPS = 100000,
    LIMIT_WEIGHT = 100000000,

    LIMIT_DECKS = 256,
    LIMIT_CARDS = 100000,
    LIMIT_FLIPS = 100000,
};

#endif
