from harness import DAY, PASSWORD, VARIANTS, OnPostgres, Person, ServerTest, play, sql, start_game


class People(ServerTest):
    def sign_in(self, name, password=PASSWORD):
        return Person(
            self.server, self.server.nobody().post("/api/sessions", name=name, password=password)["token"], name
        )

    def board(self, query=""):
        return self.server.nobody().get(f"/api/leaderboards/chess{query}")["players"]

    def test_a_guest_becomes_an_account_and_keeps_their_games(self):
        guest, other = self.guests()
        self.assertIsNone(self.server.nobody().get("/api/about")["player"])
        self.assertEqual(guest.get("/api/about")["variants"], VARIANTS)
        game = start_game(guest, other)
        player = guest.post("/api/accounts", name="Rook_7", password=PASSWORD)["player"]
        self.assertEqual(
            (player["guest"], player["coins"], player["ratings"]["bidding"]["rating"]), (False, 1000, 1500)
        )
        again = self.sign_in("rOOk_7")
        self.assertEqual([listed["id"] for listed in again.get("/api/me/games")["games"]], [game])
        self.assertEqual([listed["id"] for listed in again.get("/api/me")["open"]], [game])
        self.assertEqual(other.look(game)["people"][0]["name"], "Rook_7")

    def test_names_and_passwords_are_checked(self):
        post, taken = self.server.nobody().post, self.server.account().name
        for name in ["ab", "x" * 21, "<b>x</b>", "a'; DROP TABLE players", "Guest12", "luft5", "jösé"]:
            self.refused(400, "bad-name", post, "/api/accounts", name=name, password=PASSWORD)
            self.refused(401, "wrong-password", post, "/api/sessions", name=name, password=PASSWORD)
        for password in ["short", "x" * 201]:
            self.refused(400, "bad-password", post, "/api/accounts", name="fine", password=password)
        self.refused(409, "name-taken", post, "/api/accounts", name=taken.upper(), password=PASSWORD)
        self.refused(401, "wrong-password", post, "/api/sessions", name=taken, password=PASSWORD + "!")
        self.refused(400, "bad-request", post, "/api/sessions", name=taken, password=5)

    def test_tokens_and_passwords_are_stored_only_as_hashes(self):
        person = self.server.account()
        stored = str(sql(self.database, "SELECT * FROM players JOIN tokens ON player = id"))
        self.assertIn("$argon2id$", stored)
        self.assertNotIn(person.token, stored)
        self.assertNotIn(PASSWORD, stored)

    def test_a_token_ends_by_signing_out_or_by_a_month_without_use(self):
        leaver, (busy, idle) = self.server.guest(), self.guests()
        socket = leaver.connect()
        leaver.delete("/api/sessions")
        self.assertEqual(socket.close_code(), 4001)
        self.refused(401, "not-signed-in", leaver.get, "/api/me")
        for _ in range(2):
            self.server.advance(20 * DAY)
            self.assertEqual(busy.get("/api/me")["name"], busy.name)
        self.refused(401, "not-signed-in", idle.get, "/api/me")

    def test_a_new_password_signs_the_other_devices_out(self):
        here = self.server.account()
        there = self.sign_in(here.name)
        self.refused(401, "wrong-password", here.post, "/api/me/password", password="wrong", new_password="y" * 8)
        here.post("/api/me/password", password=PASSWORD, new_password="y" * 8)
        self.refused(401, "not-signed-in", there.get, "/api/me")
        self.refused(401, "wrong-password", self.sign_in, here.name)
        self.assertEqual(self.sign_in(here.name, "y" * 8).coins(), here.coins())

    def test_deleting_an_account_resigns_its_games_and_frees_its_name(self):
        leaver, other = self.accounts()
        game = start_game(leaver, other, rated=True, stake=100)
        code = leaver.post("/api/games", variant="chess", stake=5)["code"]
        self.refused(401, "wrong-password", leaver.delete, "/api/me", password="wrong")
        leaver.delete("/api/me", password=PASSWORD)
        self.assert_outcome(other.look(game), 1, "resignation")
        self.assertEqual(other.coins(), 1100)
        self.assertEqual(other.get("/api/me/games")["games"][0]["opponent"], "Deleted player")
        self.assertEqual([player["name"] for player in self.board()], [other.name])
        self.refused(404, "no-such-code", other.post, "/api/games/join", code=code)
        self.refused(401, "not-signed-in", leaver.get, "/api/me")
        self.assertNotIn(leaver.name, other.get(f"/api/games/{game}/record") + str(other.get("/api/me/data")))
        self.server.nobody().post("/api/accounts", name=leaver.name, password=PASSWORD)

    def test_a_rated_game_moves_both_ratings_and_the_leaderboard_forgets_the_idle(self):
        winner, loser = people = self.accounts()
        winner.send(start_game(*people), "resign")
        self.assertEqual(self.board(), [])
        game = start_game(*people, rated=True)
        self.assertEqual([person["rating_change"] for person in loser.send(game, "resign")["people"]], [162, -162])
        rows = [(p["rank"], p["name"], p["rating"], p["wins"], p["losses"], p["provisional"]) for p in self.board()]
        self.assertEqual(rows, [(1, winner.name, 1662, 1, 0, True), (2, loser.name, 1338, 0, 1, True)])
        self.assertEqual(winner.get("/api/me")["ratings"]["superking"]["rating"], 1500)
        self.assertEqual(self.board("?page=2"), [])
        self.refused(404, "not-found", winner.get, "/api/leaderboards/go")
        self.refused(400, "bad-request", winner.get, "/api/leaderboards/chess?page=0")
        self.server.advance(89 * DAY)
        self.assertEqual(len(self.board()), 2)
        self.server.advance(2 * DAY)
        self.assertEqual(self.board(), [])

    def test_an_accounts_win_against_a_bot_earns_its_level_for_ninety_days(self):
        people = self.server.account(), self.server.guest()
        games = [person.post("/api/games", variant="chess", bot="3", side=0)["id"] for person in people]
        self.server.stop()
        # No bot would play so badly by itself.
        for i, move in enumerate(["e4", "f6", "d4", "g5"]):
            sql(
                self.database,
                f"INSERT INTO steps SELECT number, {i + 1}, {i % 2}, 'act', '{move}', NULL, 0, 0, 0, NULL FROM games",
            )
        self.server.start()
        self.assertEqual([people[i].act(games[i], "Qh5")["outcome"]["points"] for i in range(2)], [3, 0])
        self.assertEqual([(p["name"], p["points"]) for p in self.board("?by=points")], [(people[0].name, 3)])
        self.assertEqual(self.board(), [])
        self.server.advance(91 * DAY)
        self.assertEqual(self.board("?by=points"), [])

    def test_a_stake_is_held_then_paid_or_returned(self):
        first, second = people = self.accounts()
        drawn, aborted, won = (start_game(*people, stake=stake) for stake in (10, 20, 950))
        self.assertEqual([first.coins(), second.coins()], [20, 20])
        self.refused(409, "not-enough-coins", first.post, "/api/games", variant="chess", stake=21)
        self.refused(403, "needs-account", self.server.guest().post, "/api/games", variant="chess", stake=1)
        first.send(drawn, "draw")
        second.send(drawn, "draw")
        first.send(aborted, "abort")
        second.send(won, "resign")
        self.assertEqual([first.coins(), second.coins()], [1950, 50])
        self.server.advance(DAY)
        self.assertEqual([first.coins(), second.coins(), second.coins()], [1950, 100, 100])
        entries = [(e["reason"], e["amount"], e["balance"]) for e in second.get("/api/me/ledger")["entries"]]
        self.assertEqual(entries[:3], [("top-up", 50, 100), ("refund", 20, 50), ("refund", 10, 30)])
        self.assertEqual(entries[-1], ("welcome", 1000, 1000))

    def test_my_games_come_in_pages_and_the_download_has_their_records(self):
        people = self.guests()
        games = []
        for i in range(33):
            games.insert(0, start_game(people[i % 2], people[1 - i % 2]))
            people[0].send(games[0], "resign")
        first = people[0].get("/api/me/games")
        second = people[0].get(f"/api/me/games?before={first['next']}")
        self.assertEqual([game["id"] for game in first["games"] + second["games"]], games)
        self.assertIsNone(second["next"])
        self.assertEqual([game["record"][:9] for game in people[0].get("/api/me/data")["games"]], ["luft-game"] * 33)

    def test_the_operator_resets_renames_and_bans_while_the_server_runs(self):
        person, other = people = self.accounts()
        game = start_game(*people, rated=True)
        play(game, people, "f3", "e5", "g4", "Qh4")
        password = self.server.operate("reset-password", person.name).stdout.strip()
        self.refused(401, "not-signed-in", person.get, "/api/me")
        self.assertEqual(self.server.operate("rename", person.name, other.name).returncode, 2)
        self.server.operate("rename", person.name, "renamed")
        self.assertEqual(other.look(game)["people"][0]["name"], "renamed")
        person = self.sign_in("renamed", password)
        socket = person.connect()
        self.server.operate("ban", "renamed")
        self.refused(403, "banned", person.get, "/api/me")
        self.refused(403, "banned", self.sign_in, "renamed", password)
        self.assertEqual((socket.close_code(), len(self.board())), (4001, 1))
        self.server.operate("unban", "renamed")
        self.assertEqual((person.coins(), len(self.board())), (1000, 2))
        self.assertIn("no account", self.server.operate("ban", "nobody").stderr)


class PeopleOnPostgres(OnPostgres, People):
    pass
