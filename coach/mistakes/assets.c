#include "coach/mistakes/assets.h"

#include "coach/features.h"
#include "coach/mistakes/ledger.h"
#include "sys/numbers.h"

/* Rough centipawns. They only rank one explanation against another. */
enum {
    WORTH_OF_POINT = 90,
    WORTH_OF_GAP = 35, /* in the king's cover */
    WORTH_OF_CENTRAL_KING = 60,
    WORTH_OF_ATTACKER = 30,
    WORTH_OF_SEVENTH = 40,
    WORTH_OF_FILE = 22,
    WORTH_OF_OUTPOST = 40,
    WORTH_OF_IDLE_PIECE = 25,
    WORTH_OF_WEAK_PAWN = 16,
    WORTH_OF_BISHOP_PAIR = 35,
    WORTH_OF_SPACE = 11,
    WORTH_OF_SQUARE = 3, /* within a piece's reach */
    WORTH_OF_KING_STEP = 15,
    WORTH_OF_DANGER = 25, /* a gap or an attacker, that a trade of queens makes harmless */
    WORTH_OF_QUEEN_TRADE = 45,
    WORTH_OF_TRADE = 25
};
enum { EDGE_SCORE = 50, CLEAR_SCORE = 100, CROWDED_PAWNS = 8, FREEDOM_LEAD = 5, LEADERS_MERIT = 6 };

static Color loser(const Snapshot *s)
{
    return opponent_of(s->gainer);
}

static Asset named_if(bool is_named, int worth, Color owner, const char *words)
{
    Asset asset = {.worth = worth, .owner = owner, .kind = REASON_OUTLOOK};

    sentence_set(&asset.words, "%s", is_named ? words : "");
    return asset;
}

static Asset of_kind(ReasonKind kind, Asset asset)
{
    asset.kind = kind;
    return asset;
}

/* "a passed pawn on d6", of the first of `pieces`. */
static Asset piece_asset(const Snapshot *s, Bitboard pieces, int worth, const char *before, const char *after)
{
    Asset asset = named_if(false, pieces ? worth : 0, s->gainer, "");

    if (pieces) {
        asset.owner = piece_color(s->board->board[bits_first(pieces)]);
        asset.is_worth_ending = true;
        sentence_set(&asset.words, "%s %s%s", before, phrase_piece(s->board, bits_first(pieces)).text, after);
    }
    return asset;
}

static Asset material(const Snapshot *s)
{
    const int had = points_ahead(s->start, s->gainer);
    const int points = points_ahead(s->board, s->gainer) - had;
    const Sentence won = ledger_phrase(s->start, s->board, s->gainer);
    Asset asset = named_if(false, WORTH_OF_POINT * points, s->gainer, "");

    if (won.text[0] != '\0')
        sentence_set(&asset.words, "won %s%s", had + points <= 0 ? "back " : "", won.text);
    return of_kind(REASON_WINS_MATERIAL, asset);
}

static Asset passer(const Snapshot *s)
{
    static const int BY_RANK[] = {0, 0, 0, 15, 35, 70, 120, 0};
    Bitboard best = 0;
    int most = 0;

    for (Bitboard pawns = passed_pawns(s->board, s->gainer); pawns;) {
        const Bitboard pawn = square_bit(bits_pop(&pawns));
        const bool is_blocked = bits_forward(s->gainer, pawn) & s->board->by_color[loser(s)];
        const int worth = BY_RANK[rank_for(s->gainer, bits_first(pawn))] / (is_blocked ? 2 : 1);

        if (worth > most) {
            most = worth;
            best = pawn;
        }
    }
    return piece_asset(s, best, is_ending_for(s->board, loser(s)) ? most * 3 / 2 : most, "a passed", "");
}

static bool has_queen_to_fear(const Position *board, Color color)
{
    return position_pieces(board, opponent_of(color), QUEEN) &&
           bits_several(officers_of(board, opponent_of(color)));
}

/* The files at and beside the king on which no pawn covers it. */
static int gaps_in_cover(const Position *board, Color color)
{
    const File file = square_file(position_king(board, color));
    const Bitboard cover = king_cover(board, color);
    int gaps = 0;

    for (int near = max_int((int)file - 1, FILE_A); near <= min_int((int)file + 1, FILE_H); near++)
        gaps += !(cover & file_bits((File)near));
    return gaps;
}

