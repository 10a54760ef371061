#include "games/listing.h"

#include <ctype.h>
#include <string.h>

#include "notation/names.h"

static Square square_typed(const char *text)
{
    return strlen(text) == 2 ? square_from_name((char[]){(char)tolower((unsigned char)text[0]), text[1]})
                             : NO_SQUARE;
}

bool listing_narrow(Listing *listing, const Query *query, Error *error)
{
    MoveList *list = &listing->moves;
    int kept = 0;

    listing->from = query->from == NULL ? NO_SQUARE : square_typed(query->from);
    if (listing->from == NO_SQUARE)
        return query->from == NULL ||
               FAIL(error, "--from needs a square from a1 to h8, not '%.40s'", query->from);
    for (int i = 0; i < list->count; i++) {
        if (move_from(list->moves[i]) == listing->from)
            list->moves[kept++] = list->moves[i];
    }
    list->count = kept;
    return true;
}

void listing_show_board(const Listing *listing, Answer *answer)
{
    const Position *position = listing->position;

    answer_show_board(answer, position, position->side, 0);
    if (listing->from == NO_SQUARE)
        return;
    answer->style.highlighted = square_bit(listing->from);
    for (int i = 0; i < listing->moves.count; i++)
        answer->style.targets |= square_bit(move_destination(listing->moves.moves[i]));
    /* In Chess960 a castling king may stay where it is, or land on its rook. */
    answer->style.targets &= ~position->by_color[position->side];
}

void listing_add_moves(const Listing *listing, TextBuffer *text)
{
    for (PieceType type = PAWN; type != NO_PIECE_TYPE; type++) {
        int listed = 0;

        for (int i = 0; i < listing->moves.count; i++) {
            if (piece_type(position_mover(listing->position, listing->moves.moves[i])) != type)
                continue;
            if (listed++ == 0)
                text_buffer_add(text, "  %-6s", piece_type_name(type));
            text_buffer_add(text, " %s", listing->names[i].text);
        }
        if (listed > 0)
            text_buffer_add(text, "\n");
    }
}

static void write_fields(const Listing *listing, Json *json)
{
    json_string(json, "fen", fen_of(listing->position).text);
    json_string(json, "status", status_name(listing->status));
    json_boolean(json, "check", listing->check);
    json_begin_array(json, "moves");
    for (int i = 0; i < listing->moves.count; i++)
        json_string(json, NULL, coordinates_of(listing->moves.moves[i], listing->dialect).text);
    json_end_array(json);
}

void listing_answer(const Listing *listing, Answer *answer)
{
    const Position *position = listing->position;
    Refusal refusal;

    write_fields(listing, &answer->json);
    listing_show_board(listing, answer);
    text_buffer_add(&answer->text, "FEN:    %s\nStatus: %s, %s to move%s\n", fen_of(position).text,
                    status_name(listing->status), color_name(position->side),
                    listing->check ? ", in check" : "");
    if (listing->status != STATUS_ONGOING && listing->moves.count > 0) {
        refusal_of_finished_game(position, listing->status, &refusal);
        text_buffer_add(&answer->text, "%s\nThese moves would be legal if it went on.\n", refusal.why.text);
    }
    text_buffer_add(&answer->text, "Moves:  %d\n", listing->moves.count);
    listing_add_moves(listing, &answer->text);
}
