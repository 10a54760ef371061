/* Words that previews, commentary, refusals and hints share. */
#pragma once

#include "coach/sentence.h"
#include "games/futchess/attempt.h"

typedef struct {
    char text[40];
} Phrase;

const char *team_name(Seat team);

/* "striker on e8". The article is the caller's. */
Phrase phrase_player(const Field *field, PlayerId id);

/* "1 square", "2 squares". */
Phrase phrase_count(int count, const char *noun);

/* "62%", with a decimal only where it would otherwise read as impossible. */
Phrase phrase_chance(double chance);

/* Adds the first `count` squares, each after a space. */
void sentence_add_way(Sentence *sentence, const Way *way, int count);

/* Adds the squares of the players, as a list. */
void sentence_add_squad(Sentence *sentence, const Field *field, Squad squad);

static inline const char *role_name(const Field *field, PlayerId id)
{
    return sheet_of(&field->players[id])->name;
}
