#include "coach/probe.h"

#include "coach/whole_line.h"
#include "sys/numbers.h"

enum { SHARE_OF_SEARCH = 8, FEWEST_NODES = 3000, MOST_NODES = 25000 };

Probe probe_after_search(Engine *engine, int64_t nodes_searched)
{
    return (Probe){engine, clamp_int64(nodes_searched / SHARE_OF_SEARCH, FEWEST_NODES, MOST_NODES)};
}

Line probe_among(const Probe *probe, const Position *position, const MoveList *moves)
{
    SearchLimits limits = search_limits_none();
    GameRecord record = {0};

    if (probe->engine == NULL || moves->count == 0)
        return (Line){0};
    game_record_reset(&record, position);
    limits.nodes = probe->nodes;
    limits.only = *moves;

    const SearchReport report = engine_search(probe->engine, &record, &limits, NULL);
    return whole_line(probe->engine, &record, &report);
}

Line probe_best(const Probe *probe, const Position *position)
{
    return probe_without(probe, position, NO_MOVE);
}

Line probe_move(const Probe *probe, const Position *position, Move move)
{
    return probe_among(probe, position, &(MoveList){move_is_legal(position, move), {move}});
}

Line probe_without(const Probe *probe, const Position *position, Move left_out)
{
    MoveList moves;

    moves_legal(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (moves.moves[i] == left_out)
            moves.moves[i] = moves.moves[--moves.count];
    }
    return probe_among(probe, position, &moves);
}
