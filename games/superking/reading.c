#include "games/superking/reading.h"

#include <stdio.h>
#include <string.h>

#include "games/superking/text.h"
#include "notation/pgn_tokens.h"

/* Longer than any move, so that what is cut to fit is still no move. */
typedef struct {
    char text[48];
    bool numbered; /* a move number came before it */
} Token;

typedef struct {
    TextReader text;
    PgnTokens tokens;
} Source;

static Source source_of(const char *text)
{
    return (Source){.text = text_reader_of_bytes(NULL, text, strlen(text))};
}

/* Passes over what PGN allows among moves, but for variations. All else is taken for a move, to be refused.
 */
static ReadOutcome next_token(Source *source, Token *token, Error *error)
{
    for (token->numbered = false;;) {
        const PgnToken *next = pgn_next_token(&source->tokens, &source->text, error);

        if (next->kind == PGN_TOKEN_END || next->kind == PGN_TOKEN_BAD)
            return next->kind == PGN_TOKEN_END ? READ_END : READ_BAD;
        if (next->kind == PGN_TOKEN_NUMBER) {
            token->numbered = true;
        } else if (next->kind != PGN_TOKEN_GLYPH && next->kind != PGN_TOKEN_COMMENT &&
                   next->kind != PGN_TOKEN_RESULT) {
            snprintf(token->text, sizeof token->text, "%.*s", next->text.length, next->text.start);
            return READ_OK;
        }
    }
}

/* Returns how many it wrote: none if the text is malformed. */
static int split(const char *text, Token *tokens, int most)
{
    Source source = source_of(text);
    ReadOutcome outcome = READ_OK;
    Error error;
    int count = 0;

    while (count < most && (outcome = next_token(&source, &tokens[count], &error)) == READ_OK)
        count++;
    text_reader_close(&source.text);
    return outcome == READ_BAD ? 0 : count;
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

static SanVerdict read_both(const SuperRecord *record, const Token tokens[2], SuperTurn *turn,
                            Refusal *refusal)
{
    SuperRecord middle = *record;
    const SanVerdict first = super_read_move(record, tokens[0].text, &turn->first, refusal);

    if (first != SAN_READ)
        return first;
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
    const int count = split(text, tokens, COUNT_OF(tokens));

    *turn = (SuperTurn){NO_MOVE, NO_MOVE};
    if (status != STATUS_ONGOING) {
        refusal_of_finished_game(&position->board, status, refusal);
        return SAN_ILLEGAL;
    }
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

static bool play_token(SuperRecord *record, const Token *token, Error *error)
{
    const SuperPosition *position = &record->position;
    const unsigned number = position->board.move_number;
    Refusal refusal;
    Move move;

    if (token->numbered && position->mid_turn)
        return FAIL(error, "turn %u: White has made only one of its two moves; write them as in 1. e4,d4",
                    number);
    if (!super_has_move(position)) {
        refusal_of_finished_game(&position->board, super_status(record), &refusal);
    } else if (super_read_move(record, token->text, &move, &refusal) == SAN_READ) {
        super_record_play(record, move);
        return true;
    }
    return FAIL(error, "turn %u, %s '%s': %s", number, super_whose_move(position), token->text,
                refusal.why.text);
}

bool super_play_text(SuperRecord *record, const char *text, Error *error)
{
    Source source = source_of(text);
    ReadOutcome outcome;
    Token token;

    do
        outcome = next_token(&source, &token, error);
    while (outcome == READ_OK && play_token(record, &token, error));
    text_reader_close(&source.text);
    return outcome == READ_END;
}
