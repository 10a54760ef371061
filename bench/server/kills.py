"""Kills luft-server again and again while accounts play rated games for stakes. Then checks that every acknowledged
action and result is there once, and that the coins add up. On PostgreSQL, opponents use different processes."""

import argparse
import http.client
import json
import random
import secrets
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from serving import Server

VARIANTS = ["chess", "chess960", "superking", "bidding", "futchess"]
STAKE = 3
STARTING_COINS = 1000


@dataclass
class Pair:
    servers: list[Server]
    tokens: list[str]
    logs: dict[str, list[tuple[int, str]]] = field(default_factory=dict)
    winners: dict[str, int | None] = field(default_factory=dict)
    resent: int = 0

    def call(self, seat: int, path: str, body: dict[str, object] | None = None) -> dict[str, Any]:
        for _ in range(3000):
            try:
                status, answer = self.servers[seat].call(self.tokens[seat], path, body)
            except ConnectionRefusedError:
                time.sleep(0.02)
            except (OSError, http.client.HTTPException, json.JSONDecodeError):
                self.resent += 1
            else:
                assert status == 200, (path, body, answer)
                return answer
        raise TimeoutError(path)

    def play_game(self, is_over: threading.Event) -> None:
        terms = {"variant": random.choice(VARIANTS), "side": 0, "rated": True, "stake": STAKE, "clock": "30+20"}
        # A request to create that was cut off may have left an invitation.
        for stray in self.call(0, "/api/me")["open"]:
            self.call(0, f"/api/games/{stray['id']}", {"command": "abort", "key": "stray"})
        game = self.call(1, "/api/games/join", {"code": self.call(0, "/api/games", terms)["code"]})
        path, log = f"/api/games/{game['id']}", self.logs.setdefault(game["id"], [])
        length = random.randrange(2, 40)
        while game["outcome"] is None:
            seat = game["awaited"][0]
            action = random.choice(self.call(seat, path)["actions"])
            resigns = len(log) >= length or is_over.is_set()
            game = self.call(
                seat, path, {"command": "resign" if resigns else "act", "action": action, "key": str(len(log))}
            )
            if not resigns:
                log.append((seat, game["log"][-1]["action"]))
            assert len(game["log"]) == len(log), f"an action was lost or doubled in {path}"
        self.winners[game["id"]] = game["outcome"]["winner"]

    def play(self, is_over: threading.Event) -> None:
        while not is_over.is_set():
            self.play_game(is_over)

    def check(self) -> None:
        for game_id, log in self.logs.items():
            views = [self.call(seat, f"/api/games/{game_id}") for seat in (0, 1)]
            assert [(seat, views[seat]["log"][i]["action"]) for i, (seat, _) in enumerate(log)] == log, game_id
            assert all((len(v["log"]), v["outcome"]["winner"]) == (len(log), self.winners[game_id]) for v in views)
        winners = list(self.winners.values())
        for seat in (0, 1):
            me = self.call(seat, "/api/me")
            tally = [winners.count(seat), winners.count(1 - seat), winners.count(None)]
            assert [sum(r[kind] for r in me["ratings"].values()) for kind in ("wins", "losses", "draws")] == tally
            assert me["coins"] == STARTING_COINS + STAKE * (tally[0] - tally[1]), "coins were lost or doubled"


def run(servers: list[Server], kills: int, pair_count: int) -> None:
    seats = [servers[0], servers[-1]]
    pairs = [Pair(seats, [server.sign_up("p" + secrets.token_hex(6)) for server in seats]) for _ in range(pair_count)]
    is_over = threading.Event()
    with ThreadPoolExecutor(pair_count) as pool:
        playing = [pool.submit(pair.play, is_over) for pair in pairs]
        try:
            for kill in range(kills):
                time.sleep(random.uniform(0.1, 0.5))
                servers[kill % len(servers)].kill()
                servers[kill % len(servers)].start()
        finally:
            is_over.set()
        for future in playing:
            future.result()
    for pair in pairs:
        pair.check()
    actions = sum(len(log) for pair in pairs for log in pair.logs.values())
    games, resent = sum(len(pair.logs) for pair in pairs), sum(pair.resent for pair in pairs)
    print(f"{kills} kills cut {resent} requests off. {actions} actions in {games} games: nothing lost or doubled.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="./luft-server")
    parser.add_argument("--postgres", metavar="URL", help="a database to fill with test players; or else SQLite")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--pairs", type=int, default=24)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        databases = [options.postgres] * 2 if options.postgres else [f"{folder}/luft.sqlite"]
        servers = [Server(options.server, database) for database in databases]
        try:
            run(servers, options.kills, options.pairs)
        finally:
            for server in servers:
                server.kill()


if __name__ == "__main__":
    main()
