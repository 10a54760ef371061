#include "games/futchess/pitch.h"

#include <ctype.h>
#include <stdio.h>

/* To the nearest, with halves towards zero, so that mirrored kicks have mirrored flights. */
static int share_of(int offset, int step, int steps)
{
    const int share = (2 * abs(offset) * step + steps - 1) / (2 * steps);

    return offset < 0 ? -share : share;
}

void way_straight(Spot from, Spot to, Way *way)
{
    const int steps = spot_distance(from, to);

    way->length = steps;
    for (int step = 1; step <= steps; step++)
        way->spots[step - 1] = spot_at(from.column + share_of(to.column - from.column, step, steps),
                                       from.row + share_of(to.row - from.row, step, steps));
}

SpotName spot_name(Spot spot)
{
    SpotName name;

    snprintf(name.text, sizeof name.text, "%c%d", 'a' + spot.column, spot.row + 1);
    return name;
}

Spot spot_take(Word *word)
{
    const int column = word->length > 0 ? tolower((unsigned char)word->start[0]) - 'a' : -1;
    int number = 0;
    int used = 1;

    for (; used < word->length && isdigit((unsigned char)word->start[used]); used++)
        number = min_int(number * 10 + word->start[used] - '0', PITCH_ROWS + 1);
    if (column < 0 || column >= PITCH_COLUMNS || number < 1 || number > PITCH_ROWS)
        return NO_SPOT;
    word->start += used;
    word->length -= used;
    return spot_at(column, number - 1);
}
