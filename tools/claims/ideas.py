"""Clauses about what a move does in the opening and middlegame. They follow "It", "which" or "was better: it"."""

import chess

from claims import features as see
from claims.features import CENTRE, color_named
from claims.hint import Claims, Hint, exchange, points, pushed, require, stand, victim_of
from claims.outcomes import check_asset, check_haul
from claims.tactics import attacked_behind, traps, wins

claim = Claims()


def moves(hint: Hint, name: str) -> None:
    require(hint.boards[0].piece_type_at(hint.moves[0].from_square) == chess.PIECE_NAMES.index(name), "another moves")


def check_aim(threat: Hint, san: str, aim: str) -> None:
    aim, _, way = aim.removesuffix(")").partition(" (")
    threat.follows(san)
    threat.follows(way)
    if aim in ("mate", "lead to mate"):
        require(threat.boards[-1].is_checkmate(), "the threat does not mate")
    elif aim.startswith("queen"):
        threat.ours(aim, 0)
        require(any(move.promotion for move in threat.moves[::2]), "nothing promotes")
    else:
        pieces, _, price = aim.partition(" for ")
        wins(threat, pieces, price)


@claim("idea", "meets the threat of SAN, which would (.*)")
def meets_threat(hint: Hint, san: str, aim: str) -> None:
    threat = hint.threat()
    check_aim(threat, san, aim)
    targets = stand(hint.boards[0], aim, hint.us) if aim.startswith("win") else []
    fates = list(hint.journey(targets[0], 0)) if targets else []
    is_taken_unmoved = bool(fates) and fates[0][1] and fates[0][0] <= 7
    require(
        hint.centipawns > -10_000 and threat.moves[0] not in hint.moves[1:4:2] and not is_taken_unmoved, "it goes ahead"
    )


@claim("idea", "threatens SAN, which would (.*)")
def threatens(hint: Hint, san: str, aim: str) -> None:
    hint.follows(hint.evidence[0])
    check_aim(hint.threat(), san, aim)


@claim("idea", "prevents SAN, which would (?:(pin|attack) the PIECE|take an outpost)")
def prevents(hint: Hint, san: str, _verb: str | None, target: str | None) -> None:
    move, after = hint.passed(0).parse_san(san), hint.boards[1]
    made = pushed(hint.passed(0), move)
    require(
        hint.ours(target, 0) in made.attacks(move.to_square)
        if target
        else see.is_outpost(made, not hint.us, move.to_square),
        "no aim",
    )
    require(not after.is_legal(move) or exchange(pushed(after, move), move.to_square) > 0, "it can still be played")


@claim("idea", "(?:develops with gain of time, by attacking|gains time by driving away) the PIECE")
def gains_time(hint: Hint, piece: str) -> None:
    target = hint.theirs(piece)
    chasers = hint.boards[1].attackers(hint.us, target) - hint.boards[0].attackers(hint.us, target)
    require(hint.moves[1].from_square == target and not hint.boards[1].is_capture(hint.moves[1]), "it does not flee")
    is_dearer = any(points(hint.boards[1], target) > points(hint.boards[1], chaser) for chaser in chasers)
    require(is_dearer or (chasers and not hint.boards[1].attackers(not hint.us, target)), "it is in no danger")


@claim("idea", "gets the king out of the centre and brings the rook to SQUARE")
def castles(hint: Hint, square: str) -> None:
    hint.ours(f"rook on {square}")
    require(hint.boards[0].is_castling(hint.moves[0]), "no castling")


@claim("idea", "pins the PIECE to the PIECE")
def pins(hint: Hint, front: str, back: str) -> None:
    require(hint.theirs(back) in attacked_behind(hint.boards[1], hint.landing, hint.theirs(front)), "no pin")
    is_dearer = points(hint.boards[1], hint.theirs(back)) > points(hint.boards[1], hint.landing)
    require("king" in back or is_dearer, "nothing dearer is behind")