static Asset exposed_king(const Snapshot *s)
{
    const bool is_settled = has_queen_to_fear(s->board, loser(s)) && !can_castle_later(s->board, loser(s));
    const int gaps = is_settled ? gaps_in_cover(s->board, loser(s)) : 0;
    Asset asset = piece_asset(s, gaps > 0 ? position_pieces(s->board, loser(s), KING) : 0,
                              WORTH_OF_GAP * gaps, gaps > 1 ? "an exposed" : "a weakened", "");

    /* The gap is named only if this line makes it, or the king walks into it. */
    if (gaps <= gaps_in_cover(s->start, loser(s)) && gaps < 2)
        asset.words = (Sentence){""};
    asset.kind = REASON_KING_SAFETY;
    asset.is_worth_ending = false;
    return asset;
}

static bool is_in_centre(const Position *board, Color color)
{
    const File file = square_file(position_king(board, color));

    return file == FILE_D || file == FILE_E;
}

static Asset central_king(const Snapshot *s)
{
    const bool is_central = is_in_centre(s->board, loser(s)) && has_queen_to_fear(s->board, loser(s));
    const bool is_stuck = is_central && !can_castle_later(s->board, loser(s));

    return of_kind(REASON_KING_SAFETY, named_if(is_stuck, is_stuck ? WORTH_OF_CENTRAL_KING : 0, loser(s),
                                                "a king that is stuck in the centre"));
}

static Asset attack(const Snapshot *s)
{
    const Bitboard attackers = king_attackers(s->board, loser(s));
    const bool is_real = bits_several(attackers) && (attackers & s->board->by_type[QUEEN]);
    Asset asset =
        named_if(false, is_real ? WORTH_OF_ATTACKER * (bits_count(attackers) - 1) + 10 : 0, s->gainer, "");

    if (is_real)
        sentence_set(&asset.words, "the %s aimed at the king", phrase_pieces(s->board, attackers).text);
    asset.kind = REASON_KING_ATTACK;
    asset.is_worth_ending = true;
    return asset;
}

static Asset rook_on_seventh(const Snapshot *s)
{
    const Bitboard seventh = rank_bits(rank_relative(s->gainer, RANK_7));

    return piece_asset(s, position_pieces(s->board, s->gainer, ROOK) & seventh, WORTH_OF_SEVENTH, "an active",
                       "");
}

static Asset open_file(const Snapshot *s)
{
    const Bitboard contested = s->board->by_type[PAWN] | position_pieces(s->board, loser(s), ROOK);
    Asset asset = named_if(false, 0, s->gainer, "");

    for (Bitboard rooks = position_pieces(s->board, s->gainer, ROOK); rooks;) {
        const Square rook = bits_pop(&rooks);

        if (!(file_bits(square_file(rook)) & contested) &&
            bits_count(s->board->by_type[PAWN]) > CROWDED_PAWNS) {
            asset.worth = WORTH_OF_FILE;
            sentence_set(&asset.words, "the open %c-file", file_letter(rook));
        }
    }
    return asset;
}

static Asset outpost(const Snapshot *s)
{
    Bitboard posted = 0;

    for (Bitboard knights = position_pieces(s->board, s->gainer, KNIGHT); knights;) {
        const Square square = bits_pop(&knights);
        /* One that stays where it was has not been dislodged by losing the pawn behind it. */
        const bool stays =
            s->start->board[square] == s->board->board[square] && is_outpost(s->start, s->gainer, square);

        posted |= stays || is_outpost(s->board, s->gainer, square) ? square_bit(square) : 0;
    }
    return piece_asset(s, posted, WORTH_OF_OUTPOST, "a strong", " that no pawn can chase");
}

