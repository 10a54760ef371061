#include "games/superking/reading.h"

#include <stdio.h>
#include <string.h>

#include "games/superking/text.h"

/* Longer than any move, so that what is cut to fit is still no move. */
typedef struct {
    char text[48];
    bool numbered; /* a move number came before it */
} Token;

static Word next_word(const char **cursor)
{
    for (*cursor = skip_space(*cursor); **cursor == ',';)
        *cursor = skip_space(*cursor + 1);

    Word word = word_next(cursor);
    const char *comma = memchr(word.start, ',', (size_t)word.length);
    if (comma != NULL) {
        word.length = (int)(comma - word.start);
        *cursor = comma;
    }
    return word;
}

/* False at the end of the text. */
static bool next_token(const char **cursor, Token *token)
{
    token->numbered = false;
    for (Word word = next_word(cursor); word.length > 0; word = next_word(cursor)) {
        const Word move = word_without_move_number(word);

        token->numbered |= move.length < word.length;
        if (move.length > 0 && !word_is(move, "e.p.")) {
            snprintf(token->text, sizeof token->text, "%.*s", move.length, move.start);
            return true;
        }
    }
    return false;
}

/* "e2 e4" is one move when a piece stands on e2, and "e4 d4" is two. */
static bool is_one_spaced_move(const Position *board, const char *text)
{
    MoveSketch sketch;

    if (!san_sketch((Word){text, (int)strnlen(text, sizeof(Token))}, &sketch))
        return false;
    return sketch.from_file == UNSAID || sketch.from_rank == UNSAID ||
           board->board[square_at((File)sketch.from_file, (Rank)sketch.from_rank)] != NO_PIECE;
}

static SanVerdict read_both(const SuperRecord *record, const Token tokens[2], SuperTurn *turn, Refusal *refusal)
{
    SuperRecord middle = *record;
    const SanVerdict first = super_read_move(record, tokens[0].text, &turn->first, refusal);

    /* Only the last move can be mended by adding a letter. */
    if (first != SAN_READ)
        return first == SAN_NEEDS_PROMOTION ? SAN_AMBIGUOUS : first;
    super_record_play(&middle, turn->first);

    const SanVerdict second = super_read_move(&middle, tokens[1].text, &turn->second, refusal);
    if (second != SAN_READ) {
        const Sentence why = refusal->why;

        sentence_set(&refusal->why, "After %s: %s", super_san(&record->position, turn->first).text, why.text);
    }
    return second;
}

SanVerdict super_read_turn(const SuperRecord *record, const char *text, SuperTurn *turn, Refusal *refusal)
{
    const SuperPosition *position = &record->position;
    const Status status = super_status(record);
    Token tokens[3];
    int count = 0;

    *turn = (SuperTurn){NO_MOVE, NO_MOVE};
    if (status != STATUS_ONGOING) {
        refusal_of_finished_game(&position->board, status, refusal);
        return SAN_ILLEGAL;
    }
    for (const char *cursor = text; count < COUNT_OF(tokens) && next_token(&cursor, &tokens[count]);)
        count++;
    if (count <= 1 || is_one_spaced_move(&position->board, text))
        return super_read_move(record, count == 1 ? tokens[0].text : text, &turn->first, refusal);
    if (count == 2 && super_has_two_moves(position))
        return read_both(record, tokens, turn, refusal);
    REFUSE(refusal, REFUSAL_UNREADABLE, "%s",
           position->board.side == BLACK ? "Black makes one move a turn, such as e5 or g8f6."
           : position->mid_turn          ? "White has one move left this turn."
                                         : "White makes two moves a turn, such as e4,d4.");
    return SAN_UNREADABLE;
}

bool super_play_text(SuperRecord *record, const char *text, Error *error)
{
    const SuperPosition *position = &record->position;
    Refusal refusal;
    Token token;
    Move move;

    while (next_token(&text, &token)) {
        const unsigned number = position->board.move_number;

        if (token.numbered && position->mid_turn)
            return FAIL(error, "turn %u: White has made one move of two, as in 1. e4,d4", number);
        if (!super_has_move(position))
            refusal_of_finished_game(&position->board, super_status(record), &refusal);
        if (!super_has_move(position) || super_read_move(record, token.text, &move, &refusal) != SAN_READ)
            return FAIL(error, "turn %u, %s '%s': %s", number, super_whose_move(position), token.text, refusal.why.text);
        super_record_play(record, move);
    }
    return true;
}