@claim("idea", "breaks the pin on the PIECE")
def unpins(hint: Hint, piece: str) -> None:
    def is_pinned(board: chess.Board) -> bool:
        dear = (board.kings | board.queens) & board.occupied_co[hint.us]
        pinners = board.attackers(not hint.us, front) - board.attacks(front)
        behind = {pinner: attacked_behind(board, pinner, front) & dear for pinner in pinners}
        return any(back & board.kings or (back and points(board, pinner) < 9) for pinner, back in behind.items())

    front = hint.ours(piece)
    require(is_pinned(hint.boards[0]) and not is_pinned(hint.boards[1]), "no pin is broken")


@claim("idea", "develops the NAME( and prepares to castle| towards the centre)?")
def develops(hint: Hint, name: str, how: str | None) -> None:
    moves(hint, name)
    require(hint.moves[0].from_square in see.undeveloped(hint.boards[0], hint.us), "it was out already")
    require(how != " towards the centre" or hint.boards[1].attacks(hint.landing) & CENTRE, "not the centre")
    require(how != " and prepares to castle" or hint.boards[1].has_castling_rights(hint.us), "no castling")


@claim("idea", "puts the knight on the outpost at SQUARE, where no pawn can attack it")
def takes_outpost(hint: Hint, square: str) -> None:
    require(
        hint.landing == chess.parse_square(square) and see.is_outpost(hint.boards[1], hint.us, hint.landing), "none"
    )


@claim("idea", "brings the NAME into the attack on the king, with the PIECES")
def joins_attack(hint: Hint, name: str, others: str) -> None:
    moves(hint, name)
    attackers = {hint.landing, *stand(hint.boards[1], others, hint.us)}
    require(attackers == set(see.king_attackers(hint.boards[1], not hint.us)), "other attackers")


@claim("idea", "gets the rook to the seventh rank, among the pawns")
def takes_seventh(hint: Hint) -> None:
    moves(hint, "rook")
    require(
        see.rank_for(hint.us, hint.landing) == 7 != see.rank_for(hint.us, hint.moves[0].from_square), "another rank"
    )


@claim("idea", "takes the seventh rank, and shuts the king in on the back rank")
def confines_king(hint: Hint) -> None:
    takes_seventh(hint)
    king = see.king_of(hint.boards[2], not hint.us)
    exits = [square for square in hint.boards[2].attacks(king) if see.rank_for(hint.us, square) == 7]
    require(see.rank_for(hint.us, king) == 8, "the king is out")
    require(all(square in hint.boards[2].attacks(hint.landing) for square in exits), "it can get out")


@claim("idea", "(doubles rooks|puts the rook) on the (half-)?open ([a-h])-file")
def takes_file(hint: Hint, how: str, half: str | None, file: str) -> None:
    after, line = hint.boards[1], chess.BB_FILES["abcdefgh".index(file)]
    moves(hint, "rook")
    require(
        chess.BB_SQUARES[hint.landing] & line and not chess.BB_SQUARES[hint.moves[0].from_square] & line, "another file"
    )
    require(not after.pieces(chess.PAWN, hint.us) & line and bool(after.pawns & line) == bool(half), "not open")
    require(how.startswith("puts") or len(after.pieces(chess.ROOK, hint.us) & line) > 1, "one rook")


@claim("idea", "puts pressure on the isolated PIECE")
def presses(hint: Hint, pawn: str) -> None:
    target = hint.theirs(pawn)
    require(
        target in hint.boards[1].attacks(hint.landing) - hint.boards[0].attacks(hint.moves[0].from_square), "no attack"
    )
    require(see.is_isolated(hint.boards[1], not hint.us, target), "not isolated")


