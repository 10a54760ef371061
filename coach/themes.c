#include "coach/themes.h"

#include <ctype.h>

#include "coach/features.h"
#include "coach/gain.h"

const ThemeWords THEME_WORDS[THEME_COUNT] = {
    [THEME_SMOTHERED_MATE] = {"smotheredMate", "Smothered mate", "The king is hemmed in by its own pieces."},
    [THEME_BACK_RANK_MATE] = {"backRankMate", "Back-rank mate", "The king cannot leave its back rank."},
    [THEME_DOUBLE_CHECK] = {"doubleCheck", "Double check", "Two pieces can give check at once."},
    [THEME_TRAPPED_PIECE] = {"trappedPiece", "Trapped piece", "An enemy piece is short of squares."},
    [THEME_SKEWER] = {"skewer", "Skewer", "Attack a big piece that has another behind it."},
    [THEME_FORK] = {"fork", "Fork", "One piece can attack two."},
    [THEME_DISCOVERED_ATTACK] = {"discoveredAttack", "Discovered attack",
                                 "Moving one piece can uncover another."},
    [THEME_ATTRACTION] = {"attraction", "Attraction", "Lure a piece onto a bad square."},
    [THEME_DEFLECTION] = {"deflection", "Deflection", "Draw a defender away from its job."},
    [THEME_CAPTURING_DEFENDER] = {"capturingDefender", "Capture the defender",
                                  "Take the piece that does the guarding."},
    [THEME_HANGING_PIECE] = {"hangingPiece", "Hanging piece", "Something is not defended."},
    [THEME_PIN] = {"pin", "Pin", "A pinned piece is a poor defender."},
    [THEME_PROMOTION] = {"promotion", "Promotion", "A pawn can get through."},
    [THEME_SACRIFICE] = {"sacrifice", "Sacrifice", "You will have to give something up first."},
    [THEME_ADVANCED_PAWN] = {"advancedPawn", "Advanced pawn", "A pawn is close to queening."},
    [THEME_QUIET_MOVE] = {"quietMove", "Quiet move", "One of the moves is neither a check nor a capture."},
    [THEME_DEFENSIVE_MOVE] = {"defensiveMove", "Defensive move", "See first what the opponent threatens."},
    [THEME_MATE_IN_1] = {"mateIn1", "Mate in 1", "Look at every check."},
    [THEME_MATE_IN_2] = {"mateIn2", "Mate in 2", "Take the king's last squares away."},
    [THEME_MATE_IN_3] = {"mateIn3", "Mate in 3", "Keep the king on the run."},
    [THEME_MATE] = {"mate", "Checkmate", "Go for the king."},
    [THEME_PAWN_ENDGAME] = {"pawnEndgame", "Pawn ending", "Count the moves of each king and pawn."},
    [THEME_ROOK_ENDGAME] = {"rookEndgame", "Rook ending", "Look at checks, trades and passed pawns."},
    [THEME_ENDGAME] = {"endgame", "Ending", "Look at checks, trades and passed pawns."},
};

/* One of the solver's moves. Earlier boards and moves lie before these in memory. */
typedef struct {
    const Position *before;
    const Position *after;
    const Move *move;
    int ply;
    int plies_left; /* after this one */
    Square from;
    Square to;
} Beat;

/* The king is dearer than anything. */
static int rank_of(const Position *position, Square square)
{
    return type_on(position, square) == KING ? 100 : points_on(position, square);
}

/* A defender may stand behind the slider that attacks. */
static bool is_loose(const Position *position, Square square)
{
    const Color owner = piece_color(position->board[square]);
    const Bitboard attackers = attackers_of(position, square, opponent_of(owner));

    return !(position_attackers(position, square, position_occupied(position) & ~attackers) &
             position->by_color[owner]);
}

static bool is_exposed(const Position *position, Square square)
{
    const Bitboard attackers =
        attackers_of(position, square, opponent_of(piece_color(position->board[square])));

    for (Bitboard left = attackers; left;) {
        if (rank_of(position, bits_pop(&left)) < rank_of(position, square))
            return true;
    }
    return attackers && is_loose(position, square);
}

static bool takes_piece(const Beat *beat)
{
    return position_is_capture(beat->before, *beat->move) &&
           position_victim(beat->before, *beat->move) != PAWN;
}

static bool is_fork(const Beat *beat)
{
    const Position *board = beat->after;
    int targets = 0;

    if (beat->plies_left == 0 || type_on(board, beat->to) == KING || is_exposed(board, beat->to))
        return false;
    for (Bitboard hit = attacks_from(board, beat->to) & board->by_color[board->side] & ~board->by_type[PAWN];
         hit;) {
        const Square target = bits_pop(&hit);

        targets += rank_of(board, target) > rank_of(board, beat->to) ||
                   (is_loose(board, target) && !bits_contain(attacks_from(board, target), beat->to));
    }
    return targets > 1;
}

