"""Each event is written as docs/protocol.md says, and what a client cannot read is refused."""

import json
from typing import get_args

import msgspec
import pytest

from okey import engine
from okey.engine import Placed, TableSet, Tile
from okey.rooms import server_messages, wire
from tools.support.positions import deal_with

OKEY = Tile.R6
WILD = Placed(OKEY, Tile.K12)
PAIR = TableSet(1, "pair", (Placed(Tile.K12, Tile.K12), WILD))
RESULT = engine.HandResult(racks=((Tile.R1,), ()), changes=(-2, 0), scores=(18, 20))
EVENTS = {
    engine.Penalty(0, 130, "feed", 1, engine.Tile.K13): (
        '"penalty","seat":0,"points":130,"why":"feed","by":1,"tile":"K13"'
    ),
    engine.Dealt(1, Tile.R5): '"dealt","starter":1,"indicator":"R5"',
    engine.Drew(0, None): '"drew","seat":0,"tile":null',
    engine.Took(0, Tile.R1): '"took","seat":0,"tile":"R1"',
    engine.GaveBack(0, Tile.F): '"gave_back","seat":0,"tile":"F"',
    engine.Threw(1, OKEY, 101): '"threw","seat":1,"tile":"R6","penalty":101',
    engine.Showed(0, Tile.R5, (0, -1)): '"showed","seat":0,"tile":"R5","changes":[0,-1]',
    engine.Laid(1, 0, (PAIR,), True): (
        '"laid","seat":1,"first":0,'
        '"sets":[{"owner":1,"kind":"pair","tiles":["K12","R6=K12"]}],"opening":true'
    ),
    engine.Added(0, 1, 2, Placed(Tile.F, OKEY)): '"added","seat":0,"set":1,"at":2,"tile":"F"',
    engine.Swapped(0, 1, 2, Tile.K12): '"swapped","seat":0,"set":1,"at":2,"tile":"K12"',
    engine.HandEnded(RESULT): (
        '"hand_ended","result":{"racks":[["R1"],[]],"changes":[-2,0],"finisher":null,"tile":null,'
        '"sets":[],"with_okey":false,"with_pairs":false,"shown_by":null,"in_one_turn":false,'
        '"multiplier":1,"charges":[],"scores":[18,20]}'
    ),
    engine.GameEnded((1,)): '"game_ended","winners":[1]',
}


def read(fields):
    return server_messages.read(json.dumps(fields))


@pytest.fixture
def update(serve, table):
    ada, _bo = table(serve(deals=[deal_with(players=2)]), rules={"players": 2})
    return ada.latest("update")


@pytest.mark.parametrize("kind", get_args(engine.Event))
def test_an_event_is_written_as_version_1_wrote_it_and_read_back(update, kind):
    (event,) = (event for event in EVENTS if type(event) is kind)
    sent = msgspec.structs.replace(read(update), events=wire.write_events([event], OKEY))
    text = server_messages.write(sent)
    assert f'"events":[{{"event":{EVENTS[event]}}}]' in text
    assert wire.read_events(server_messages.read(text).events, OKEY) == (event,)


def test_a_costly_throw_from_a_host_that_gives_no_cause_is_given_one():
    throws = [wire.Threw(0, wire.TileName(name), 101) for name in ("R6", "K1")]
    assert [event.why for event in wire.read_events(throws, OKEY)] == ["okey", "fits"]


def test_what_a_later_version_adds_is_passed_over(update):
    later = {**update, "more": 1, "view": {**update["view"], "more": 1}}
    assert read(later) == read(update)
    assert read({"type": "weather"}) is None
    assert read({"type": "said", "kind": "song", "what": 3, "seat": None}) is None
    assert read({"type": "said", "kind": "gift", "what": "cake", "seat": 0, "to": [1, 2]}) is None


@pytest.mark.parametrize(
    "damage", [{"step": "1"}, {"view": {}}, {"events": [{"event": "flew"}]}, {"clock": 5}], ids=str
)
def test_a_message_of_the_wrong_shape_is_refused(update, damage):
    with pytest.raises(msgspec.ValidationError):
        read({**update, **damage})