@claim("idea", r"(?:activates the NAME, which|makes the NAME passive: it) reaches (\d+) squares? instead of (\d+)")
def reaches(hint: Hint, active: str | None, passive: str, now: str, then: str) -> None:
    moves(hint, active or passive)
    counts = see.reach(hint.boards[1], hint.landing), see.reach(hint.boards[0], hint.moves[0].from_square)
    require(counts == (int(now), int(then)) and (counts[0] > counts[1]) == bool(active), "another count")


@claim("idea", "checks the PIECE")
def checks(hint: Hint, king: str) -> None:
    hint.theirs(king)
    require(hint.boards[1].is_check(), "no check")


@claim("idea", "(?:takes|trades the PIECE for) the PIECE")
def captures(hint: Hint, traded: str | None, victim: str) -> None:
    require(hint.theirs(victim, 0) == victim_of(hint.boards[0], hint.moves[0]), "no such capture")
    require(not traded or (hint.ours(traded, 0) == hint.moves[0].from_square and hint.gain(2) == 0), "no trade")


@claim("idea", "(?:makes a|gives SIDE a) passed pawn on SQUARE")
def makes_passer(hint: Hint, side: str | None, square: str) -> None:
    owner, pawn = color_named(side) if side else hint.us, chess.parse_square(square)
    require(see.is_passed(hint.settled, owner, pawn), "not passed")
    was_passed = see.is_passed(hint.boards[0], owner, pawn) and hint.boards[0].piece_at(pawn) == hint.settled.piece_at(
        pawn
    )
    require(not was_passed or see.pawns_beside(hint.boards[0], owner, pawn, 0) > 1, "it was already")


@claim("idea", "pushes the passed pawn(?:, now (one|two|three) steps? from queening)?")
def pushes_passer(hint: Hint, steps: str | None) -> None:
    require(see.is_passed(hint.boards[0], hint.us, hint.moves[0].from_square), "not passed")
    require(
        not steps or ["one", "two", "three"].index(steps) == 7 - see.rank_for(hint.us, hint.landing), "another count"
    )


@claim("idea", "(blockades|puts the rook behind) the passed pawn on SQUARE")
def attends_to_passer(hint: Hint, how: str, square: str) -> None:
    pawn = chess.parse_square(square)
    owner = bool(hint.boards[1].color_at(pawn))
    ahead = see.rank_for(owner, hint.landing) - see.rank_for(owner, pawn)
    require(see.is_passed(hint.boards[1], owner, pawn) and see.file_gap(pawn, hint.landing) == 0, "another file")
    require(
        ahead == 1 if how == "blockades" else ahead < 0 and pawn in hint.boards[1].attacks(hint.landing), "not there"
    )


@claim(
    "idea",
    "(opens lines against the king by attacking|strikes at the centre, challenging"
    "|opens play with a break against) the PIECES",
)
def breaks(hint: Hint, how: str, pawns: str) -> None:
    targets = chess.SquareSet(stand(hint.boards[1], pawns, not hint.us))
    moves(hint, "pawn")
    require(targets.issubset(hint.boards[1].attacks(hint.landing)), "out of reach")
    require("centre" not in how or targets & CENTRE, "not the centre")
    require("king" not in how.split() or set(targets) <= set(see.cover(hint.boards[1], not hint.us)), "not the king's")


@claim("idea", "gains space in the centre")
def gains_space(hint: Hint) -> None:
    moves(hint, "pawn")
    require(hint.landing in CENTRE and not hint.boards[0].is_capture(hint.moves[0]), "not the centre")


@claim("idea", "(takes a share of the centre and )?opens a diagonal for the PIECE")
def frees(hint: Hint, central: str | None, bishop: str) -> None:
    square = hint.ours(bishop)
    require(not central or hint.landing in CENTRE, "not the centre")
    require(hint.boards[1].attacks(square) - hint.boards[0].attacks(square), "nothing opens")


@claim("idea", "(?:supports the pawn on SQUARE|takes control of SQUARE, in the centre)")
def controls(hint: Hint, pawn: str | None, square: str) -> None:
    moves(hint, "pawn")
    target = hint.ours(f"pawn on {pawn}") if pawn else chess.parse_square(square)
    require(target in hint.boards[1].attacks(hint.landing) & CENTRE, "not so")


