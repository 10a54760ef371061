#include "engine/vote.h"

#include "sys/numbers.h"

/* So that the thread with the lowest score still has a say. */
enum { LEAST_ENTHUSIASM = 6 };

typedef struct {
    const Line *const *lines;
    int count;
    Score lowest;
} Ballot;

/* A thread counts for more the deeper it got, and the more it likes its move. */
static int64_t votes_for(const Ballot *ballot, Move move)
{
    int64_t votes = 0;

    for (int i = 0; i < ballot->count; i++) {
        const Line *line = ballot->lines[i];

        if (line->moves[0] == move && !score_is_loss(line->score))
            votes += (int64_t)(line->score - ballot->lowest + LEAST_ENTHUSIASM) * line->depth;
    }
    return votes;
}

/* A proof needs no votes: the quickest win is taken, and a move that is shown to lose is given up. */
static bool beats(const Ballot *ballot, const Line *line, const Line *best)
{
    if (score_is_win(line->score) || score_is_win(best->score))
        return line->score > best->score;
    if (line->moves[0] == best->moves[0])
        return line->depth > best->depth;
    if (score_is_loss(line->score) || score_is_loss(best->score))
        return line->score > best->score && line->depth >= best->depth;
    return votes_for(ballot, line->moves[0]) > votes_for(ballot, best->moves[0]);
}

int vote_on_lines(const Line *const lines[], int count)
{
    Ballot ballot = {lines, count, SCORE_INFINITE};
    int best = 0;

    for (int i = 0; i < count; i++) {
        if (lines[i]->depth > 0 && !score_is_loss(lines[i]->score))
            ballot.lowest = min_int(ballot.lowest, lines[i]->score);
    }
    for (int i = 1; i < count; i++) {
        if (lines[i]->depth > 0 && beats(&ballot, lines[i], lines[best]))
            best = i;
    }
    return best;
}