static Asset idle_piece(const Snapshot *s)
{
    const Bitboard minors = (s->board->by_type[KNIGHT] | s->board->by_type[BISHOP]) &
                            s->board->by_color[loser(s)] & ~undeveloped_pieces(s->start, loser(s));
    const Bitboard edge = file_bits(FILE_A) | file_bits(FILE_H);
    Bitboard idle = 0;

    for (Bitboard pieces = minors; pieces;) {
        const Square square = bits_pop(&pieces);
        const bool is_offside = type_on(s->board, square) == KNIGHT && bits_contain(edge, square);

        idle |= piece_reach(s->board, square) <= (is_offside ? 3 : 2) ? square_bit(square) : 0;
    }

    Asset asset = piece_asset(s, idle, WORTH_OF_IDLE_PIECE * bits_count(idle), "a badly placed", "");
    asset.is_worth_ending = false;
    return of_kind(REASON_IMPROVES, asset);
}

static Asset weak_pawns(const Snapshot *s)
{
    const Bitboard doubled = doubled_pawns(s->board, loser(s));
    const Bitboard isolated = isolated_pawns(s->board, loser(s)) & ~passed_pawns(s->board, loser(s));
    const Bitboard newly_doubled = doubled & ~doubled_pawns(s->start, loser(s));
    const int worth = WORTH_OF_WEAK_PAWN * (bits_count(doubled) / 2 + bits_count(isolated));
    Asset asset = piece_asset(s, isolated & ~isolated_pawns(s->start, loser(s)) & MIDDLE_FILES, worth,
                              "an isolated", "");

    asset.worth = worth;
    asset.owner = loser(s);
    asset.kind = REASON_PAWN_PLAY;
    asset.is_worth_ending = false;
    if (bits_count(doubled) > bits_count(doubled_pawns(s->start, loser(s))))
        sentence_set(&asset.words, "doubled pawns on the %c-file", file_letter(bits_first(newly_doubled)));
    else if (bits_count(isolated) <= bits_count(isolated_pawns(s->start, loser(s))))
        asset.words = (Sentence){""};
    return asset;
}

static Asset bishop_pair(const Snapshot *s)
{
    const int lead = has_bishop_pair(s->board, s->gainer) - has_bishop_pair(s->board, loser(s));

    return of_kind(REASON_TRADE,
                   named_if(lead > 0, WORTH_OF_BISHOP_PAIR * lead, s->gainer, "the bishop pair"));
}

/* How far the pawns of the four middle files have come, with the centre counting double. */
static int space_of(const Position *board, Color color)
{
    const Bitboard forward = bits_ahead(color, rank_bits(rank_relative(color, RANK_3)));
    const Bitboard pawns = pawns_of(board, color) & (MIDDLE_FILES | file_bits(FILE_F)) & forward;

    return bits_count(pawns) + bits_count(pawns & (file_bits(FILE_D) | file_bits(FILE_E)));
}

static Asset centre(const Snapshot *s)
{
    const int lead = space_of(s->board, s->gainer) - space_of(s->board, loser(s));

    return named_if(lead >= 2, is_ending_for(s->board, loser(s)) ? 0 : WORTH_OF_SPACE * lead, s->gainer,
                    "the stronger pawn centre");
}

/* A queen's many squares count half. */
static int freedom_of(const Position *board, Square square)
{
    return piece_reach(board, square) / (type_on(board, square) == QUEEN ? 2 : 1);
}

static int activity_of(const Position *board, Color color)
{
    int squares = 0;

    for (Bitboard pieces = officers_of(board, color); pieces;)
        squares += freedom_of(board, bits_pop(&pieces));
    return squares;
}

/* Of the pieces that have moved, the one that is furthest forward and freest; or NO_SQUARE. */
static Square most_improved(const Snapshot *s)
{
    Square best = NO_SQUARE;
    int most = LEADERS_MERIT;

    for (Bitboard moved = officers_of(s->board, s->gainer) & ~officers_of(s->start, s->gainer); moved;) {
        const Square square = bits_pop(&moved);
        const int merit = (int)rank_for(s->gainer, square) + freedom_of(s->board, square);

        if (merit > most) {
            most = merit;
            best = square;
        }
    }
    return best;
}