@claim("idea", "gives the king a way off the back rank, on SQUARE")
def makes_luft(hint: Hint, square: str) -> None:
    step = chess.Move(see.king_of(hint.boards[0], hint.us), chess.parse_square(square))
    require(hint.passed(1).is_legal(step) and not hint.boards[0].is_legal(step), "no new flight")


@claim("idea", "gives up the NAME to strip the PIECE of its cover")
def sacrifices(hint: Hint, name: str, king: str) -> None:
    moves(hint, name)
    hint.theirs(king, 0)
    require(
        hint.gain(2) < 0 and len(see.cover(hint.settled, not hint.us)) < len(see.cover(hint.boards[0], not hint.us)),
        "no",
    )


@claim("idea", "breaks up the pawns in front of the king after SAN")
def wrecks_cover(hint: Hint, san: str) -> None:
    hint.follows(san, 1)
    require(hint.moves[1].from_square in see.cover(hint.boards[0], not hint.us), "another pawn")
    require(see.is_isolated(hint.settled, not hint.us, hint.landing), "they are whole")


@claim("idea", "opens up the PIECE by taking the PIECE")
def takes_cover(hint: Hint, king: str, pawn: str) -> None:
    hint.theirs(king, 0)
    require(hint.theirs(pawn, 0) == hint.landing in see.cover(hint.boards[0], not hint.us), "not the king's pawn")


@claim("idea", "trades off the PIECE, the guard of the (light|dark) squares on the king's side")
def challenges_fianchetto(hint: Hint, piece: str, shade: str) -> None:
    bishop = hint.theirs(piece)
    moves(hint, "bishop")
    require(bishop in hint.boards[1].attacks(hint.landing) and hint.is_taken(bishop), "it is not traded")
    require((shade == "light") == (bishop in chess.SquareSet(chess.BB_LIGHT_SQUARES)), "another colour")


@claim("idea", "leaves SIDE with (?:doubled(, isolated)? pawns on the ([a-h])-file|an isolated pawn on SQUARE)")
def spoils_pawns(hint: Hint, side: str, isolated: str | None, file: str | None, square: str) -> None:
    owner, place = color_named(side), chess.parse_square(f"{file}2" if file else square)
    require(see.pawns_beside(hint.settled, owner, place, 0) >= (2 if file else 1), "too few pawns")
    require((file and not isolated) or not see.pawns_beside(hint.settled, owner, place, 1), "not isolated")
    require(hint.boards[0].is_capture(hint.moves[0]), "the move has no part in it")


@claim("idea", "trades (queens|pieces)(, which suits the side that is ahead in material| while behind in material, .*)")
def trades(hint: Hint, what: str, why: str) -> None:
    require(
        len(see.officers(hint.settled, hint.us)) < len(see.officers(hint.boards[0], hint.us))
        or hint.boards[0].is_capture(hint.moves[0]),
        "none",
    )
    require(what == "pieces" or not hint.settled.queens, "a queen is left")
    require(
        see.lead(hint.settled, hint.us) == hint.balance(0) and hint.balance(0) * (1 if "suits" in why else -1) > 0,
        "count",
    )


@claim("idea", "trades off the (?:PIECE, one of the attackers of the king|advanced PIECE)")
def trades_off(hint: Hint, attacker: str | None, advanced: str) -> None:
    require(
        hint.theirs(attacker or advanced, 0) == hint.landing and see.lead(hint.settled, hint.us) == hint.balance(0),
        "no trade",
    )
    require(not attacker or hint.landing in see.king_attackers(hint.boards[0], hint.us), "no attacker")


@claim("idea", "trades queens, which ends the danger to the PIECE")
def ends_attack(hint: Hint, king: str) -> None:
    hint.theirs(king, 0)
    require(hint.boards[0].queens and not hint.settled.queens, "a queen is left")


