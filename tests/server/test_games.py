import json
import random
import time

from harness import DAY, HOUR, MINUTE, SECOND, VARIANTS, OnPostgres, Refused, ServerTest, at_once, play, start_game


class Lobby(ServerTest):
    def test_a_code_works_in_any_case_and_only_once(self):
        host, friend = self.accounts()
        game = host.post("/api/games", variant="chess", side=1, clock="5+3", stake=7)
        self.assertRegex(game["code"], "^[B-DF-HJKMNPR-TW-Z]{6}$")
        self.assertEqual((game["status"], game["awaited"], game["actions"]), ("waiting", [], []))
        self.assertIsNone(friend.look(game["id"])["code"])
        self.refused(409, "not-started", host.act, game["id"], "e4")
        shown = self.server.nobody().get(f"/api/invitations/{game['code']}")
        self.assertEqual((shown["stake"], shown["side"], shown["host"]["name"]), (7, 0, host.name))
        self.refused(403, "needs-account", self.server.guest().post, "/api/games/join", code=game["code"])
        self.server.advance(HOUR)
        socket = host.connect()
        for _ in range(2):
            joined = friend.post("/api/games/join", code=game["code"].lower())
            self.assertEqual((joined["seat"], len(joined["actions"]), joined["clocks"]), (0, 20, [5 * MINUTE] * 2))
        self.assertEqual(socket.receive(), {"type": "started", "id": game["id"]})
        self.refused(409, "already-joined", self.server.account().post, "/api/games/join", code=game["code"])
        self.refused(404, "no-such-code", friend.post, "/api/games/join", code=game["code"] + "B")

    def test_an_invitation_can_be_withdrawn_and_lapses_in_a_day(self):
        host, friend = self.guests()
        withdrawn, forgotten = (host.post("/api/games", variant="bidding") for _ in range(2))
        host.send(withdrawn["id"], "abort")
        self.refused(404, "no-such-code", friend.post, "/api/games/join", code=withdrawn["code"])
        self.server.advance(DAY)
        self.refused(404, "no-such-code", friend.post, "/api/games/join", code=forgotten["code"])
        self.assertEqual((host.get("/api/me")["open"], host.get("/api/me/games")["games"]), ([], []))

    def test_bad_terms_are_refused(self):
        host = self.server.account()
        bad = [{"variant": "go"}, {"clock": "soon"}, {"side": 2}, {"stake": -1}, {"stake": 1.5}, {"rated": "yes"}]
        for terms in [*bad, {"bot": "random"}, {"bot": "1", "rated": True}]:
            self.refused(400, "bad-request", host.post, "/api/games", **{"variant": "chess", **terms})
        for variants in [[], ["go"], "chess", [1]]:
            self.refused(400, "bad-request", host.post, "/api/seeks", variants=variants)

    def test_seeks_match_on_equal_terms_and_a_shared_variant(self):
        first, second = self.guests()
        self.assertIsNone(first.post("/api/seeks", variants=["chess", "bidding"], clock="blitz")["game"])
        self.assertIsNone(second.post("/api/seeks", variants=["bidding"], clock="rapid")["game"])
        self.assertIsNone(second.post("/api/seeks", variants=["futchess"], clock="blitz")["game"])
        game = second.post("/api/seeks", variants=["bidding", "futchess"], clock="3+2")["game"]
        theirs = first.delete("/api/seeks")["game"]
        self.assertEqual((theirs["id"], theirs["variant"], theirs["seat"]), (game["id"], "bidding", 1 - game["seat"]))

    def test_a_seek_can_be_cancelled_and_lapses(self):
        first, second = self.guests()
        first.post("/api/seeks", variants=["chess"])
        self.assertEqual(first.delete("/api/seeks"), {"seek": None, "game": None})
        self.assertFalse(second.post("/api/seeks", variants=["chess"])["seek"]["offer_bot"])
        self.server.advance(20 * SECOND)
        self.assertTrue(second.get("/api/seeks")["seek"]["offer_bot"])
        self.server.advance(31 * SECOND)
        self.assertIsNone(first.post("/api/seeks", variants=["chess"])["game"])
        self.assertIsNone(second.get("/api/seeks")["seek"])

    def test_the_rating_range_widens(self):
        people = self.accounts()
        people[0].send(start_game(*people, rated=True), "resign")
        for person in people:
            self.assertIsNone(person.post("/api/seeks", variants=["chess"], rated=True)["game"])
        self.server.advance(3 * SECOND)
        self.assertTrue(people[0].get("/api/seeks")["game"]["rated"])