static Asset activity(const Snapshot *s)
{
    const int lead = activity_of(s->board, s->gainer) - activity_of(s->board, loser(s));
    const bool is_even =
        bits_count(officers_of(s->board, s->gainer)) == bits_count(officers_of(s->board, loser(s)));
    const Square leader = most_improved(s);
    Asset asset = named_if(false, WORTH_OF_SQUARE * lead, s->gainer, "");

    if (lead >= FREEDOM_LEAD && s->score >= 0 && is_even && bits_several(officers_of(s->board, s->gainer)) &&
        leader != NO_SQUARE)
        sentence_set(&asset.words, "the more active pieces, led by the %s",
                     phrase_piece(s->board, leader).text);
    return asset;
}

static int king_activity(const Position *board, Color color)
{
    const Square king = position_king(board, color);

    return min_int((int)rank_for(color, king), RANK_6) - distance_from_centre(king);
}

static Asset active_king(const Snapshot *s)
{
    const int lead = king_activity(s->board, s->gainer) - king_activity(s->board, loser(s));
    const int worth = is_ending_for(s->start, s->gainer) ? WORTH_OF_KING_STEP * lead : 0;

    return of_kind(REASON_ENDGAME, named_if(lead >= 2, worth, s->gainer, "the more active king"));
}

static Asset queen_trade(const Snapshot *s)
{
    const bool is_made = position_pieces(s->start, WHITE, QUEEN) && position_pieces(s->start, BLACK, QUEEN) &&
                         !s->board->by_type[QUEEN];
    const int danger = gaps_in_cover(s->start, s->gainer) + bits_count(king_attackers(s->start, s->gainer)) -
                       gaps_in_cover(s->start, loser(s)) - bits_count(king_attackers(s->start, loser(s)));

    if (is_made && danger >= 2 && !can_castle_later(s->start, s->gainer))
        return of_kind(REASON_TRADE, named_if(true, 10 + WORTH_OF_DANGER * min_int(danger, 4), s->gainer,
                                              "got the queens off, which makes the king safe"));
    if (is_made && points_ahead(s->board, s->gainer) > 0 && s->score > 0)
        return of_kind(REASON_TRADE, named_if(true, WORTH_OF_QUEEN_TRADE, s->gainer,
                                              "got the queens off while ahead in material"));
    const bool is_welcome = is_made && s->score >= EDGE_SCORE;
    return of_kind(REASON_TRADE, named_if(is_welcome, is_welcome ? WORTH_OF_TRADE : 0, s->gainer,
                                          "the better game with the queens off"));
}

static Asset simplification(const Snapshot *s)
{
    const int traded =
        bits_count(officers_of(s->start, loser(s))) - bits_count(officers_of(s->board, loser(s)));
    const int lead = points_ahead(s->start, s->gainer);
    const bool is_welcome = lead > 0 && points_ahead(s->board, s->gainer) >= max_int(lead - 1, 1) &&
                            s->score >= CLEAR_SCORE && !s->start->by_type[QUEEN] == !s->board->by_type[QUEEN];

    return of_kind(REASON_TRADE, named_if(is_welcome && traded > 0, is_welcome ? WORTH_OF_TRADE * traded : 0,
                                          s->gainer, "traded pieces while ahead in material"));
}

Asset asset_of(AssetKind kind, const Snapshot *snapshot)
{
    static Asset (*const FINDERS[ASSET_KINDS])(const Snapshot *) = {[ASSET_MATERIAL] = material,
                                                                    [ASSET_PASSER] = passer,
                                                                    [ASSET_EXPOSED_KING] = exposed_king,
                                                                    [ASSET_CENTRAL_KING] = central_king,
                                                                    [ASSET_ATTACK] = attack,

                                                                    [ASSET_ROOK_ON_SEVENTH] = rook_on_seventh,
                                                                    [ASSET_OPEN_FILE] = open_file,
                                                                    [ASSET_OUTPOST] = outpost,
                                                                    [ASSET_IDLE_PIECE] = idle_piece,
                                                                    [ASSET_WEAK_PAWNS] = weak_pawns,
                                                                    [ASSET_BISHOP_PAIR] = bishop_pair,

                                                                    [ASSET_CENTRE] = centre,
                                                                    [ASSET_ACTIVITY] = activity,
                                                                    [ASSET_ACTIVE_KING] = active_king,
                                                                    [ASSET_QUEEN_TRADE] = queen_trade,
                                                                    [ASSET_SIMPLIFICATION] = simplification};

    return FINDERS[kind](snapshot);
}
