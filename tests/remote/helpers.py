"""A hosted party with no window, and phones that speak to it over real sockets on 127.0.0.1."""

import json
import time
from functools import reduce
from itertools import count

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from remote.host import Host
from remote.invitation import Invitation
from remote.server import PROTOCOL
from tests.party.helpers import party_of
from tests.saves.helpers import opened

IDS = count()


class Table:
    def __init__(self, home, game="giants", store=None, **purses):
        self.store, self.party, self.told = store or opened(home), party_of(game, **purses), []
        self.store.add_party(self.party)
        self.host = Host(self.store, self.party, Invitation(bind="127.0.0.1"), 0, self.told.append)
        self.sheet_is_up = True

    def frame(self, seconds=0.0):
        """What the window's frame does for the phones, in its order."""
        self.host.publish()
        self.host.work(seconds, self.sheet_is_up)
        self.store.save()
        self.store.frame_over()

    def close(self):
        self.host.stop()
        self.store.close()


class Phone:
    """`frame` is called while it waits, since the game answers only between frames."""

    def __init__(self, link, frame, key="none", **options):
        base, secret = link.split("#")
        self.link, self.frame, self.key = link, frame, key
        self.view, self.heard, self.ended = None, [], None
        options = {"origin": base.rstrip("/"), "proxy": None, "close_timeout": 0.2} | options
        address = f"{base.replace('http', 'ws', 1)}socket"
        self._connection = connect(address, subprotocols=[PROTOCOL, secret, key], **options)
        self.socket = self._connection.__enter__()
        self.until(lambda: self.view or self.ended)

    def close(self):
        self._connection.__exit__(None, None, None)

    def until(self, done):
        deadline = time.monotonic() + 30
        while not done():
            assert time.monotonic() < deadline
            self.frame()
            self.listen()

    def listen(self):
        try:
            while True:
                self.heard.append(message := json.loads(self.socket.recv(0.003)))
                self.view = message if message["type"] == "view" else self.view
                self.key = message.get("key", self.key)
                self.ended = message if message["type"] == "end" else self.ended
        except TimeoutError:
            pass
        except ConnectionClosed as closed:
            self.ended = self.ended or {"code": closed.rcvd and closed.rcvd.code}

    def send(self, message):
        """Returns the reply."""
        before = len(self.replies)
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(with_id(message)))
        self.until(lambda: len(self.replies) > before or self.ended)
        return self.replies[-1] if len(self.replies) > before else self.ended

    @property
    def replies(self):
        return [each for each in self.heard if each["type"] in ("reply", "history")]

    @property
    def panel(self):
        return self.view["panels"][0]

    def sit(self, name):
        return self.send(next(seat for seat in self.view["seats"] if seat["label"] == name)["message"])

    def bet(self, amount):
        return self.send(self.panel["bet"]["bet"] | {"amount": amount})

    def press(self, label):
        self.until(lambda: any(each["label"] == label for each in buttons_of(self.panel)))
        return self.send(next(each for each in buttons_of(self.panel) if each["label"] == label)["message"])

    def form(self, id_):
        forms = [*(self.view["master"] or {"forms": []})["forms"], *self.panel["forms"]]
        return next((form for form in forms if form["id"] == id_), None)

    def submit(self, id_, label, **given):
        self.until(lambda: self.form(id_))
        button = next(each for each in self.form(id_)["buttons"] if each["label"] == label)
        return self.send(filled_in(self.form(id_), button, **given))


def buttons_of(panel):
    return [*panel["actions"], *(each for die in panel["sleights"] for each in die["buttons"])]


def with_id(message):
    if isinstance(command := message.get("command"), dict) and not command.get("id"):
        return message | {"command": command | {"id": str(next(IDS))}}
    return message


def filled_in(form, button, random=None, **given):
    """The message that the page sends for a form's button. With `random`, the other options are any."""
    message = json.loads(json.dumps(button["message"]))
    for field in (field for field in form["fields"] if field["name"] in button["takes"]):
        *path, name = ["command", *field["name"].split(".")] if "options" in field else [field["name"]]
        usual = field["value"] if "options" in field else field["value"] or "7"
        chosen = random.choice(field["options"][:4])[0] if random and "options" in field else usual
        holder = reduce(dict.get, path, message)
        holder[int(name) if isinstance(holder, list) else name] = given.get(name, chosen)
    return message
