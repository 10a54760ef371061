"""Prints a sample of the present schema, for samples/version-N.sql."""

import sqlite3

from harness import PASSWORD, VARIANTS, Person, Server, new_sqlite, start_game

server = Server(new_sqlite())
people = [
    Person(server, server.nobody().post("/api/accounts", name=name, password=PASSWORD)["token"], name)
    for name in ("first", "second")
]
for is_finished in (True, False):
    for variant in VARIANTS:
        game = start_game(*people, variant, clock="rapid", rated=True, stake=10)
        for _ in range(6):
            person = people[people[0].look(game)["awaited"][0]]
            person.act(game, person.look(game)["actions"][0])
        if is_finished:
            people[1].send(game, "resign")
    server.advance(3 * 3_600_000 if is_finished else 0)
server.stop()
print(*sqlite3.connect(server.database).iterdump(), sep="\n")