static bool exploits_pinned(const Position *board, Square pinned)
{
    const Bitboard line = line_through(pinned, position_king(board, board->side));
    const Bitboard ours = board->by_color[opponent_of(board->side)];
    const Bitboard reach = attacks_from(board, pinned);

    for (Bitboard immune = reach & ours & ~line; immune;) {
        const Square square = bits_pop(&immune);

        if (points_on(board, square) > points_on(board, pinned) || is_loose(board, square))
            return true;
    }
    for (Bitboard pinners = attackers_of(board, pinned, opponent_of(board->side)) & line; pinners;) {
        const Square pinner = bits_pop(&pinners);
        const Bitboard ways =
            type_on(board, pinned) == PAWN
                ? (reach & ours) | (bits_forward(board->side, square_bit(pinned)) & ~position_occupied(board))
                : reach & ~board->by_color[board->side];

        if (points_on(board, pinned) > points_on(board, pinner) ||
            (is_loose(board, pinned) && !bits_contain(reach, pinner) && (ways & ~line)))
            return true;
    }
    return false;
}

static bool is_pin(const Beat *beat)
{
    for (Bitboard pinned = beat->after->pinned; pinned;) {
        if (exploits_pinned(beat->after, bits_pop(&pinned)))
            return true;
    }
    return false;
}

static bool is_skewer(const Beat *beat)
{
    if (beat->ply == 0 || !position_is_capture(beat->before, *beat->move) || is_checkmate(beat->after))
        return false;

    const Move flight = beat->move[-1];
    return move_to(flight) != beat->to &&
           bits_contain(squares_between(beat->from, beat->to), move_from(flight)) &&
           move_kind(*beat->move) != MOVE_EN_PASSANT &&
           rank_of(beat->before - 1, move_from(flight)) > rank_of(beat->before, beat->to) &&
           is_exposed(beat->before, beat->to);
}

static bool is_discovery(const Beat *beat)
{
    if (beat->after->checkers && !bits_contain(beat->after->checkers, beat->to) &&
        move_kind(*beat->move) != MOVE_CASTLING)
        return true;
    if (beat->ply == 0 || !position_is_capture(beat->before, *beat->move))
        return false;

    const Move unmasking = beat->move[-2];
    return move_to(beat->move[-1]) != beat->to && move_to(unmasking) != beat->to &&
           move_to(unmasking) != beat->from &&
           bits_contain(squares_between(beat->from, beat->to), move_from(unmasking));
}

static bool is_double_check(const Beat *beat)
{
    return bits_several(beat->after->checkers);
}

static bool is_hanging(const Beat *beat)
{
    const Color us = beat->before->side;

    return beat->ply == 0 && takes_piece(beat) && is_loose(beat->before, beat->to) &&
           (beat->plies_left < 2 || points_ahead(beat->after + 2, us) >= points_ahead(beat->after, us));
}

static bool is_trapped(const Position *board, Square square)
{
    MoveList moves;

    if (position_in_check(board) || bits_contain(board->pinned, square) || !is_exposed(board, square))
        return false;
    moves_legal(board, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (move_from(moves.moves[i]) != square)
            continue;

        const Position after = after_move(board, moves.moves[i]);
        if (points_of_move(board, moves.moves[i]) >= points_on(board, square) ||
            !is_exposed(&after, move_to(moves.moves[i])))
            return false;
    }
    return true;
}

static bool takes_trapped(const Beat *beat)
{
    if (beat->ply == 0 || !takes_piece(beat))
        return false;

    const Square square = move_to(beat->move[-1]) == beat->to ? move_from(beat->move[-1]) : beat->to;
    const Position *board = beat->before - 1;
    return board->board[square] == beat->before->board[beat->to] && is_trapped(board, square);
}

static bool is_deflection(const Beat *beat)
{
    const bool promotes = move_is_promotion(*beat->move);

    if (beat->ply == 0 || (!promotes && !position_is_capture(beat->before, *beat->move)))
        return false;

    const Position *lured = beat->before - 1;
    const Move bait = beat->move[-2];
    const Move answer = beat->move[-1];
    const Bitboard duty = attacks_from(lured, move_from(answer));
    const bool guarded = bits_contain(duty, beat->to) ||
                         (promotes && square_file(move_from(answer)) == square_file(beat->to) &&
                          bits_contain(duty, beat->from));
    return guarded && !bits_contain(attacks_from(beat->before, move_destination(answer)), beat->to) &&
           beat->to != move_to(answer) && beat->to != move_to(bait) &&
           (move_to(answer) == move_to(bait) || position_in_check(lured)) &&
           points_of(position_victim(beat->before, *beat->move)) <= rank_of(beat->before, beat->from) &&
           points_of(position_victim(lured - 1, bait)) <= (int)type_on(lured - 1, move_from(bait));
}