class Play(ServerTest):
    def test_only_the_seat_to_move_may_act(self):
        white, black = people = self.guests()
        game = start_game(*people)
        self.refused(409, "not-your-turn", black.act, game, "e4")
        self.refused(403, "not-a-player", self.server.guest().send, game, "resign")
        self.refused(401, "not-signed-in", self.server.nobody().act, game, "e4")
        self.refused(400, "unknown-command", white.send, game, "hint")
        self.refused(400, "unknown-command", white.send, game, "tick")
        self.refused(404, "no-such-game", white.look, "a" * 12)
        self.refused(409, "in-progress", white.get, f"/api/games/{game}/record")
        self.assertEqual(self.server.nobody().connect().ask("resign", game=game)["error"], "not-a-player")
        self.assertEqual(white.send(game, "preview", action="e4")["events"][0]["kind"], "previewed")
        self.assertEqual(white.look(game)["log"], [])

    def test_a_key_is_applied_once_even_after_the_end(self):
        white, black = people = self.guests()
        game = start_game(*people)
        for person, action, key in [(white, "f3", "1"), (black, "e5", "1"), (white, "g4", "2"), (black, "Qh4", "2")]:
            self.assertEqual(person.act(game, action, key=key)["log"], person.act(game, action, key=key)["log"])
        self.assert_outcome(white.look(game), 1, "checkmate")
        self.assertIn("1. f3 e5 2. g4 Qh4#", white.get(f"/api/games/{game}/record"))

    def test_a_finished_game_reads_the_same_after_its_steps_are_cleared(self):
        people = self.accounts()
        game = start_game(*people, clock="rapid", rated=True)
        before = play(game, people, "f3", "e5", "g4", "Qh4")
        record = people[0].get(f"/api/games/{game}/record?format=luft")
        self.server.advance(3 * HOUR)
        self.server.stop()
        self.server.start()
        for field in ["log", "outcome", "clocks", "last_event", "view", "players"]:
            self.assertEqual(people[1].look(game)[field], before[field])
        self.assertEqual(people[0].get(f"/api/games/{game}/record?format=luft"), record)

    def test_draws_and_takebacks_need_consent(self):
        white, black = people = self.accounts()
        game, rated = start_game(*people), start_game(*people, rated=True)
        play(game, people, "e4", "e5")
        self.assertEqual(len(black.send(game, "undo")["log"]), 2)
        self.assertEqual(len(white.send(game, "undo")["log"]), 1)
        white.send(game, "draw")
        self.assertIsNone(black.send(game, "decline")["draw_offered_by"])
        black.send(game, "draw")
        self.assert_outcome(white.send(game, "draw"), None, "agreement")
        white.act(rated, "e4")
        self.refused(409, "no-undo", white.send, rated, "undo")

    def test_a_rematch_swaps_sides_and_keeps_the_terms(self):
        white, black = people = self.accounts()
        game = start_game(*people, clock="blitz", stake=10)
        self.refused(409, "no-rematch", white.send, game, "rematch")
        white.send(game, "resign")
        self.assertEqual(white.send(game, "rematch")["rematch_offered_by"], 0)
        self.assertIsNone(black.send(game, "decline")["rematch_offered_by"])
        black.send(game, "rematch")
        following = white.look(white.send(game, "rematch")["rematch"])
        self.assertEqual(black.send(game, "rematch")["rematch"], following["id"])
        self.assertEqual((following["seat"], following["clock"], white.coins(), black.coins()), (1, "blitz", 980, 1000))
        white.send(following["id"], "resign")
        self.server.advance(HOUR + 1)
        self.refused(409, "no-rematch", white.send, following["id"], "rematch")

    def test_clocks_run_add_their_increment_and_fall(self):
        white, black = people = self.guests()
        game = start_game(*people, clock="1+2")
        self.server.advance(5 * SECOND)
        self.assertEqual(play(game, people, "e4", "e5")["clocks"], [57 * SECOND, 62 * SECOND])
        self.server.advance(57 * SECOND - 1)
        self.assertEqual(white.act(game, "d4")["clocks"], [2001, 62 * SECOND])
        socket = self.server.nobody().connect()
        socket.ask("watch", game=game)
        self.server.advance(62 * SECOND)
        self.assert_outcome(socket.game(), 0, "timeout")
        self.refused(409, "game-over", black.act, game, "d5")

    def test_the_match_clock_limits_each_move_and_an_overdue_bid_is_made(self):
        people = self.guests()
        chess, bidding = start_game(*people, clock="match"), start_game(*people, "bidding", clock="rapid")
        self.assertEqual(play(chess, people, "e4", "e5")["time_left"], [MINUTE, None])
        self.server.advance(people[0].act(bidding, "3")["time_left"][1])
        self.assertEqual([entry["action"] is None for entry in people[1].look(bidding)["log"]], [False] * 2)
        self.server.advance(MINUTE)
        self.assert_outcome(people[0].look(chess), 1, "timeout")

    def test_a_game_whose_first_move_never_comes_is_aborted_unrated(self):
        white, black = people = self.accounts()
        games = [
            start_game(*people, clock=clock, rated=True, stake=5) for clock in ["bullet", "match", "rapid", "none"]
        ]
        white.act(games[2], "e4")
        begun = start_game(*people)
        play(begun, people, "e4", "e5")
        self.refused(409, "cannot-abort", white.send, begun, "abort")
        self.server.advance(10 * MINUTE)
        for game in games:
            self.assert_outcome(black.look(game), None, "aborted")
        self.assertEqual((white.coins(), white.get("/api/me")["ratings"]["chess"]["deviation"]), (1000, 350))
        self.server.advance(7 * DAY)
        self.assert_outcome(black.look(begun), 1, "abandonment")

    def test_measured_lag_is_forgiven_up_to_a_second(self):
        white, black = people = self.guests()
        game = start_game(*people, clock="1+0")
        play(game, people, "e4", "e5")
        socket = white.connect(lag=1.2)
        self.server.advance(5 * SECOND)
        socket.ask("act", game=game, action="d4")
        self.assertEqual(black.act(game, "d5")["clocks"], [56 * SECOND, MINUTE])
        self.server.advance(56 * SECOND + 900)
        self.assertEqual(socket.ask("act", game=game, action="c4")["type"], "done")
        self.assertEqual(black.look(game)["clocks"], [100, MINUTE])

    def test_the_win_can_be_claimed_a_minute_after_the_opponent_has_gone(self):
        white, black = people = self.guests()
        game = start_game(*people)
        play(game, people, "e4", "e5")
        staying, leaving = white.connect(), black.connect()
        staying.ask("watch", game=game)
        leaving.ask("watch", game=game)
        self.server.advance(5 * MINUTE)
        self.refused(409, "cannot-claim", white.send, game, "claim")
        leaving.socket.close()
        self.assertEqual(staying.until(lambda m: not m["game"]["people"][1]["connected"])["game"]["claim_in"], MINUTE)
        self.server.advance(MINUTE - 1)
        self.refused(409, "cannot-claim", white.send, game, "claim")
        self.server.advance(1)
        self.assert_outcome(white.send(game, "claim"), 0, "abandonment")

    def test_the_bot_of_every_game_plays_and_allows_no_undo(self):
        person = self.server.guest()
        for variant in VARIANTS:
            game = person.post("/api/games", variant=variant, bot=1, side=1)["id"]
            socket = person.connect()
            state = socket.ask("watch", game=game)["game"]
            if state["actions"]:
                socket.ask("act", game=game, action=state["actions"][0])
            while not any(entry["seat"] == 0 for entry in socket.game()["log"]):
                time.sleep(0.02)
            self.refused(409, "no-undo", person.send, game, "undo")
            person.send(game, "resign")
            self.assertEqual(person.look(person.send(game, "rematch")["rematch"])["seat"], 0)


