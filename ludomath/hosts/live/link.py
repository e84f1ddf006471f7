"""A kernel's line to the class's server. It has a thread of its own, so that no click waits for the network.

publish/templates/live/carrier.js does the same for a page.
"""

import json
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

from ludomath.classroom.live import LARGEST_ENTRY, NameTaken, too_large
from ludomath.classroom.work import Entry, read_entry
from ludomath.words import LudomathError, say
from ludomath.words.reading import excerpt

_PATIENCE = 5  # seconds, for one request
_LARGEST_REPLY = 5_000_000


@dataclass(frozen=True)
class Seat:
    address: str
    """As in "192.168.1.20:8400"."""
    id: str
    name: str
    own_code: str
    token: str


def read_address(text: str) -> str:
    """
    >>> read_address(" http://192.168.1.20:8400/?code=K7M2PQ"), read_address("192.168.1.20:8400")
    ('192.168.1.20:8400', '192.168.1.20:8400')
    """
    try:
        parts = urlsplit("http://" + text.strip().removeprefix("http://"))
        if parts.hostname and parts.port:
            return parts.netloc
    except ValueError:
        pass
    raise LudomathError(
        "Copy the class’s address from the teacher’s screen, as in 192.168.1.20:8400, not “{text}”.",
        text=excerpt(text),
    )


def take_seat(address: str, code: str, name: str, own_code: str) -> Seat:
    status, reply = call(address, "/join", {"code": code, "name": name, "ownCode": own_code})
    match reply:
        case {"seat": {"id": str(pupil), "name": str(name), "ownCode": str(own_code), "token": str(token)}}:
            return Seat(address, pupil, name, own_code, token)
        case {"refusal": str(why)} if status == 409:
            raise NameTaken("{why}", why=why)
        case {"refusal": str(why)}:
            raise LudomathError("{why}", why=why)
    raise LudomathError("No class answers at {address}. Check the address and the network.", address=address)


def call(address: str, path: str, request: object, token: str = "") -> tuple[int, Any]:
    """The status is 0 if no class answered. It goes through no proxy, and follows no redirection."""
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    try:
        connection = HTTPConnection(address, timeout=_PATIENCE)
        try:
            connection.request("POST", path, json.dumps(request), headers)
            response = connection.getresponse()
            return response.status, json.loads(response.read(_LARGEST_REPLY))
        finally:
            connection.close()
    except (OSError, HTTPException, ValueError, RecursionError):
        return 0, None


class Link:
    """`state` is "sending", "sent", "offline", "refused" or "out", and `why` may explain it."""

    def __init__(self, seat: Seat, notebook: str, on_change: Callable[[], None]) -> None:
        self.seat = seat
        self.notebook = notebook
        self.state = "sending"
        self.why = ""
        self.news: Mapping[str, Any] = {}
        self._on_change = on_change
        self._since = 0
        self._outbox: dict[str, Entry | None] = {}
        self._inbox: dict[str, Entry | None] = {}
        self._refused: dict[str, str] = {}
        """Those of the outbox that the class would not take, with the reason."""
        self.notice = ""
        """Why the class sent back what was erased. It stays until the pupil's next change."""
        self._lock = threading.Lock()  # never held during a request
        self._hurry = threading.Event()
        self._is_stopped = False

    def start(self) -> None:
        threading.Thread(target=self._keep_exchanging, name="ludomath class", daemon=True).start()

    def stop(self) -> None:
        self._is_stopped = True
        self._hurry.set()

    def send(self, changes: Mapping[str, Entry | None]) -> None:
        with self._lock:
            self._outbox |= changes
            for key in changes:
                self._inbox.pop(key, None)
                self._refused.pop(key, None)
            if None in changes.values():  # there may be room for them now
                self._refused.clear()
        self._hurry.set()

    def take_inbox(self) -> dict[str, Entry | None]:
        """The entries that changed elsewhere."""
        with self._lock:
            inbox = self._inbox
            self._inbox = {}
        return inbox

    @property
    def has_unsent(self) -> bool:
        return bool(self._outbox)

    def _keep_exchanging(self) -> None:
        while not self._is_stopped and self.state != "out":
            self._hurry.clear()
            before = (self.state, self.why, self.news)
            self.exchange()
            if self._inbox or before != (self.state, self.why, self.news):
                self._on_change()
            time.sleep(0.2)  # however fast the pupil types
            if self.state != "sending":
                self._hurry.wait(0.8)

    def exchange(self) -> None:
        batch = self._next_batch()
        changes = {key: entry and vars(entry) for key, entry in batch.items()}
        request = {"notebook": self.notebook, "since": self._since, "changes": changes}
        status, reply = call(self.seat.address, "/exchange", request, self.seat.token)
        match reply:
            case {
                "changes": dict(changes),
                "since": int(since),
                "refusals": dict(refusals),
                "news": dict(news),
            }:
                self._receive(batch, refusals, changes)
                self._since = since
                if batch:
                    self.notice = str(reply.get("notice", ""))
                self.news = news
                self._set_state()
            case {"refusal": str(why)}:
                self.state = "out" if status == 401 else "offline"
                self.why = why
            case _:
                self.state = "offline"
                self.why = say(
                    "Play on, and leave Python running: your work will be sent when the network is back."
                )

    def _next_batch(self) -> dict[str, Entry | None]:
        with self._lock:
            waiting = {key: entry for key, entry in self._outbox.items() if key not in self._refused}
        batch: dict[str, Entry | None] = {}
        total = 0
        for key, entry in waiting.items():
            size = len(json.dumps(entry and vars(entry), separators=(",", ":")))
            if size > LARGEST_ENTRY:
                self._receive({key: entry}, refusals={key: str(too_large())}, changes={})
                continue
            total += len(key) + size
            if batch and total > LARGEST_ENTRY:
                break
            batch[key] = entry
        return batch

    def _receive(
        self, batch: Mapping[str, Entry | None], refusals: Mapping[str, Any], changes: Mapping[str, Any]
    ) -> None:
        entries = {key: content and read_entry(content) for key, content in changes.items()}
        with self._lock:
            for key, entry in batch.items():
                if self._outbox[key] is not entry:  # it has changed again, and goes with the next request
                    continue
                if key in refusals:
                    self._refused[key] = str(refusals[key])
                else:
                    del self._outbox[key]
            for key, entry in entries.items():
                is_an_echo = key in batch and batch[key] == entry
                if key not in self._outbox and not is_an_echo:
                    self._inbox[key] = entry

    def _set_state(self) -> None:
        with self._lock:
            self.why = next(iter(self._refused.values()), self.notice)
            if len(self._outbox) > len(self._refused):
                self.state = "sending"
            elif self._refused:
                self.state = "refused"
            else:
                self.state = "sent"