static bool is_attraction(const Beat *beat)
{
    if (beat->ply == 0 || move_to(beat->move[-1]) != move_to(beat->move[-2]))
        return false;

    const Square square = move_to(beat->move[-1]);
    if (beat->after->board[square] == NO_PIECE || square == beat->to || type_on(beat->after, square) < ROOK ||
        !bits_contain(attacks_from(beat->after, beat->to), square))
        return false;
    return type_on(beat->after, square) == KING ||
           (beat->plies_left >= 2 && move_to(beat->move[2]) == square);
}

static bool took_defender(const Beat *beat)
{
    if (beat->ply == 0 || position_in_check(beat->before))
        return false;

    const Position *start = beat->before - 2;
    const Square defender = move_to(beat->move[-2]);
    const bool cashes_in =
        is_checkmate(beat->after) ||
        (beat->before->board[beat->to] != NO_PIECE && move_to(beat->move[-1]) != beat->to &&
         points_on(beat->before, beat->to) <= points_on(beat->before, beat->from) &&
         is_loose(beat->before, beat->to));
    return cashes_in && move_to(beat->move[-2]) != beat->from && position_is_capture(start, beat->move[-2]) &&
           start->board[defender] != NO_PIECE && bits_contain(attacks_from(start, defender), beat->to);
}

static bool is_promotion(const Beat *beat)
{
    return move_is_promotion(*beat->move);
}

static bool is_advanced_pawn(const Beat *beat)
{
    return type_on(beat->before, beat->from) == PAWN && rank_for(beat->before->side, beat->to) >= RANK_7;
}

static bool is_sacrifice(const Beat *beat)
{
    const Color us = beat->before->side;

    return beat->ply > 0 && points_ahead(beat->after, us) <= points_ahead(beat->before - beat->ply, us) - 2;
}

static bool is_idle(const Beat *beat)
{
    return !position_in_check(beat->after) && !position_is_capture(beat->before, *beat->move) &&
           !(attacks_from(beat->after, beat->to) & beat->after->by_color[beat->after->side]) &&
           !is_advanced_pawn(beat);
}

static bool is_quiet(const Beat *beat)
{
    return beat->plies_left > 0 && !position_in_check(beat->before) &&
           type_on(beat->before, beat->from) != KING && is_idle(beat);
}

static bool is_defensive(const Beat *beat)
{
    return beat->plies_left == 0 && moves_count(beat->before) >= 3 && is_idle(beat);
}

static bool is_back_rank_mate(const Beat *beat)
{
    const Position *board = beat->after;
    const Square king = position_king(board, board->side);
    const Bitboard home = back_rank_bits(board->side);
    const Bitboard front = king_attacks(king) & ~home;

    return is_checkmate(board) && bits_contain(home, king) && (board->checkers & home) &&
           !(front & (~board->by_color[board->side] |
                      position_attacks(board, beat->before->side, position_occupied(board))));
}

static bool is_smothered_mate(const Beat *beat)
{
    const Position *board = beat->after;

    return is_checkmate(board) && (board->checkers & board->by_type[KNIGHT]) &&
           !(king_attacks(position_king(board, board->side)) & ~board->by_color[board->side]);
}

static bool (*const SHOWS[THEME_COUNT])(const Beat *beat) = {
    [THEME_SMOTHERED_MATE] = is_smothered_mate,
    [THEME_BACK_RANK_MATE] = is_back_rank_mate,
    [THEME_DOUBLE_CHECK] = is_double_check,
    [THEME_TRAPPED_PIECE] = takes_trapped,
    [THEME_SKEWER] = is_skewer,
    [THEME_FORK] = is_fork,
    [THEME_DISCOVERED_ATTACK] = is_discovery,
    [THEME_ATTRACTION] = is_attraction,
    [THEME_DEFLECTION] = is_deflection,
    [THEME_CAPTURING_DEFENDER] = took_defender,
    [THEME_HANGING_PIECE] = is_hanging,
    [THEME_PIN] = is_pin,
    [THEME_PROMOTION] = is_promotion,
    [THEME_SACRIFICE] = is_sacrifice,
    [THEME_ADVANCED_PAWN] = is_advanced_pawn,
    [THEME_QUIET_MOVE] = is_quiet,
    [THEME_DEFENSIVE_MOVE] = is_defensive,
};

