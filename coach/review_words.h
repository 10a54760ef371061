/* The wording that a review's three forms share: text, PGN and the web page. */
#pragma once

#include "coach/review.h"
#include "notation/pgn_game.h"

typedef struct {
    const char *name;   /* "blunder" */
    const char *title;  /* "Blunder" */
    const char *plural; /* "blunders" */
    const char *glyph;  /* "??" */
    Glyph nag;          /* the same in PGN */
} MarkWords;

extern const MarkWords MARK_WORDS[MARK_COUNT];
extern const MarkWords PRAISE_WORDS[PRAISE_COUNT];

/* Of its mark or its praise; all empty with neither. */
const MarkWords *review_words_for(const ReviewedMove *move);

/* Black's move has a number only at the start of a line. */
Sentence review_numbered_move(const Position *position, Move move, bool starts_line);

/* As in "12... Nf6??". */
Sentence review_move_label(const ReviewedMove *move);

/* From White's side, as "+0.35" or "#-3", where `side` is the one that the score is for. */
Sentence review_score_text(Color side, Score score);

/* The same for the position after the played move, whose mate is a move nearer for the mover. */
Sentence review_score_after(const ReviewedMove *move);

/* As in "Blunder (+0.20 to -3.10). It allows..." */
Sentence review_verdict(const Review *review, const ReviewedMove *move);

/* As in "0:12 left on the clock. About 40% of players rated 1300 would play it too." It may be empty. */
Sentence review_circumstances(const Review *review, const ReviewedMove *move);

/* As in "C50 Italian Game. 5... h6 left the lines that Luft knows." Empty with no opening. */
Sentence review_opening(const Review *review);

/* As in "White: accuracy 87%, 2 inaccuracies, 1 mistake, 0 blunders.", and the same for Black. */
Sentence review_summary(const Review *review, const char *separator);

int review_shown_length(const Position *position, const Line *line);