def brisk_actions(state):
    """Captures, and ending a turn half of the time, keep a random game short."""
    actions = state["actions"]
    if "end" in actions:
        return actions + ["end"] * len(actions)
    return [action for action, target in zip(actions, state["targets"], strict=True) if target[2]] or actions


class WholeGames(ServerTest):
    def play_out(self, variant):
        """Random actions. After each, the other seat and an onlooker are searched for a choice that is sealed."""
        people = self.guests()
        game = start_game(*people, variant)
        viewers = [*people, self.server.nobody()]
        sockets = [viewer.connect() for viewer in viewers]
        states = [socket.ask("watch", game=game)["game"] for socket in sockets]
        choose, sealed = random.Random(variant).choice, 0
        while states[0]["outcome"] is None:
            seat = states[0]["awaited"][0]
            before, marks = states, [len(socket.heard) for socket in sockets]
            self.assertEqual(
                sockets[seat].ask("act", game=game, action=choose(brisk_actions(states[seat])))["type"], "done"
            )
            for socket in sockets:
                socket.ask("ping")
            states = [next(m["game"] for m in reversed(socket.heard) if "game" in m) for socket in sockets]
            if before[0]["secret"] and len(before[0]["awaited"]) == 2:
                sealed += 1
                for other in (1 - seat, 2):
                    self.assert_tells_nothing(
                        before[other], viewers[other].look(game), sockets[other].heard[marks[other] :]
                    )
        record = people[0].get(f"/api/games/{game}/record?format=luft")
        seeds = [line.split()[1] for line in record.splitlines() if line.startswith(("seed ", "dice "))]
        story = viewers[2].get(f"/api/games/{game}/story")
        told = [event["text"] for m in sockets[2].heard for event in m.get("events", []) if event["kind"] == "acted"]
        self.assertEqual([line["text"] for line in story["commentary"]], told if variant == "futchess" else [])
        self.assertEqual(story["start"] is not None, variant == "chess960")
        for viewer, socket in zip(viewers, sockets, strict=True):
            self.assertEqual(socket.game(), viewer.look(game))
            heard = json.dumps(socket.heard)
            self.assertEqual([seed for seed in seeds if seed in heard], [])
        return sealed, seeds

    def assert_tells_nothing(self, before, fetched, messages):
        """All that may change is that the seat has chosen."""
        updates = [message for message in messages if message["type"] == "update"]
        for event in (event for update in updates for event in update["events"]):
            self.assertIsNone(event["action"])
            self.assertRegex(event["text"], r"^[A-Za-z ,.']*(\d of 8\.)?$")
            self.assertEqual(
                [value for key, value in event["effect"].items() if value and key not in ("kind", "chance")], []
            )
        for after in [fetched, *(update["game"] for update in updates)]:
            self.assertIsNone(after["log"][-1]["action"])
            changed = {key for key in after if after[key] != before[key]}
            self.assertLessEqual(changed, {"log", "log_start", "awaited", "next", "last_event", "time_left", "view"})
            self.assertLessEqual(
                {key for key in after["view"] if after["view"][key] != before["view"][key]}, {"banner"}
            )

    def test_chess_games(self):
        for variant in ["chess960", "superking"]:
            self.assertEqual(self.play_out(variant)[0], 0)

    def test_no_bid_is_told_early(self):
        self.assertGreater(self.play_out("bidding")[0], 3)

    def test_no_lineup_or_dice_are_told_early(self):
        sealed, seeds = self.play_out("futchess")
        self.assertGreater(sealed, 0)
        self.assertGreater(len(set(seeds)), 20)

    def test_a_bid_that_was_never_revealed_stays_out_of_the_record(self):
        people = self.guests()
        game = start_game(*people, "bidding")
        people[0].act(game, "37")
        self.assertIsNone(people[1].send(game, "resign")["log"][0]["action"])
        self.assertNotIn("\naction", people[1].get(f"/api/games/{game}/record"))
        self.assertNotIn("\naction", people[1].get("/api/me/data")["games"][0]["record"])