@claim("idea", r"lets the queens come off \(SANS\), which eases SIDE's game")
def eases_defence(hint: Hint, sans: str, side: str) -> None:
    require(hint.boards[0].queens and not hint.boards[hint.follows(sans, 1)].queens, "a queen is left")
    require(see.color_named(side) != hint.us, "another side")


@claim("idea", r"gives two minor pieces for a rook \(SANS\)")
def gives_two_for_rook(hint: Hint, sans: str) -> None:
    start, end = hint.boards[0], hint.boards[hint.follows(sans, 1)]

    def lost(color: chess.Color, *kinds: chess.PieceType) -> int:
        return sum(len(start.pieces(kind, color)) - len(end.pieces(kind, color)) for kind in kinds)

    require(lost(hint.us, chess.KNIGHT, chess.BISHOP) == 2 and lost(not hint.us, chess.ROOK) == 1, "another count")


@claim("idea", "(wins|gives up) the bishop pair")
def changes_bishops(hint: Hint, how: str) -> None:
    loser = hint.us != (how == "wins")
    require(see.has_bishop_pair(hint.boards[0], loser) and not see.has_bishop_pair(hint.settled, loser), "kept")
    had_it_alone = how != "wins" and not see.has_bishop_pair(hint.boards[0], not loser)
    require(had_it_alone or see.has_bishop_pair(hint.settled, not loser), "neither has it")


@claim(
    "idea",
    "(?:costs SIDE the right to castle after SAN"
    "|gives up the right to castle, with the enemy queen still on the board)",
)
def loses_castling(hint: Hint, side: str | None, san: str) -> None:
    loser, end = (color_named(side), hint.follows(san, 1)) if side else (hint.us, 1)
    require(hint.boards[0].has_castling_rights(loser) and not hint.boards[end].has_castling_rights(loser), "kept")
    require(not hint.boards[end - 1].is_castling(hint.moves[end - 1]), "it castles")


@claim("idea", "castles on the wing where SIDE can advance the pawns, starting with SAN")
def castles_into_storm(hint: Hint, side: str, san: str) -> None:
    require(hint.boards[0].is_castling(hint.moves[0]) and color_named(side) != hint.us, "it does not castle")
    wing = "gh" if hint.boards[0].is_kingside_castling(hint.moves[0]) else "ab"
    replies = [hint.boards[ply].san(hint.moves[ply]) for ply in range(1, len(hint.moves), 2)]
    require(san in replies[:2] and san[0] in wing and "x" not in san, "no pawn advances there")


@claim("idea", "takes the diagonal to SQUARE, and so makes it hard for SIDE to castle")
def watches_castling_square(hint: Hint, square: str, side: str) -> None:
    after, shelter = hint.boards[1], chess.parse_square(square)
    moves(hint, "bishop")
    require(color_named(side) != hint.us and after.has_kingside_castling_rights(not hint.us), "no castling")
    require(shelter == (chess.G8 if hint.us else chess.G1) and shelter in after.attacks(hint.landing), "not watched")


@claim("idea", "brings the king forward, with the enemy queen still on the board")
def walks_king(hint: Hint) -> None:
    moves(hint, "king")
    require(see.rank_for(hint.us, hint.landing) > see.rank_for(hint.us, hint.moves[0].from_square), "not forward")
    require(hint.boards[1].pieces(chess.QUEEN, not hint.us), "no queen")


@claim("idea", "loosens the pawns in front of the PIECE")
def loosens(hint: Hint, king: str) -> None:
    hint.ours(king, 0)
    require(hint.moves[0].from_square in see.cover(hint.boards[0], hint.us), "another pawn")


