import os
import resource
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from harness import (
    MINUTE,
    PASSWORD,
    PROGRAM,
    SECOND,
    OnPostgres,
    Person,
    Refused,
    Server,
    ServerTest,
    cluster,
    new_sqlite,
    play,
    sql,
    start_game,
)


def wait_for_health(server):
    for _ in range(600):
        if server.raw("GET", "/healthz").status == 200:
            return
        time.sleep(0.05)
    raise AssertionError("the server did not recover")


def run_to_failure(*flags):
    result = subprocess.run([PROGRAM, "--listen", "127.0.0.1:0", *flags], capture_output=True, text=True, timeout=60)
    assert result.returncode == 2, result
    return result.stderr


class Storage(ServerTest):
    def test_games_go_on_after_a_kill(self):
        people = self.accounts()
        chess, bidding = start_game(*people, clock="rapid", stake=50), start_game(*people, "bidding")
        futchess = start_game(*people, "futchess")
        play(chess, people, "e4", "e5")
        people[0].send(chess, "draw", key="offer")
        people[0].act(bidding, "12")
        for i in range(40):
            person = people[people[0].look(futchess)["awaited"][0]]
            self.assertRaises(Refused, person.act, futchess, "nonsense")
            actions = person.look(futchess)["actions"]
            person.act(futchess, actions[i * 7 % len(actions)])
        self.server.advance(3 * SECOND)
        before = [person.look(game) for game in (chess, bidding, futchess) for person in people * 2]
        self.server.kill()
        self.server.start()
        after = [person.look(game) for game in (chess, bidding, futchess) for person in people * 2]
        self.assertEqual(after[2::4] + after[3::4], before[2::4] + before[3::4])
        self.assertEqual(people[0].send(chess, "draw", key="offer")["events"], [])

    def test_kills_under_load_lose_and_double_nothing(self):
        self.server.stop()
        where = ["--postgres", self.database] if self.database.startswith("postgresql:") else []
        command = [sys.executable, "bench/server/kills.py", "--server", PROGRAM, "--kills", "8", "--pairs", "8", *where]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_a_newer_schema_is_refused_untouched(self):
        self.server.stop()
        sql(self.database, "UPDATE service SET version = 99")
        before = sql(self.database, "SELECT * FROM service")
        self.assertIn("newer version", run_to_failure("--database", self.database))
        self.assertEqual(sql(self.database, "SELECT * FROM service"), before)


class StorageOnPostgres(OnPostgres, Storage):
    def test_the_server_outlasts_its_database(self):
        people = self.guests()
        game = start_game(*people)
        socket = people[1].connect()
        socket.ask("watch", game=game)
        cluster().stop()
        try:
            self.refused(503, "storage-failed", people[0].act, game, "e4", key="k")
            self.assertEqual(socket.ask("resign", game=game)["error"], "storage-failed")
        finally:
            cluster().start()
        wait_for_health(self.server)
        people[0].act(game, "e4", key="k")
        self.assertEqual(socket.game()["log"][0]["action"], "e4")

    def test_two_processes_share_seeks_games_presence_and_a_death(self):
        other = self.launch()
        first, second = self.server.guest(), other.guest()
        sockets = first.connect(), second.connect()
        first.post("/api/seeks", variants=["chess"], clock="rapid")
        state = second.post("/api/seeks", variants=["chess"], clock="rapid")["game"]
        game = state["id"]
        for socket in sockets:
            self.assertEqual(socket.receive(), {"type": "started", "id": game})
            socket.ask("watch", game=game)
        play(game, (second, first) if state["seat"] == 0 else (first, second), "e4", "e5")
        for _ in range(4):
            other.advance(30 * SECOND)
            self.assertEqual(
                [[p["connected"] for p in socket.game()["people"]] for socket in sockets], [[True] * 2] * 2
            )
        self.assertEqual(len(sockets[0].game()["log"]), 2)
        other.kill()
        self.server.advance(2 * MINUTE)
        self.assert_outcome(first.send(game, "claim"), 1 - state["seat"], "abandonment")


class RealTime(ServerTest):
    flags = ()

    def test_time_passes_and_downtime_is_charged_to_nobody(self):
        people = self.guests()
        game = start_game(*people, clock="0.05+0")
        play(game, people, "e4", "e5")
        self.server.kill()
        time.sleep(3.1)
        self.server.start()
        socket = people[1].connect()
        self.assertIsNone(socket.ask("watch", game=game)["game"]["outcome"])
        self.assert_outcome(socket.until(lambda message: message["game"]["outcome"])["game"], 1, "timeout")
        self.refused(404, "not-found", self.server.advance, SECOND)


class SqliteFile(ServerTest):
    def test_a_full_disk_refuses_actions_and_loses_none(self):
        people = self.accounts()
        game = start_game(*people, stake=100)
        play(game, people, "f3", "e5", "g4")
        socket = people[0].connect()
        socket.ask("watch", game=game)
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        self.refused(503, "storage-failed", people[1].act, game, "Qh4", key="mate")
        self.assertEqual(self.server.raw("GET", "/healthz").status, 503)
        self.assertEqual((len(people[1].look(game)["log"]), people[1].coins()), (3, 900))
        self.assertIsNone(socket.game()["outcome"])
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        wait_for_health(self.server)
        people[1].act(game, "Qh4", key="mate")
        self.assert_outcome(socket.game(), 1, "checkmate")
        self.assertEqual(people[1].coins(), 1100)

    def test_a_back_up_is_a_whole_database_and_overwrites_none(self):
        people = self.guests()
        game = start_game(*people)
        play(game, people, "e4")
        copy = new_sqlite()
        self.assertEqual([self.server.operate("back-up", copy).returncode for _ in range(2)], [0, 2])
        restored = Server(copy)
        self.addCleanup(restored.stop)
        self.assertEqual(len(people[1].on(restored).act(game, "e5")["log"]), 2)

    def test_a_second_server_and_a_foreign_file_are_refused(self):
        self.assertIn("another luft-server", run_to_failure("--database", self.database))
        self.assertEqual(os.stat(self.database).st_mode & 0o077, 0)
        foreign = Path(new_sqlite())
        foreign.write_text("Someone's notes. " * 100)
        self.assertIn("not a database", run_to_failure("--database", str(foreign)))
        self.assertEqual(foreign.read_text(), "Someone's notes. " * 100)
        self.assertIn("in use", run_to_failure("--database", new_sqlite(), "--listen", f"127.0.0.1:{self.server.port}"))

    def test_every_released_schema_still_opens(self):
        """Each sample has a finished game and a running one of every variant, between `first` and `second`."""
        samples = sorted((Path(__file__).parent / "samples").glob("version-*.sql"))
        self.assertEqual(samples[-1].stem, "version-" + sql(self.database, "SELECT version FROM service")[0][0])
        for sample in samples:
            database = new_sqlite()
            with closing(sqlite3.connect(database)) as connection:
                connection.executescript(sample.read_text())
            server = Server(database)
            self.addCleanup(server.stop)
            first = Person(
                server, server.nobody().post("/api/sessions", name="first", password=PASSWORD)["token"], "first"
            )
            games = [first.look(game["id"]) for game in first.get("/api/me/games")["games"]]
            self.assertEqual(
                [(game["status"], len(game["log"])) for game in games], [("playing", 6)] * 5 + [("over", 6)] * 5
            )
            self.assertEqual((first.coins(), first.get("/api/me")["ratings"]["futchess"]["rating"]), (1000, 1662))
