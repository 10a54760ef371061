#include "coach/review_words.h"

#include "coach/whole_line.h"
#include "notation/names.h"
#include "notation/san.h"

enum { SHOWN_PLIES = 6, COMMON_PERCENT = 30 };

const MarkWords MARK_WORDS[MARK_COUNT] = {
    [MARK_NONE] = {"", "", "", "", 0},
    [MARK_INACCURACY] = {"inaccuracy", "Inaccuracy", "inaccuracies", "?!", GLYPH_DUBIOUS},
    [MARK_MISTAKE] = {"mistake", "Mistake", "mistakes", "?", GLYPH_MISTAKE},
    [MARK_BLUNDER] = {"blunder", "Blunder", "blunders", "??", GLYPH_BLUNDER},
};

const MarkWords PRAISE_WORDS[PRAISE_COUNT] = {
    [PRAISE_NONE] = {"", "", "", "", 0},
    [PRAISE_GREAT] = {"great", "Great move", "great moves", "!", GLYPH_GOOD},
    [PRAISE_BRILLIANT] = {"brilliant", "Brilliant move", "brilliant moves", "!!", GLYPH_BRILLIANT},
};

const MarkWords *review_words_for(const ReviewedMove *move)
{
    return move->mark != MARK_NONE ? &MARK_WORDS[move->mark] : &PRAISE_WORDS[move->praise];
}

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

    sentence_add(&label, "%s", review_words_for(move)->glyph);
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

Sentence review_verdict(const Review *review, const ReviewedMove *move)
{
    Sentence text = {""};

    if (review->wording == WORDING_FULL && move->mark != MARK_NONE)
        sentence_set(&text, "%s (%s to %s).", MARK_WORDS[move->mark].title,
                     review_score_text(move->position.side, move->best.score).text,
                     review_score_after(move).text);
    else if (review->wording == WORDING_FULL)
        sentence_set(&text, "%s (%s).", PRAISE_WORDS[move->praise].title, review_score_after(move).text);
    sentence_join(&text, review_explanation(review, move).text);
    return text;
}

Sentence review_circumstances(const Review *review, const ReviewedMove *move)
{
    const int seconds = (int)(move->clock / 1000);
    Sentence text = {""};

    if (move->has_clock)
        sentence_add(&text, "%d:%02d left on the clock.", seconds / 60, seconds % 60);
    if (move->popularity >= COMMON_PERCENT)
        sentence_add(&text, "%sAbout %d%% of players rated %d would play it too.", move->has_clock ? " " : "",
                     (move->popularity + 5) / 10 * 10,
                     (review->sides[move->position.side].rating + 50) / 100 * 100);
    return text;
}

Sentence review_opening(const Review *review)
{
    const OpeningName *opening = &review->opening;
    const ReviewedMove *novelty = &review->moves[opening->known_plies];
    Sentence text = {""};

    if (opening->name[0] == '\0')
        return text;
    sentence_set(&text, "%s %s.", opening->eco, opening->name);
    if (opening->known_plies < review->move_count)
        sentence_add(&text, " %s left the lines that Luft knows.",
                     review_numbered_move(&novelty->position, novelty->played.moves[0], true).text);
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

static void describe_move(const Review *review, const ReviewedMove *move, TextBuffer *text)
{
    const int length = review_shown_length(&move->position, &move->best);
    Position position = move->position;
    Sentence verdict = review_verdict(review, move);

    sentence_join(&verdict, review_circumstances(review, move).text);
    text_buffer_add(text, "%s %s\n", review_move_label(move).text, verdict.text);
    if (review->wording == WORDING_FULL) {
        text_buffer_add(text, move->mark != MARK_NONE ? "Better:" : "Line:");
        for (int i = 0; i < length; position_advance(&position, move->best.moves[i++]))
            text_buffer_add(text, " %s", review_numbered_move(&position, move->best.moves[i], i == 0).text);
        text_buffer_add(text, "\n");
    }
    text_buffer_add(text, "\n");
}

void review_describe(const Review *review, TextBuffer *text)
{
    const Mark least = review->wording == WORDING_KIDS ? MARK_MISTAKE : MARK_INACCURACY;

    if (review->opening.name[0] != '\0')
        text_buffer_add(text, "%s\n\n", review_opening(review).text);
    for (int ply = review->first_judged; ply < review->move_count; ply++) {
        if (review->moves[ply].mark >= least || review->moves[ply].praise != PRAISE_NONE)
            describe_move(review, &review->moves[ply], text);
    }
    text_buffer_add(text, "%s\n", review_summary(review, "\n").text);
}
