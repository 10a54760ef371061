#include "games/futchess/wording.h"

#include <stdio.h>

const char *team_name(Seat team)
{
    return team == SEAT_FIRST ? "Home" : "Away";
}

Label label_player(const Field *field, PlayerId id)
{
    Label label;

    snprintf(label.text, sizeof label.text, "%s on %s", role_name(field, id),
             spot_name(field->players[id].spot).text);
    return label;
}

Label label_count(int count, const char *noun)
{
    Label label;

    snprintf(label.text, sizeof label.text, "%d %s%s", count, noun, count == 1 ? "" : "s");
    return label;
}

Label label_chance(double chance)
{
    Label label;

    snprintf(label.text, sizeof label.text, "%.*f%%", chance < 0.01 ? 1 : 0, 100 * chance);
    return label;
}

void sentence_add_trail(Sentence *sentence, const Trail *trail, int count)
{
    for (int i = 0; i < count; i++)
        sentence_add(sentence, " %s", spot_name(trail->spots[i]).text);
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
