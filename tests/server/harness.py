"""Real servers on loopback, their databases, and clients for them."""

import atexit
import functools
import glob
import http.client
import itertools
import json
import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import websocket

PROGRAM = os.environ.get("LUFT_SERVER", "./luft-server")
VARIANTS = ["chess", "chess960", "superking", "bidding", "futchess"]
SECOND, MINUTE, HOUR, DAY = 1000, 60_000, 3_600_000, 86_400_000
PASSWORD = "correct horse"
numbers = itertools.count(1)


def temporary_folder():
    folder = tempfile.mkdtemp(prefix="luft-server-")
    atexit.register(shutil.rmtree, folder)
    return folder


class Cluster:
    """Debian's PostgreSQL, which will not run as root."""

    def __init__(self):
        self.programs = sorted(glob.glob("/usr/lib/postgresql/*/bin"))[-1]
        self.folder = temporary_folder()
        self.user = "postgres" if os.getuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.run("initdb", "-D", "data", "-U", "luft", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        atexit.register(self.stop)

    def run(self, program, *arguments):
        command = [f"{self.programs}/{program}", *arguments]
        return subprocess.check_output(command, user=self.user, cwd=self.folder, text=True)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync=off"
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self.run("pg_ctl", "stop", "-D", "data", "-m", "fast")

    def address(self, database):
        return f"postgresql://luft@127.0.0.1:{self.port}/{database}"


cluster = functools.cache(Cluster)


def sql(database, statement):
    """The rows, with every cell as text."""
    if database.startswith("postgresql:"):
        text = cluster().run("psql", "-XAtq", "-v", "ON_ERROR_STOP=1", "-c", statement, database)
        return [line.split("|") for line in text.splitlines()]
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        return [[str(cell) for cell in row] for row in connection.execute(statement)]


def new_sqlite():
    return f"{temporary_folder()}/luft.sqlite"


def new_postgres():
    name = f"test{next(numbers)}"
    sql(cluster().address("postgres"), f"CREATE DATABASE {name}")
    return cluster().address(name)


class Refused(Exception):
    def __init__(self, status, body):
        super().__init__(status, body)
        self.status, self.code = status, body["error"]
        assert body["text"]


class Server:
    def __init__(self, database, flags=("--test-clock", "--no-rate-limits")):
        self.database, self.flags = database, flags
        self.start()

    def start(self):
        command = [PROGRAM, "--listen", "127.0.0.1:0", "--database", self.database, *self.flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        line = self.process.stdout.readline()
        assert line.startswith("Listening on http://127.0.0.1:"), self.process.stderr.read()
        self.port = int(line.strip().rstrip("/").rsplit(":", 1)[1])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        """A sanitizer's report makes the exit code something else."""
        if self.process.returncode is None:
            self.process.terminate()
            errors = self.process.communicate(timeout=60)[1]
            assert self.process.returncode == 0, errors

    def raw(self, method, path, body=None, headers=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            response.text = response.read().decode("latin-1")
            return response

    def advance(self, duration):
        self.nobody().post("/api/test/clock", advance=duration)

    def nobody(self):
        return Person(self, None, None)

    def guest(self):
        answer = self.nobody().post("/api/guests")
        return Person(self, answer["token"], answer["player"]["name"])

    def account(self):
        name = f"player{next(numbers)}"
        return Person(self, self.nobody().post("/api/accounts", name=name, password=PASSWORD)["token"], name)

    def operate(self, *arguments):
        return subprocess.run([PROGRAM, *arguments, "--database", self.database], capture_output=True, text=True)


class Person:
    def __init__(self, server, token, name):
        self.server, self.token, self.name = server, token, name
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def on(self, server):
        return Person(server, self.token, self.name)

    def call(self, method, path, body=None):
        response = self.server.raw(method, path, json.dumps(body) if body else None, self.headers)
        is_json = response.getheader("content-type") == "application/json"
        if response.status != 200:
            raise Refused(response.status, json.loads(response.text))
        return json.loads(response.text) if is_json else response.text

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, /, **body):
        return self.call("POST", path, body)

    def delete(self, path, **body):
        return self.call("DELETE", path, body)

    def coins(self):
        return self.get("/api/me")["coins"]

    def look(self, game):
        return self.get(f"/api/games/{game}")

    def send(self, game, command, **fields):
        return self.post(f"/api/games/{game}", command=command, **fields)

    def act(self, game, action, **fields):
        return self.send(game, "act", action=action, **fields)

    def connect(self, lag=0):
        return Socket(self, lag)


class Socket:
    def __init__(self, person, lag):
        address = f"ws://127.0.0.1:{person.server.port}/api/live"
        self.socket = websocket.create_connection(address, header=person.headers, timeout=60, skip_utf8_validation=True)
        self.heard = []
        # The server's first ping is answered only when it is read.
        time.sleep(lag)
        self.hello = self.receive()

    def __del__(self):
        if hasattr(self, "socket"):
            self.socket.shutdown()

    def receive(self):
        self.heard.append(json.loads(self.socket.recv()))
        return self.heard[-1]

    def until(self, wanted):
        while not wanted(message := self.receive()):
            pass
        return message

    def ask(self, command, **fields):
        ref = next(numbers)
        self.socket.send(json.dumps({"command": command, "ref": ref, **fields}))
        return self.until(lambda message: message.get("ref") == ref)

    def game(self):
        """As a client would build it from all that has been sent so far, checking that nothing is missing."""
        self.ask("ping")
        game = None
        for message in self.heard:
            if message["type"] == "game":
                game = message["game"]
            elif message["type"] == "update":
                new = message["game"]
                expected = list(range(game["last_event"] + 1, new["last_event"] + 1))
                assert [event["number"] for event in message["events"]] == expected
                game = {**new, "log": game["log"][: new["log_start"]] + new["log"], "log_start": 0}
        return game

    def close_code(self):
        while (frame := self.socket.recv_frame()).opcode != websocket.ABNF.OPCODE_CLOSE:
            pass
        return int.from_bytes(frame.data[:2], "big")


def start_game(first, second, variant="chess", **terms):
    game = first.post("/api/games", variant=variant, side=0, **terms)
    second.post("/api/games/join", code=game["code"])
    return game["id"]


def play(game, people, *actions):
    for i, action in enumerate(actions):
        state = people[i % 2].act(game, action)
    return state


def at_once(*calls):
    """Each call's answer, or its refusal."""
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            return call()
        except Refused as refusal:
            return refusal

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


class ServerTest(unittest.TestCase):
    """Each test has its own server, and the coins must add up after it."""

    new_database = staticmethod(new_sqlite)
    flags = ("--test-clock", "--no-rate-limits")

    def setUp(self):
        self.database = self.new_database()
        self.server = self.launch()

    def launch(self):
        server = Server(self.database, self.flags)
        self.addCleanup(server.stop)
        return server

    def tearDown(self):
        faults = sql(
            self.database,
            """SELECT 'balance', id FROM players
               WHERE coins <> (SELECT COALESCE(SUM(amount), 0) FROM ledger WHERE player = players.id)
               UNION ALL SELECT 'held', number FROM games WHERE CASE status WHEN 1 THEN -2 * stake ELSE 0 END
               <> (SELECT COALESCE(SUM(amount), 0) FROM ledger WHERE game = games.id)""",
        )
        self.assertEqual(faults, [])

    def refused(self, status, code, call, /, *arguments, **fields):
        with self.assertRaises(Refused) as caught:
            call(*arguments, **fields)
        self.assertEqual((caught.exception.status, caught.exception.code), (status, code))

    def guests(self):
        return self.server.guest(), self.server.guest()

    def accounts(self):
        return self.server.account(), self.server.account()

    def assert_outcome(self, game, winner, cause):
        self.assertEqual((game["outcome"]["winner"], game["outcome"]["cause"]), (winner, cause))


class OnPostgres:
    new_database = staticmethod(new_postgres)