static Themes themes_of_phase(const Position *position)
{
    enum { ENDGAME_PIECES = 6 };
    const Bitboard pieces = officers_of(position, WHITE) | officers_of(position, BLACK);

    if (bits_count(pieces) > ENDGAME_PIECES)
        return 0;
    return theme_bit(THEME_ENDGAME) | (!pieces                             ? theme_bit(THEME_PAWN_ENDGAME)
                                       : pieces == position->by_type[ROOK] ? theme_bit(THEME_ROOK_ENDGAME)
                                                                           : 0);
}

static Themes themes_of_plies(const Forecast *forecast, int length)
{
    Themes themes = themes_of_phase(forecast->boards);

    for (int ply = 0; ply < length; ply += 2) {
        const Move *move = &forecast->moves[ply];
        const Beat beat = {&forecast->boards[ply], &forecast->boards[ply + 1], move, ply, length - 1 - ply,
                           move_from(*move),       move_destination(*move)};

        for (Theme theme = 0; theme < THEME_COUNT; theme++)
            themes |= SHOWS[theme] != NULL && SHOWS[theme](&beat) ? theme_bit(theme) : 0;
    }
    if (length % 2 == 1 && is_checkmate(&forecast->boards[length]))
        themes |= theme_bit(THEME_MATE) | (length <= 5 ? theme_bit(THEME_MATE_IN_1 + length / 2) : 0);
    return themes;
}

Themes themes_of_solution(const Position *position, const Move *moves, int length)
{
    Line line = {.length = length};
    Forecast forecast;

    for (int ply = 0; ply < length; ply++)
        line.moves[ply] = moves[ply];
    forecast_play(&forecast, position, &line);
    return themes_of_plies(&forecast, length);
}

/* A puzzle would end at the solver's capture that makes the gain safe, and has two moves at least. */
static int plies_of_combination(const Forecast *forecast, const Gain *gain)
{
    const Color us = gain->winner;
    const int enough = points_ahead(forecast->boards, us) + (gain->points > 2 ? 2 : gain->points);
    int plies = 3;

    while (plies < gain->plies && points_ahead(&forecast->boards[plies], us) -
                                          best_grab(&forecast->boards[plies], ALL_SQUARES).points <
                                      enough)
        plies += 2;
    return plies <= forecast->length ? plies : forecast->length - 1 + forecast->length % 2;
}

Themes themes_of_line(const Position *position, const Line *line)
{
    Forecast forecast;
    Gain gain;

    forecast_play(&forecast, position, line);
    if (line->length > 0 && forecast_mates(&forecast))
        return themes_of_plies(&forecast, line->length);
    if (line->length == 0 || !gain_find(&forecast, position->side, &gain))
        return themes_of_phase(position);
    return themes_of_plies(&forecast, plies_of_combination(&forecast, &gain)) &
           ~theme_bit(THEME_DEFENSIVE_MOVE);
}

Themes themes_in_game(const GameRecord *game, const Line *line)
{
    const Themes themes = themes_of_line(&game->position, line);
    Position before;

    if (game->length == 0 || !themes_include(themes, THEME_HANGING_PIECE))
        return themes;
    game_record_position_at(game, game->length - 1, &before);

    const Move last = game->played[game->length - 1].move;
    const bool takes_back = move_to(last) == move_to(line->moves[0]) &&
                            points_of_move(&before, last) >= points_on(&game->position, move_to(last));
    return takes_back ? themes & ~theme_bit(THEME_HANGING_PIECE) : themes;
}

static bool is_spelled(Word word, const char *name)
{
    for (int i = 0; i < word.length; i++) {
        while (*name == ' ' || *name == '-')
            name++;
        if (word.start[i] != ' ' && word.start[i] != '-' &&
            (*name == '\0' || tolower((unsigned char)word.start[i]) != tolower((unsigned char)*name++)))
            return false;
    }
    return *name == '\0';
}

Theme theme_named(Word word)
{
    Theme theme = 0;

    while (theme < THEME_COUNT && !is_spelled(word, THEME_WORDS[theme].name) &&
           !is_spelled(word, THEME_WORDS[theme].title))
        theme++;
    return theme;
}

void themes_write_json(Themes themes, const char *key, Json *json)
{
    json_begin_array(json, key);
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        if (themes_include(themes, theme))
            json_string(json, NULL, THEME_WORDS[theme].name);
    }
    json_end_array(json);
}