@claim("idea", "helps SIDE develop the PIECE, with SAN")
def helps_develop(hint: Hint, _side: str, piece: str, san: str) -> None:
    hint.follows(san, 1)
    require(hint.theirs(piece, 0) == hint.moves[1].from_square in see.undeveloped(hint.boards[0], not hint.us), "out")


@claim(
    "idea",
    r"spends a move on (a wing pawn|a piece that has moved already|the queen) "
    r"while (\d) minor pieces are still undeveloped",
)
def dawdles(hint: Hint, what: str, count: str) -> None:
    require(len(see.undeveloped(hint.boards[1], hint.us)) == int(count), "another count")
    if "already" in what:
        require(see.rank_for(hint.us, hint.moves[0].from_square) > 1, "it was at home")
    else:
        moves(hint, what.split()[-1])


@claim("idea", "does not save the PIECE, which is still lost after SANS")
def fails_to_save(hint: Hint, piece: str, sans: str) -> None:
    target, end = hint.ours(piece, 0), hint.follows(sans, 1)
    require(list(hint.journey(target, 0)) == [(end - 1, True)] and hint.gain(-1) < hint.gain(1), "it is not lost")


@claim("idea", "attacks the PIECES at once")
def attacks_several(hint: Hint, pieces: str) -> None:
    targets = stand(hint.boards[1], pieces, not hint.us)
    require(len(targets) > 1 and all(target in hint.boards[1].attacks(hint.landing) for target in targets), "not all")
    ply, is_taken = next(iter(hint.journey(hint.landing, 1)), (0, True))
    require(not is_taken and victim_of(hint.boards[ply], hint.moves[ply]) in targets, "none is taken")


@claim("idea", "ties the NAME to the defence of the PIECE")
def ties_down(hint: Hint, name: str, pawn: str) -> None:
    target, guard = hint.theirs(pawn), hint.moves[1].to_square
    moves(hint.later(1), name)
    require(target in hint.boards[1].attacks(hint.landing) & hint.boards[2].attacks(guard), "not attacked and guarded")


@claim("idea", "helps SIDE activate the PIECE, with SAN")
def helps_activate(hint: Hint, _side: str, piece: str, san: str) -> None:
    hint.follows(san, 1)
    taker = hint.theirs(piece, 0)
    require(taker == hint.moves[1].from_square, "another piece")
    require(see.reach(hint.boards[2], hint.landing) > see.reach(hint.boards[0], taker), "it is no freer")


@claim("idea", "shuts in the PIECE")
def shuts_in(hint: Hint, bishop: str) -> None:
    square = hint.ours(bishop)
    require(see.reach(hint.boards[1], square) <= 1 < see.reach(hint.boards[0], square), "it is not shut in")


@claim("idea", "trades the central PIECE for a side pawn")
def gives_up_centre(hint: Hint, pawn: str) -> None:
    require(hint.ours(pawn, 0) == hint.moves[0].from_square in CENTRE, "not from the centre")
    require(chess.square_file(hint.landing) not in (3, 4) and hint.is_taken(hint.landing), "no such trade")


@claim(
    "idea",
    "(spends time on taking a pawn|starts a fight in the centre) "
    "while (behind in development|the king is still in the centre)",
)
def is_hasty(hint: Hint, deed: str, state: str) -> None:
    after = hint.boards[1]
    contact = after.attacks(hint.landing) & after.pieces(chess.PAWN, not hint.us) & CENTRE
    require(hint.gain(1) == 1 if "taking" in deed else contact, "it does not")
    if "behind" in state:
        require(len(see.undeveloped(after, hint.us)) > len(see.undeveloped(after, not hint.us)), "not behind")
    else:
        require(chess.square_file(see.king_of(after, hint.us)) in (3, 4), "not in the centre")


@claim("idea", "loses time: after SANS, the NAME (is back on|has taken two moves to reach) SQUARE")
def loses_time(hint: Hint, sans: str, name: str, how: str, square: str) -> None:
    last = hint.moves[hint.follows(sans, 1) - 1]
    moves(hint, name)
    require((last.from_square, last.to_square) == (hint.landing, chess.parse_square(square)), "another move")
    require((how == "is back on") == (last.to_square == hint.moves[0].from_square), "another square")


