#include "coach/contrast.h"

#include "coach/features.h"
#include "sys/numbers.h"

/* Only the first few assets can explain a large swing. */
enum { WEIGHTY_ASSETS = 2, LARGE_SWING = 120 };
enum { LONGEST_TOLD = 8, SHORT_TOLD = 4, RIVAL_PLIES = 10, FREEDOM_LEAD = 10, DEVELOPMENT_LEAD = 2 };

/* Each says what `gainer` has to be glad of, and is empty if there is nothing of its kind. */
typedef Sentence Asset(const Position *position, Color gainer);

static Sentence words_if(bool holds, Color owner, const char *possession, Bitboard where)
{
    Sentence words = {""};

    if (holds)
        sentence_set(&words, "%s has %s%s%s", color_name(owner), possession, where ? " on " : "",
                     where ? square_name(bits_first(where)) : "");
    return words;
}

static Sentence far_passer(const Position *position, Color gainer)
{
    const Bitboard pawns =
        passed_pawns(position, gainer) & squares_ahead(gainer, rank_bits(rank_relative(gainer, RANK_4)));

    return words_if(pawns, gainer, "a passed pawn", pawns);
}

static Sentence stranded_king(const Position *position, Color gainer)
{
    const Color them = opponent_of(gainer);
    const File file = square_file(position_king(position, them));

    return words_if(!can_castle_later(position, them) && file >= FILE_D && file <= FILE_F &&
                        !is_ending_for(position, them) && position_pieces(position, gainer, QUEEN),
                    them, "a king that is stuck in the centre", 0);
}

static Sentence rook_on_seventh(const Position *position, Color gainer)
{
    const Bitboard rooks = position_pieces(position, gainer, ROOK) & rank_bits(rank_relative(gainer, RANK_7));

    return words_if(rooks, gainer, "an active rook", rooks);
}

static Sentence knight_on_outpost(const Position *position, Color gainer)
{
    Bitboard posted = 0;

    for (Bitboard knights = position_pieces(position, gainer, KNIGHT); knights;) {
        const Square square = bits_pop(&knights);

        posted |= is_outpost(position, gainer, square) ? square_bit(square) : 0;
    }
    return words_if(posted, gainer, "a knight that no pawn can chase", posted);
}

static Sentence doubled(const Position *position, Color gainer)
{
    const Bitboard pawns = doubled_pawns(position, opponent_of(gainer));

    return words_if(pawns, opponent_of(gainer), "a doubled pawn", pawns);
}

static Sentence isolated(const Position *position, Color gainer)
{
    const Color them = opponent_of(gainer);
    const Bitboard pawns = isolated_pawns(position, them) & ~passed_pawns(position, them);

    return words_if(pawns, them, "an isolated pawn", pawns);
}

static Sentence bishop_pair(const Position *position, Color gainer)
{
    return words_if(has_bishop_pair(position, gainer) && !has_bishop_pair(position, opponent_of(gainer)),
                    gainer, "the bishop pair", 0);
}

static Sentence development(const Position *position, Color gainer)
{
    const int lead = bits_count(undeveloped_pieces(position, opponent_of(gainer))) -
                     bits_count(undeveloped_pieces(position, gainer));

    return words_if(is_opening(position) && lead >= DEVELOPMENT_LEAD, gainer, "a clear lead in development",
                    0);
}

static Sentence centre(const Position *position, Color gainer)
{
    return words_if(bits_several(pawns_of(position, gainer) & CENTRE_SQUARES) &&
                        !bits_several(pawns_of(position, opponent_of(gainer)) & CENTRE_SQUARES),
                    gainer, "the stronger pawn centre", 0);
}

static Sentence freedom(const Position *position, Color gainer)
{
    int lead = 0;

    for (Bitboard pieces = officers_of(position, WHITE) | officers_of(position, BLACK); pieces;) {
        const Square square = bits_pop(&pieces);

        lead += piece_color(position->board[square]) == gainer ? piece_reach(position, square)
                                                               : -piece_reach(position, square);
    }
    return words_if(lead >= FREEDOM_LEAD &&
                        officer_points(position, gainer) <= officer_points(position, opponent_of(gainer)) + 1,
                    gainer, "much the freer pieces", 0);
}

static bool has(Asset *asset, const Position *position, Color gainer)
{
    return asset(position, gainer).text[0] != '\0';
}

static bool ever_has(Asset *asset, const Forecast *forecast, Color gainer)
{
    for (int ply = 0; ply <= forecast->length && ply <= RIVAL_PLIES; ply++) {
        if ((ply == 0 || forecast_rest(forecast, ply) == ply) && has(asset, &forecast->boards[ply], gainer))
            return true;
    }
    return false;
}

static int points_gained(const Forecast *forecast, int ply, Color gainer)
{
    return points_ahead(&forecast->boards[forecast_rest(forecast, ply)], gainer) -
           points_ahead(forecast->boards, gainer);
}

/* Material that both lines win or lose has been passed over until now, but one may do so on better terms. */
static bool differs_in_material(const Forecast *line, const Forecast *rival, Color gainer, int first_ply,
                                Reason *reason)
{
    const int rivals =
        max_int(points_gained(rival, LONGEST_TOLD, gainer), points_gained(rival, rival->length, gainer));

    for (int ply = 2; ply <= line->length && ply <= LONGEST_TOLD; ply++) {
        const int points = points_gained(line, ply, gainer);

        if (forecast_rest(line, ply) == ply && points > max_int(rivals, 0) &&
            points_gained(line, ply + 2, gainer) >= points &&
            points_gained(line, line->length, gainer) >= points)
            return reason_give(reason, REASON_OUTLOOK, "", "after %s, %s has gained %d point%s of material",
                               forecast_phrase(line, first_ply, ply).text, color_name(gainer), points,
                               points == 1 ? "" : "s");
    }
    return false;
}

bool contrast_find(const Forecast *line, const Forecast *rival, Color gainer, int first_ply, Reason *reason)
{
    static Asset *const ASSETS[] = {far_passer, stranded_king, rook_on_seventh, knight_on_outpost,
                                    doubled,    isolated,      bishop_pair,     development,
                                    centre,     freedom};

    if (differs_in_material(line, rival, gainer, first_ply, reason))
        return true;
    for (int i = 0; i < (abs(line->score - rival->score) < LARGE_SWING ? COUNT_OF(ASSETS) : WEIGHTY_ASSETS);
         i++) {
        if (ever_has(ASSETS[i], rival, gainer))
            continue;
        for (int ply = 2; ply <= line->length && ply <= (i < WEIGHTY_ASSETS ? LONGEST_TOLD : SHORT_TOLD);
             ply++) {
            /* It must last beyond the next move. */
            if (forecast_rest(line, ply) == ply && has(ASSETS[i], &line->boards[ply], gainer) &&
                has(ASSETS[i], &line->boards[forecast_rest(line, ply + 2)], gainer))
                return reason_give(reason, REASON_OUTLOOK, "", "after %s, %s",
                                   forecast_phrase(line, first_ply, ply).text,
                                   ASSETS[i](&line->boards[ply], gainer).text);
        }
    }
    return false;
}
