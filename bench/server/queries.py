"""Times the leaderboards and My games over HTTP, on SQLite with 100,000 accounts and a million games."""

import argparse
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing

from serving import Server

ACCOUNTS = 100_000
GAMES = 1_000_000
DAY = 86_400_000


def numbers(first: int, last: int) -> str:
    return f"WITH RECURSIVE n(i) AS (SELECT {first} UNION ALL SELECT i + 1 FROM n WHERE i < {last})"


def fill(database: str) -> None:
    """Player 1 is in every hundredth game. Half of the accounts have been idle for too long to be listed."""
    now = int(time.time() * 1000)
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(f"""
            PRAGMA synchronous = OFF; PRAGMA cache_size = -400000; BEGIN;
            {numbers(2, ACCOUNTS)} INSERT INTO players (id, name, name_key, date)
                SELECT i, 'p' || i, 'p' || i, 0 FROM n;
            INSERT INTO ratings (player, variant, rating, points, date)
                SELECT id, 'chess', 1500 + random() % 700, abs(random()) % 300, {now} - abs(random()) % (180 * {DAY})
                FROM players;
            {numbers(1, GAMES)} INSERT INTO games
                (number, id, status, variant, rules, seed, clock, rated, stake, player0, player1, date, since,
                    winner, cause)
                SELECT i, printf('%012d', i), 3, 'chess', 1, 0, 'blitz', 1, 0,
                    iif(i % 100, 2 + abs(random()) % {ACCOUNTS - 1}, 1), 2 + abs(random()) % {ACCOUNTS - 1}, {now}, 0,
                    i % 2, 'checkmate' FROM n;
            COMMIT;""")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="./luft-server")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(options.server, f"{folder}/luft.sqlite")
        token = server.sign_up("first")
        server.kill()
        fill(f"{folder}/luft.sqlite")
        server.start()
        try:
            boards = [f"leaderboards/chess{query}" for query in ("", "?by=points", "?page=200")]
            for path in [*boards, "me/games", f"me/games?before={GAMES // 10}", "me"]:
                times = []
                for _ in range(100):
                    start = time.perf_counter()
                    status, answer = server.call(token, f"/api/{path}")
                    times.append((time.perf_counter() - start) * 1000)
                    assert status == 200 and (path == "me" or answer.get("players") or answer["games"])
                print(f"{path:32} median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
