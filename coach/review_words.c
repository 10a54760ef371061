#include "coach/review_words.h"

#include "coach/whole_line.h"
#include "notation/names.h"
#include "notation/san.h"

enum { SHOWN_PLIES = 6 };

const MarkWords MARK_WORDS[MARK_COUNT] = {
    [MARK_NONE] = {"", "", "", "", 0},
    [MARK_INACCURACY] = {"inaccuracy", "Inaccuracy", "inaccuracies", "?!", GLYPH_DUBIOUS},
    [MARK_MISTAKE] = {"mistake", "Mistake", "mistakes", "?", GLYPH_MISTAKE},
    [MARK_BLUNDER] = {"blunder", "Blunder", "blunders", "??", GLYPH_BLUNDER},
};

Sentence review_numbered_move(const Position *position, Move move, bool starts_line)
{
    Sentence text = {""};

    if (starts_line || position->side == WHITE)
        sentence_add(&text, "%u%s ", (unsigned)position->move_number, position->side == WHITE ? "." : "...");
    sentence_add(&text, "%s", san_of(position, move).text);
    return text;
}

Sentence review_move_label(const ReviewedMove *move)
{
    Sentence label = review_numbered_move(&move->position, move->played.moves[0], true);

    sentence_add(&label, "%s", MARK_WORDS[move->mark].glyph);
    return label;
}

Sentence review_score_text(Color side, Score score)
{
    const int sign = side == WHITE ? 1 : -1;
    Sentence text;

    if (score_is_mate(score))
        sentence_set(&text, "#%d", sign * score_mate_moves(score));
    else if (score_is_decisive(score))
        sentence_set(&text, "%s wins", color_name(score > 0 ? side : opponent_of(side)));
    else
        sentence_set(&text, "%+.2f", sign * score / 100.0);
    return text;
}

Sentence review_score_after(const ReviewedMove *move)
{
    const Score score = move->played.score;

    return review_score_text(move->position.side, score > 0 && score_is_mate(score) ? score + 2 : score);
}

static Sentence side_text(const SideSummary *side)
{
    Sentence text;

    if (side->moves == 0)
        return (Sentence){"no moves"};
    sentence_set(&text, "accuracy %.0f%%", side->accuracy);
    for (Mark mark = MARK_INACCURACY; mark < MARK_COUNT; mark++)
        sentence_add(&text, ", %d %s", side->marks[mark],
                     side->marks[mark] == 1 ? MARK_WORDS[mark].name : MARK_WORDS[mark].plural);
    return text;
}

int review_shown_length(const Position *position, const Line *line)
{
    return line_shown_length(position, line, SHOWN_PLIES);
}

Sentence review_verdict(const ReviewedMove *move)
{
    Sentence text;

    sentence_set(&text, "%s (%s to %s). %s", MARK_WORDS[move->mark].title,
                 review_score_text(move->position.side, move->best.score).text, review_score_after(move).text,
                 move->why.text);
    return text;
}

Sentence review_summary(const Review *review, const char *separator)
{
    Sentence text = {""};

    if (review->first_judged > 0)
        sentence_add(&text, "Stopped early: the first %d half-moves were not judged.%s", review->first_judged,
                     separator);
    sentence_add(&text, "White: %s.%sBlack: %s.", side_text(&review->sides[WHITE]).text, separator,
                 side_text(&review->sides[BLACK]).text);
    return text;
}

static void describe_marked_move(const ReviewedMove *move, TextBuffer *text)
{
    const int length = review_shown_length(&move->position, &move->best);
    Position position = move->position;

    text_buffer_add(text, "%s %s\nBetter:", review_move_label(move).text, review_verdict(move).text);
    for (int i = 0; i < length; i++) {
        text_buffer_add(text, " %s", review_numbered_move(&position, move->best.moves[i], i == 0).text);
        position_advance(&position, move->best.moves[i]);
    }
    text_buffer_add(text, "\n\n");
}

void review_describe(const Review *review, TextBuffer *text)
{
    for (int ply = review->first_judged; ply < review->move_count; ply++) {
        if (review->moves[ply].mark != MARK_NONE)
            describe_marked_move(&review->moves[ply], text);
    }
    text_buffer_add(text, "%s\n", review_summary(review, "\n").text);
}
