"""Reads a review with python-chess, and uses its web page in headless Chromium.

Needs chromium and chromedriver on PATH. With SCREENSHOTS=folder it also saves pictures there.
"""

import base64
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import urllib.request
from pathlib import Path

import chess
import chess.pgn

GAME = Path(__file__).with_name("casual.pgn")
LEFT, RIGHT, END = "\ue012", "\ue014", "\ue010"
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
DESKTOP, PHONE = (1280, 800), (360, 740)


def review(path, *flags):
    command = [os.environ.get("LUFT", "./luft"), "review", path, "--nodes", "20000", *flags]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


class Browser:
    """As much of the WebDriver protocol as these tests need."""

    def __init__(self):
        self.driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
        started = (re.search(r"successfully on port (\d+)", line) for line in self.driver.stdout)
        self.url = f"http://127.0.0.1:{next(filter(None, started))[1]}/session"
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        options = {"binary": shutil.which("chromium"), "args": FLAGS.split() + ["--no-sandbox"] * is_root}
        wanted = {"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "ALL"}}
        try:
            self.url += "/" + self.call("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        except OSError:
            self.driver.terminate()
            raise

    def call(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(urllib.request.Request(self.url + path, data, method=method), timeout=120) as reply:
            return json.load(reply)["value"]

    def close(self):
        self.call("", method="DELETE")
        self.driver.terminate()
        self.driver.communicate()

    def open(self, page, size):
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": size == PHONE}
        self.call("/goog/cdp/execute", {"cmd": "Emulation.setDeviceMetricsOverride", "params": metrics})
        self.call("/url", {"url": page.as_uri()})

    def value(self, expression):
        return self.call("/execute/sync", {"script": "return " + expression, "args": []})

    def each(self, selector, expression):
        return self.value(f"[...document.querySelectorAll({json.dumps(selector)})].map(e => {expression})")

    def click(self, selector):
        (element,) = self.call("/element", {"using": "css selector", "value": selector}).values()
        self.call(f"/element/{element}/click", {})

    def press(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.call("/actions", {"actions": [{"type": "key", "id": "keyboard", "actions": strokes}]})

    def board(self, game=1):
        """The pieces as they are drawn, seen from White's side."""
        drawn = self.each(
            f".game:nth-of-type({game}) .board use",
            "[e.x.baseVal.value / 100, e.y.baseVal.value / 100, e.href.baseVal[1], e.matches('.white-piece')]",
        )
        board = chess.BaseBoard.empty()
        for file, row, letter, is_white in drawn:
            board.set_piece_at(
                chess.square(file, 7 - row), chess.Piece.from_symbol(letter.upper() if is_white else letter)
            )
        return board.board_fen()

    def photograph(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            Path(folder, name + ".png").write_bytes(base64.b64decode(self.call("/screenshot")))


class Report(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.page = cls.folder / "game.html"
        cls.game = chess.pgn.read_game(io.StringIO(review(GAME, "--html", cls.page)))
        cls.nodes = [cls.game, *cls.game.mainline()]
        cls.blunder = next(node for node in cls.nodes if chess.pgn.NAG_BLUNDER in node.nags)
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.browser.open(self.page, DESKTOP)

    def tearDown(self):
        self.assertEqual(self.browser.call("/se/log", {"type": "browser"}), [])

    def assert_shows(self, node, game=1):
        self.assertEqual(self.browser.board(game), node.board().board_fen())

    def test_python_chess_finds_the_users_notes_beside_ours(self):
        self.assertEqual(self.game.errors, [])
        self.assertEqual(self.game.headers["Opening"], "Italian")
        self.assertEqual(self.nodes[4].variations[1].comment, "the Spanish")
        self.assertEqual(self.nodes[6].clock(), 291)
        self.assertEqual(self.nodes[-2].eval().white().mate(), -1)

    def test_arrow_keys_step_through_every_position(self):
        for node in self.nodes:
            self.assert_shows(node)
            self.browser.press(RIGHT)
        self.assert_shows(self.nodes[-1])
        self.browser.press(LEFT * 2)
        self.assert_shows(self.nodes[-3])

    def test_buttons_moves_and_the_graph_take_clicks(self):
        self.browser.click("[data-action=forward]")
        self.assert_shows(self.nodes[1])
        self.browser.click(".moves [data-ply='4']")
        self.assert_shows(self.nodes[4])
        self.browser.click(".graph")
        self.assert_shows(self.nodes[len(self.nodes) // 2])
        self.browser.click("[data-action=flip]")
        self.assertEqual(self.browser.board(), self.nodes[len(self.nodes) // 2].board().board_fen()[::-1])

    def test_a_blunder_shows_both_arrows_and_a_line_to_follow(self):
        better = self.blunder.parent.variations[-1]
        self.browser.click(".moments .blunder")
        self.assertEqual(self.browser.each(".arrow", "e.dataset.move"), [self.blunder.uci(), better.uci()])
        self.assertIn(self.browser.each(".now p", "e.innerText")[0], " ".join(self.blunder.comment.split()))
        self.browser.click(".now .line .step")
        self.assert_shows(better)
        self.browser.press(RIGHT)
        self.assert_shows(better.next() or better)
        self.browser.press(LEFT * (2 if better.next() else 1))
        self.assert_shows(self.blunder)

    def test_names_and_comments_stay_text(self):
        self.browser.press(RIGHT * 6)
        self.assertIn(self.game.headers["White"], self.browser.value("document.title"))
        self.assertIn("Zo\u00eb", self.browser.each("h1", "e.innerText")[0])
        self.assertIn("<img src=x", self.browser.each(".now .comment", "e.innerText")[0])
        self.assertEqual(self.browser.each("img, script, link, .about b", "e.localName"), ["script"])
        self.assertEqual(self.browser.value("performance.getEntriesByType('resource')"), [])

    def test_the_board_and_explanation_fit_a_desktop_and_a_phone(self):
        for name, size in ("desktop", DESKTOP), ("phone", PHONE):
            self.browser.open(self.page, size)
            self.browser.click(".moments .blunder")
            self.browser.photograph(name)
            self.assertLessEqual(self.browser.value("document.documentElement.scrollWidth"), size[0])
            for box in self.browser.each(".board, .now p:first-of-type", "e.getBoundingClientRect().toJSON()"):
                self.assertTrue(box["top"] > -1 and box["bottom"] <= size[1] and box["width"] >= 280, box)

    def test_keys_go_to_the_game_in_view(self):
        games = self.folder / "two.pgn"
        games.write_bytes(GAME.read_bytes() * 2)
        review(games, "--html", self.folder / "two.html")
        self.browser.open(self.folder / "two.html", DESKTOP)
        self.browser.each(".game + .game", "e.scrollIntoView()")
        self.browser.press(END)
        self.assert_shows(self.nodes[0], game=1)
        self.assert_shows(self.nodes[-1], game=2)


if __name__ == "__main__":
    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        sys.exit("This needs chromium and chromedriver: on Debian, apt-get install chromium chromium-driver")
    unittest.main()
