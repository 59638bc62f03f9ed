"""A learner at the far end of the protocol, who keeps a rack as the page does and reads nothing."""

import base64
import json
import zlib
from collections import Counter

from okey.engine import parse_tile
from okey.play.packing import laid_out
from okey.play.rack import Piece, Rack, Slot


def unpacked(place):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(place.partition(".")[2])))


def packed(content):
    return "1." + base64.urlsafe_b64encode(zlib.compress(content)).decode()


def repacked(bookmark):
    return packed(json.dumps(bookmark).encode())


class FarLearner:
    def __init__(self, server, lesson, shape=(2, 16), **hello):
        self.server, self.client, self.shape = server, server.connect(), shape
        self.table, self.update, self.tutor, self.rack = {}, {}, {}, Rack.empty()
        self._game = None
        shaped = dict(zip(("tiers", "columns"), shape, strict=True))
        self.client.send("lesson", version=1, guide=True, lesson=lesson, shape=shaped, **hello)
        self.listen()

    @property
    def view(self):
        return self.update["view"]

    @property
    def okey(self):
        return parse_tile(self.view["okey"])

    @property
    def asked(self):
        tutor = self.tutor
        return tutor["over"] or tutor["next"] or (self.view["can"] and tutor["deed"])

    def heard(self, kind):
        return [message for message in self.client.heard if message["type"] == kind]

    def listen(self):
        """Take in all that has come, and say how the rack then stands."""
        before = self.rack
        while self.client.connection.unread:
            message = self.client.next()
            if message["type"] in ("table", "update", "tutor"):
                setattr(self, message["type"], message)
            if message["type"] == "update":
                self._follow(message)
        if self.rack is not before:
            self.stand(self.rack)

    def send(self, kind, /, **fields):
        """The reply, if there is one."""
        since = len(self.client.heard)
        self.client.send(kind, id=1, **fields)
        replies = (m for m in self._since(since) if m.get("reply_to") == 1)
        return next(replies, None)

    def wait(self, seconds):
        self.server.wait(seconds)
        self.listen()

    def until_asked(self):
        for _second in range(60):
            if self.asked:
                return
            self.wait(1)
        raise AssertionError(f"nothing is asked: {self.tutor}")

    def stand(self, rack, **fields):
        self.rack = rack
        return self.send("rack", rows=rack.rows(), **fields)

    def collect_yourself(self):
        """After messages that were not true: take up the rack that the host has heard of."""
        rack = Rack.from_rows(self.tutor["rows"])
        self.stand(rack if sorted(rack.tiles) == sorted(self.rack.tiles) else self.rack)
        self.send("learner")

    def turn(self, shape):
        """Turn the phone, which closes up every wide gap."""
        self.shape = shape
        self.stand(laid_out(self.rack.blocks(), shape[1], self.okey, shape[0]))

    def piece(self, tile):
        return next(piece for _, piece in self.rack if piece.tile.name == tile)

    def drag(self, piece, tier, column):
        self.send("touch", tile=piece.tile.name)
        self.stand(self.rack.placed((piece,), tier, column, self.okey))

    def move(self, move, **fields):
        return self.send("move", step=self.update["step"], move={"move": move, **fields})

    def press(self, button):
        match button:
            case "next":
                self.send("go_on", done=self.tutor["done"])
            case "add":
                self.send("add_all", step=self.update["step"])
            case "finish":
                self.move("finish", tile=self.update["guide"]["finishes"][0]["tile"])
            case "lay":
                blocks = [[piece.tile.name for piece in block] for block in self.rack.blocks()]
                self.move(**self.send("tally", blocks=blocks)["offers"][0]["move"])
            case "show" | "give_back":
                self.move(button)
            case _:
                self._sort("opening" if button == "best" else button)

    def copy_the_hand(self):
        """Wait for it, as long as a try makes it wait, and do what it does."""
        if self.view["result"]:
            return self.press("next")
        if self.tutor["hand"] is None:
            self.wait(26)
        assert self.tutor["rows"] == self.rack.rows()
        thing, drop = self.tutor["hand"]["thing"], self.tutor["hand"]["drop"]
        if thing["kind"] == "button":
            assert thing["name"] not in self.tutor["hidden"] + self.tutor["put_off"]
            return self.press(thing["name"])
        if thing["kind"] != "tile":
            return self.move({"stock": "draw", "pile": "take"}[thing["kind"]])
        piece = self.rack[Slot(thing["tier"], thing["column"])]
        assert piece.tile.name == thing["tile"]
        match drop:
            case None:
                return self.send("touch", tile=thing["tile"])
            case {"kind": "slot", "tier": tier, "column": column}:
                assert self.rack[Slot(tier, column)] is None
                return self.drag(piece, tier, column)
            case {"kind": "set", "set": at}:
                return self.move("add", set=at, tile=thing["tile"])
        assert drop == {"kind": "pile", "seat": 0}
        return self.move("throw", tile=thing["tile"])

    def learn(self, before_each=lambda: None, until=lambda tutor: False):
        """Copy the hand to the end of the lesson, or until a step is reached."""
        for _try in range(200):
            self.until_asked()
            if self.tutor["over"] or until(self.tutor):
                return self
            before_each()
            self.copy_the_hand()
        raise AssertionError(f"stuck at {self.tutor}")

    def _since(self, count):
        self.listen()
        return self.client.heard[count:]

    def _follow(self, update):
        tiles = list(map(parse_tile, update["view"]["rack"]))
        if self.table["game"] != self._game:
            self._game, self.rack = self.table["game"], Rack.from_rows(update["kept"].split("/"))
            assert Counter(self.rack.tiles) == Counter(tiles)
        elif not tiles:
            self.rack = self.rack.without(*(piece for _, piece in self.rack))
        elif Counter(self.rack.tiles) != Counter(tiles):
            self.rack = self.rack.holding(tiles)

    def _sort(self, by):
        blocks = [
            tuple(Piece(parse_tile(t)) for t in b) for b in self.send("sort", by=by)["blocks"]
        ]
        self.stand(laid_out(blocks, self.shape[1], self.okey, self.shape[0]), sorted=by)
