import gzip
import http.client
import json
import socket
from contextlib import closing
from pathlib import Path

import websocket
from harness import MINUTE, Server, ServerTest, new_sqlite, start_game, temporary_folder


class Http(ServerTest):
    def assert_refusal(self, status, code, *request):
        response = self.server.raw(*request)
        self.assertEqual((response.status, json.loads(response.text)["error"]), (status, code))

    def test_a_browser_signs_in_with_a_cookie_and_only_from_this_site(self):
        own = {"Origin": f"http://127.0.0.1:{self.server.port}"}
        cookie = self.server.raw("POST", "/api/guests", "{}", own).getheader("set-cookie")
        self.assertIn("; HttpOnly; SameSite=Lax", cookie)
        headers = {"Cookie": "other=1; " + cookie.split(";")[0]}
        self.assertEqual(self.server.raw("GET", "/api/me", None, headers | own).status, 200)
        for origin in ["http://elsewhere.test", "null", own["Origin"] + "0"]:
            self.assert_refusal(403, "other-origin", "DELETE", "/api/me", None, headers | {"Origin": origin})
        with self.assertRaises(websocket.WebSocketBadStatusException) as caught:
            websocket.create_connection(f"ws://127.0.0.1:{self.server.port}/api/live", origin="http://elsewhere.test")
        self.assertEqual(caught.exception.status_code, 403)
        secure = {"Host": "luft.test", "Origin": "https://luft.test"}
        self.assertIn("; Secure", self.server.raw("POST", "/api/guests", "{}", secure).getheader("set-cookie"))

    def test_bad_requests_get_a_code(self):
        for body in ["{", "[]", '{"a": "\\u0000"}', b"\xff"]:
            self.assert_refusal(400, "bad-json", "POST", "/api/guests", body)
        self.assert_refusal(413, "too-large", "POST", "/api/guests", " " * 4097)
        self.assert_refusal(
            411, "length-required", "POST", "/api/guests", "0\r\n\r\n", {"Transfer-Encoding": "chunked"}
        )
        self.assert_refusal(404, "not-found", "GET", "/api/nothing")
        self.assert_refusal(404, "not-found", "GET", "/api/games/%ff%ff%ff%ff%ff%ff%ff%ff%ff%ff%ff%ff")
        self.assert_refusal(405, "wrong-method", "GET", "/api/guests")
        self.assertEqual(self.server.raw("HEAD", "/healthz").status, 200)
        self.assert_refusal(405, "wrong-method", "PUT", "/api/me", "{}")
        self.assert_refusal(401, "not-signed-in", "GET", "/api/me", None, {"Authorization": "Bearer wrong"})

    def test_one_connection_serves_many_requests_while_others_stall(self):
        starts = [b"", b"GET /api/me HT", b"POST /api/guests HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"]
        for start in starts * 30:
            self.enterContext(socket.create_connection(("127.0.0.1", self.server.port))).sendall(start)
        with closing(http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=60)) as connection:
            for request in [("POST", "/api/guests", "{}"), ("POST", "/api/guests"), ("GET", "/healthz")] * 3:
                connection.request(*request)
                response = connection.getresponse()
                self.assertEqual((response.status, response.read()[:1], response.will_close), (200, b"{", False))

    def test_metrics_count_actions(self):
        people = self.guests()
        people[0].act(start_game(*people), "e4")
        lines = people[0].get("/metrics").splitlines()
        self.assertLessEqual({"luft_actions_total 1", "luft_open_games 1"}, set(lines))

    def test_only_the_sites_own_files_are_served(self):
        folder = Path(temporary_folder())
        site = folder / "site"
        site.mkdir()
        for name in ["private", "site/.hidden", "site/index.html", "site/a.wasm"]:
            (folder / name).write_text(name)
        (site / "a.wasm.gz").write_bytes(gzip.compress(b"site/a.wasm"))
        (site / "link").symlink_to(folder / "private")
        server = Server(new_sqlite(), ["--site", str(site)])
        self.addCleanup(server.stop)
        page = server.raw("GET", "/")
        self.assertEqual(page.text, '<meta name="luft-server">site/index.html')
        tag = server.raw("GET", "/a.wasm").getheader("etag")
        self.assertEqual(server.raw("GET", "/a.wasm", None, {"If-None-Match": tag}).status, 304)
        packed = server.raw("GET", "/a.wasm", None, {"Accept-Encoding": "gzip"})
        self.assertEqual(gzip.decompress(packed.text.encode("latin-1")), b"site/a.wasm")
        self.assertEqual(packed.getheader("content-type"), "application/wasm")
        for path in ["/.hidden", "/link", "/../private", "/%2e%2e/private", "/missing"]:
            self.assertIn(server.raw("GET", path).status, (403, 404))


