#include "games/futchess/wording.h"

#include <stdio.h>

const char *team_name(Seat team)
{
    return team == SEAT_FIRST ? "Home" : "Away";
}

Phrase phrase_player(const Field *field, PlayerId id)
{
    Phrase label;

    snprintf(label.text, sizeof label.text, "%s on %s", role_name(field, id),
             spot_name(field->players[id].spot).text);
    return label;
}

Phrase phrase_count(int count, const char *noun)
{
    Phrase label;

    snprintf(label.text, sizeof label.text, "%d %s%s", count, noun, count == 1 ? "" : "s");
    return label;
}

Phrase phrase_chance(double chance)
{
    Phrase label;

    snprintf(label.text, sizeof label.text, "%.*f%%", chance < 0.01 ? 1 : 0, 100 * chance);
    return label;
}

void sentence_add_way(Sentence *sentence, const Way *way, int count)
{
    for (int i = 0; i < count; i++)
        sentence_add(sentence, " %s", spot_name(way->spots[i]).text);
}

void sentence_add_squad(Sentence *sentence, const Field *field, Squad squad)
{
    int listed = 0;

    for (PlayerId id = 0; id < PLAYER_COUNT; id++) {
        if (squad & squad_of(id))
            sentence_add(sentence, "%s%s", list_separator(listed++, bits_count(squad)),
                         spot_name(field->players[id].spot).text);
    }
}
