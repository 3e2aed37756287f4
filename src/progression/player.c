#include "progression/player.h"

static void take_keys(Player *player, int32_t room, int32_t change)
{
    for (int32_t key = player->first_key[room]; key != NONE; key = player->next_key[key]) {
        player->in_hand[player->dungeon->keys.at[key].lock - 1] += change;
    }
}

static void spend_keys(Player *player, int32_t link, int32_t change)
{
    IntList needs = player->dungeon->links.at[link].needs;
    for (int32_t i = 0; i < needs.count; i++) {
        player->in_hand[needs.at[i]] -= player->types.at[needs.at[i]].consumed ? change : 0;
    }
}

Player player_start(Job *job, KeyTypeList types, const Dungeon *dungeon)
{
    job_spend(job, (int64_t)dungeon->rooms.count + dungeon->keys.count + types.count);
    Player player = {job,
                     dungeon,
                     types,
                     job_nones(job, (size_t)dungeon->rooms.count),
                     JOB_ARRAY(job, int32_t, dungeon->keys.count),
                     JOB_ARRAY(job, int32_t, types.count),
                     JOB_ZEROED(job, bool, dungeon->rooms.count),
                     JOB_ZEROED(job, bool, dungeon->links.count),
                     {JOB_ARRAY(job, Footstep, dungeon->rooms.count), 1},
                     dungeon->rooms.count};
    for (int32_t key = 0; key < dungeon->keys.count; key++) {
        player.next_key[key] = player.first_key[dungeon->keys.at[key].mark.room];
        player.first_key[dungeon->keys.at[key].mark.room] = key;
    }
    for (int32_t type = 0; type < types.count; type++) {
        player.in_hand[type] = types.at[type].held;
    }
    player.walk.at[0] = (Footstep){{dungeon->entrance.room, NONE}, false, true, 0};
    player.entered[dungeon->entrance.room] = true;
    take_keys(&player, dungeon->entrance.room, 1);
    return player;
}

int32_t player_lacks(const Player *player, int32_t link)
{
    IntList needs = player->dungeon->links.at[link].needs;
    for (int32_t i = 0; i < needs.count && !player->opened[link]; i++) {
        int32_t wanted = 1;
        for (int32_t earlier = 0; earlier < i; earlier++) {
            wanted += needs.at[earlier] == needs.at[i];
        }
        if (player->in_hand[needs.at[i]] < wanted) {
            return needs.at[i];
        }
    }
    return NONE;
}

bool player_can_cross(const Player *player, int32_t from, int32_t link)
{
    const Link *door = &player->dungeon->links.at[link];
    if (player->opened[link]) {
        return door->from == from || !door->one_way;
    }
    return link_leads_from(door, from) && (!door->lock || player_lacks(player, link) == NONE);
}

bool player_would_spend(const Player *player, int32_t link)
{
    IntList needs = player->dungeon->links.at[link].needs;
    for (int32_t i = 0; i < needs.count && !player->opened[link]; i++) {
        if (player->types.at[needs.at[i]].consumed) {
            return true;
        }
    }
    return false;
}

void player_step(Player *player, Arc arc)
{
    job_spend(player->job, 4);
    if (player->walk.count == player->walk_capacity) {
        player->walk_capacity *= 2;
        Footstep *longer = JOB_ARRAY(player->job, Footstep, player->walk_capacity);
        player->walk.at = memcpy(longer, player->walk.at, (size_t)player->walk.count * sizeof *longer);
    }
    Footstep step = {arc, !player->opened[arc.edge], !player->entered[arc.to],
                     player_last_step(player)->gains};
    step.gains += step.opened_link && !link_is_free(&player->dungeon->links.at[arc.edge]);
    step.gains += step.entered_first && player->first_key[arc.to] != NONE;
    player->walk.at[player->walk.count++] = step;
    if (step.opened_link) {
        player->opened[arc.edge] = true;
        spend_keys(player, arc.edge, 1);
    }
    if (step.entered_first) {
        player->entered[arc.to] = true;
        take_keys(player, arc.to, 1);
    }
}

void player_rewind(Player *player, int32_t count)
{
    while (player->walk.count > count) {
        Footstep step = player->walk.at[--player->walk.count];
        if (step.opened_link) {
            player->opened[step.arc.edge] = false;
            spend_keys(player, step.arc.edge, -1);
        }
        if (step.entered_first) {
            player->entered[step.arc.to] = false;
            take_keys(player, step.arc.to, -1);
        }
    }
}