class Races(ServerTest):
    def elsewhere(self, person):
        return person

    def test_two_joins_of_one_code(self):
        host, first, second = self.server.guest(), self.server.guest(), self.elsewhere(self.server.guest())
        for _ in range(10):
            code = host.post("/api/games", variant="chess")["code"]
            answers = at_once(*(lambda p=p, c=code: p.post("/api/games/join", code=c) for p in (first, second)))
            self.assertEqual([answer.code for answer in answers if isinstance(answer, Refused)], ["already-joined"])

    def test_both_bids_at_once(self):
        first, second = self.server.guest(), self.elsewhere(self.server.guest())
        for _ in range(10):
            game = start_game(first, second, "bidding")
            at_once(lambda g=game: first.act(g, "5"), lambda g=game: second.act(g, "9"))
            for state in (first.look(game), second.look(game)):
                self.assertEqual((sorted(e["action"] for e in state["log"]), state["awaited"]), (["5", "9"], [1]))

    def test_a_move_as_the_flag_falls(self):
        white, black = people = self.elsewhere(self.server.account()), self.server.account()
        for _ in range(10):
            game = start_game(*people, clock="1+0", stake=10)
            play(game, people, "e4", "e5")
            moved, _ = at_once(lambda g=game: white.act(g, "d4"), lambda: self.server.advance(MINUTE))
            state = black.look(game)
            self.assertEqual(len(state["log"]), 2 if isinstance(moved, Refused) else 3)
            self.assert_outcome(state, 1 if isinstance(moved, Refused) else 0, "timeout")
        self.assertEqual(white.coins() + black.coins(), 2000)

    def test_one_stake_offered_twice(self):
        host, friends = self.server.account(), [self.server.account(), self.elsewhere(self.server.account())]
        codes = [host.post("/api/games", variant="chess", stake=800)["code"] for _ in friends]
        answers = at_once(*(lambda i=i: friends[i].post("/api/games/join", code=codes[i]) for i in range(2)))
        self.assertEqual([answer.code for answer in answers if isinstance(answer, Refused)], ["opponent-lacks-coins"])
        self.assertEqual(sorted(person.coins() for person in [host, *friends]), [200, 200, 1000])

    def test_both_resign_at_once(self):
        people = self.server.account(), self.elsewhere(self.server.account())
        game = start_game(*people, rated=True, stake=100)
        at_once(*(lambda p=p: p.send(game, "resign") for p in people))
        self.assertEqual(sorted(person.coins() for person in people), [900, 1100])
        self.assertEqual(sorted(p.get("/api/me")["ratings"]["chess"]["rating"] for p in people), [1338, 1662])

    def test_one_name_taken_twice(self):
        people = self.server.nobody(), self.elsewhere(self.server.nobody())
        answers = at_once(*(lambda p=p: p.post("/api/accounts", name="same", password="x" * 8) for p in people))
        self.assertEqual([answer.code for answer in answers if isinstance(answer, Refused)], ["name-taken"])


class LobbyOnPostgres(OnPostgres, Lobby):
    pass


class PlayOnPostgres(OnPostgres, Play):
    pass


class WholeGamesOnPostgres(OnPostgres, WholeGames):
    pass


class RacesBetweenProcesses(OnPostgres, Races):
    def elsewhere(self, person):
        return person.on(self.launch())
