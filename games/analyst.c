#include "games/analyst.h"

bool countdown_is_over(void *countdown)
{
    Countdown *own = countdown;

    if (clock_now() - own->started < own->allowed)
        return own->interrupted();
    own->started += own->allowed;
    return true;
}

void answer_show_board(Answer *answer, const Position *board, Color bottom, Bitboard highlighted)
{
    answer->picture = PICTURE_BOARD;
    answer->board = *board;
    answer->style = (DiagramStyle){.bottom = bottom, .highlighted = highlighted};
}

void answer_allow(Answer *answer, const char *name, const char *coordinates)
{
    text_buffer_add(&answer->text, "Legal: %s (%s)\n", name, coordinates);
    json_boolean(&answer->json, "legal", true);
    json_string(&answer->json, "move", coordinates);
    json_string(&answer->json, "san", name);
}

void answer_refuse(Answer *answer, const char *code, const char *why)
{
    answer->refused = true;
    text_buffer_add(&answer->text, "Not legal (%s): %s\n", code, why);
    json_boolean(&answer->json, "legal", false);
    json_string(&answer->json, "reason", code);
    json_string(&answer->json, "text", why);
}