class Sockets(ServerTest):
    def test_a_script_signs_in_and_reaches_any_route(self):
        live = self.server.nobody().connect()
        self.assertEqual(live.hello, {"type": "hello", "name": None})
        token = live.ask("request", method="POST", path="/api/guests")["body"]["token"]
        self.assertEqual(live.ask("sign-in", token=token)["name"], "Guest 1")
        account = live.ask("request", method="POST", path="/api/accounts", body={"name": "abc", "password": "x" * 8})
        self.assertEqual(account["body"]["player"]["name"], "abc")
        self.assertEqual(live.ask("request", method="GET", path="/metrics")["error"], "bad-request")

    def test_a_message_may_come_in_pieces_but_not_be_too_large(self):
        live = self.server.nobody().connect()
        for text, opcode, is_last in [('{"command":' + " " * 3000, 1, 0), ('"ping"}', 0, 1)]:
            live.socket.send_frame(websocket.ABNF.create_frame(text.encode(), opcode, is_last))
        self.assertEqual(live.receive(), {"type": "pong"})
        live.socket.send("nonsense")
        self.assertEqual(live.receive()["error"], "bad-json")
        live.socket.send(" " * 4097)
        self.assertEqual(live.close_code(), 1009)

    def test_unwatching_ends_the_updates_and_stopping_says_goodbye(self):
        people = self.guests()
        game, live = start_game(*people), self.server.nobody().connect()
        live.ask("watch", game=game)
        live.ask("unwatch", game=game)
        people[0].act(game, "e4")
        self.assertEqual(live.game()["log"], [])
        self.server.stop()
        self.assertEqual(live.close_code(), 1001)


class Limits(ServerTest):
    flags = ("--test-clock", "--trust-proxy", "127.0.0.1")

    def statuses(self, server, count, address, *request):
        return [server.raw(*request, {"X-Forwarded-For": address(i)}).status for i in range(count)]

    def test_sign_ins_and_code_guesses_are_limited_for_a_while(self):
        wrong = ("POST", "/api/sessions", '{"name": "nobody", "password": "x"}')
        self.assertEqual(
            self.statuses(self.server, 21, lambda i: f"192.0.2.{i}, 192.0.2.99", *wrong), [401] * 20 + [429]
        )
        guess = ("GET", "/api/invitations/BBBBBB", None)
        self.assertEqual(self.statuses(self.server, 16, lambda i: f"2001:db8::{i}", *guess), [404] * 15 + [429])
        self.server.advance(MINUTE)
        self.assertEqual(self.statuses(self.server, 1, lambda _: "192.0.2.99", *wrong), [401])

    def test_a_forwarded_address_is_believed_only_from_the_named_proxy(self):
        direct = Server(new_sqlite(), ["--test-clock"])
        self.addCleanup(direct.stop)
        for server, last in [(self.server, 200), (direct, 429)]:
            self.assertEqual(self.statuses(server, 41, lambda i: f"192.0.2.{i}", "POST", "/api/guests", "{}")[-1], last)

    def test_open_games_are_limited(self):
        host = self.server.guest()
        for _ in range(20):
            host.post("/api/games", variant="chess")
        self.refused(429, "too-many-games", host.post, "/api/games", variant="chess")

    def test_sockets_and_their_messages_are_limited(self):
        person = self.server.guest()
        sockets = [person.connect() for _ in range(16)]
        self.assertEqual(self.server.nobody().connect().ask("sign-in", token=person.token)["error"], "too-many-sockets")
        ping = websocket.ABNF.create_frame('{"command": "ping"}', 1).format()
        sockets[0].socket.sock.sendall(ping * 300)
        self.assertEqual(sockets[0].close_code(), 1008)
        with self.assertRaises(websocket.WebSocketBadStatusException) as caught:
            while len(sockets) < 110:
                sockets.append(self.server.nobody().connect())
        self.assertEqual(caught.exception.status_code, 429)
