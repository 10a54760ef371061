"""Show that the campaign can be won: Stockfish plays it from a fresh profile, at its prompt."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile

import chess
import chess.engine

REPLY = re.compile(r"(White|Black) plays (\S+)\.$")


def road(luft):
    output = subprocess.run([luft, "campaign", "--json"], capture_output=True, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def await_reply(game, side):
    for line in game.stdout:
        if (match := REPLY.match(line)) and match[1].lower() != side:
            return match[2]
    raise RuntimeError("luft ended in the middle of a game")


def play_stage(arguments, engine, stage):
    board = chess.Board(stage["fen"] or chess.STARTING_FEN)
    for move in stage["opening"].split():
        board.push_san(move)
    command = [arguments.luft, "campaign", str(stage["stage"]), "--seed", str(arguments.seed)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as game:
        while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
            if chess.COLOR_NAMES[board.turn] == stage["side"]:
                # Stockfish mates a bare king only once its search can see the mate.
                nodes = arguments.nodes * (20 if len(board.piece_map()) <= 3 else 1)
                move = engine.play(board, chess.engine.Limit(nodes=nodes), game=stage["stage"]).move
                print(board.san_and_push(move), file=game.stdin)
            else:
                board.push_san(await_reply(game, stage["side"]))
        game.stdin.close()
        return board, game.stdout.read().splitlines()[-1]


def win_all(arguments, engine):
    for index, stage in enumerate(road(arguments.luft)):
        if stage["open"] != (index == 0):
            sys.exit(f"stage {stage['stage']} is wrongly open or closed at the start")
        board, result = play_stage(arguments, engine, stage)
        stars = road(arguments.luft)[index]["stars"]
        print(f"{stage['stage']:2} {stage['idea']:26} move {board.fullmove_number:3}  {stars} stars  {result}")
        if not board.is_checkmate() or stars != 3:
            sys.exit(f"not won: {chess.Board(board.root().fen()).variation_san(board.move_stack)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--luft", default="./luft")
    parser.add_argument("--stockfish", default="stockfish")
    parser.add_argument("--nodes", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    engine = chess.engine.SimpleEngine.popen_uci(arguments.stockfish, timeout=120)
    with engine, tempfile.TemporaryDirectory() as home:
        os.environ["LUFT_HOME"] = home
        win_all(arguments, engine)


if __name__ == "__main__":
    main()
