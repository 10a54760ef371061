#include "games/superking/analyst.h"

#include "games/superking/reading.h"
#include "games/superking/self_play.h"
#include "games/superking/text.h"

bool super_query_read(const Query *query, SuperRecord *record, Error *error)
{
    SuperPosition start;

    if (!super_position_parse(query->setup.position, &start, error))
        return false;
    super_record_begin(record, &start);
    return query->moves == NULL || super_play_text(record, query->moves, error);
}

static bool try_turn(const Query *query, Answer *answer, Error *error)
{
    SuperRecord record;
    Refusal refusal;
    SuperTurn turn;

    if (!super_query_read(query, &record, error))
        return false;
    if (super_read_turn(&record, query->tried, &turn, &refusal) == SAN_READ)
        answer_allow(answer, super_turn_san(&record.position, turn).text, super_turn_coordinates(turn).text);
    else
        answer_refuse(answer, refusal_code(refusal.kind), refusal.why.text);
    return true;
}

const Analyst SUPERKING_ANALYST = {
    .hint = super_answer_hint,
    .list_moves = super_answer_moves,
    .try_action = try_turn,
    .perft = &SUPERKING_PERFT,
    .tunable = &SUPERKING_TUNABLE,
    .nudges = true,
};
