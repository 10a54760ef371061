"""Starts a luft-server on loopback, and calls its routes."""

import http.client
import json
import subprocess
from contextlib import closing
from typing import Any


class Server:
    def __init__(self, program: str, database: str) -> None:
        self.command = [program, "--database", database, "--no-rate-limits"]
        self.port = 0
        self.start()

    def start(self) -> None:
        self.process = subprocess.Popen([*self.command, "--listen", "127.0.0.1:0"], stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        self.port = int(self.process.stdout.readline().strip().rstrip("/").rsplit(":", 1)[1])

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def call(self, token: str, path: str, body: dict[str, object] | None = None) -> tuple[int, dict[str, Any]]:
        """With a body it is a POST."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            text = None if body is None else json.dumps(body)
            connection.request("GET" if body is None else "POST", path, text, {"Authorization": f"Bearer {token}"})
            response = connection.getresponse()
            return response.status, json.load(response)

    def sign_up(self, name: str) -> str:
        return str(self.call("", "/api/accounts", {"name": name, "password": "only for a benchmark"})[1]["token"])