@claim("idea", "lets SIDE take back, with SAN")
def allows_recapture(hint: Hint, _side: str, san: str) -> None:
    hint.follows(san, 1)
    require(hint.gain(1) > 0 and hint.moves[1].to_square == hint.landing, "no recapture")


@claim("idea", "piles up on the pinned PIECE")
def attacks_pinned(hint: Hint, piece: str) -> None:
    check_asset(hint.boards[0], hint.boards[0], not hint.us, f"a pinned {piece}")
    require(hint.theirs(piece) in hint.boards[1].attacks(hint.landing), "it is not attacked")


@claim("idea", r"gives up (.*) \(SANS\), and gets too little in return")
def gives_away(hint: Hint, haul: str, sans: str) -> None:
    check_haul(hint.boards[0], hint.boards[hint.follows(sans, 1)], not hint.us, haul)


@claim("idea", "attacks the PIECES")
def attacks(hint: Hint, pieces: str) -> None:
    for target in stand(hint.boards[1], pieces, not hint.us):
        require(target in hint.boards[1].attacks(hint.landing), "it is not attacked")
        require(exchange(hint.passed(1), target) > 1, "it is in no danger")


@claim("idea", r"forces the NAME into a pin on SQUARE \(SANS\)")
def checks_into_pin(hint: Hint, name: str, square: str, sans: str) -> None:
    end = hint.boards[hint.follows(sans)]
    moves(hint.later(1), name)
    require(hint.boards[1].is_check() and hint.moves[1].to_square == chess.parse_square(square), "it does not block")
    require(end.is_pinned(not hint.us, hint.moves[1].to_square), "no pin")


@claim("idea", "takes the open ([de])-file while the PIECE is still in the centre")
def faces_king(hint: Hint, file: str, king: str) -> None:
    square = hint.theirs(king)
    moves(hint, "rook")
    require("abcdefgh".index(file) == chess.square_file(square) == chess.square_file(hint.landing), "another file")
    require(not chess.SquareSet.between(square, hint.landing) & hint.boards[1].pawns, "a pawn is in the way")


@claim("idea", "brings the knight to the centre, on SQUARE")
def centralises(hint: Hint, square: str) -> None:
    moves(hint, "knight")
    require(hint.landing == chess.parse_square(square) in CENTRE and hint.moves[0].from_square not in CENTRE, "no")


@claim("idea", r"goes after the PIECE \(SANS\)")
def hunts_pawn(hint: Hint, pawn: str, sans: str) -> None:
    target, end = hint.theirs(pawn), hint.follows(sans)
    require(target in hint.boards[1].attacks(hint.landing), "it is not attacked")
    require(hint.moves[end - 1] == chess.Move(hint.landing, target), "it is not taken")


@claim("idea", "pushes the pawn too soon, and loses it to SANS")
def pushes_too_soon(hint: Hint, sans: str) -> None:
    last = hint.follows(sans, 1) - 1
    require(hint.boards[0].piece_type_at(hint.moves[0].from_square) == chess.PAWN, "no pawn moves")
    require((last, True) in hint.journey(hint.moves[0].from_square, 0), "it is not taken")


@claim("idea", "stops SIDE from castling, so the king stays in the centre")
def bars_castling(hint: Hint, _side: str) -> None:
    could, can = (any(board.generate_castling_moves()) for board in (hint.passed(0), hint.boards[1]))
    require(could and not can, "castling is not stopped")


@claim("idea", "traps the PIECE")
def traps_piece(hint: Hint, prey: str) -> None:
    name = chess.piece_name(hint.boards[1].piece_type_at(hint.landing) or chess.KING)
    traps(hint, f"{name} on {chess.square_name(hint.landing)}", prey)
