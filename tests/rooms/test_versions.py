"""A client that lists no rules is of release 1.0.0. tests/released has the real one."""

import pytest

from okey.engine.rules import HOUSE_RULES
from okey.rooms.versions import LATER_RULES

GAME = {"game": "101"}
FEED = {**GAME, "feed_penalty": True}


def test_the_later_rules_are_all_but_those_of_the_release():
    released = "pairs_double show_indicator run_12_13_1 add_on_opening_turn pairs_after_sets"
    released += " okey_swap rising_opening"
    assert set(LATER_RULES) == set(HOUSE_RULES) - set(released.split())


@pytest.mark.parametrize("name", LATER_RULES)
def test_a_later_rule_keeps_out_whoever_lacks_it_unless_it_is_at_its_default(serve, bare, name):
    server, others = serve(), [other for other in LATER_RULES if other != name]
    answers = []
    for value, _label in HOUSE_RULES[name].choices[:2]:
        code = bare(server).arrive("create", rules={**GAME, name: value})["code"]
        answers.append(bare(server).arrive("join", code=code, knows=others).get("why", "in"))
    assert sorted(answers) == ["in", "version"]


def test_a_client_knows_the_rules_that_it_asks_for(serve, bare):
    host = bare(serve())
    assert host.arrive("create", rules=FEED, knows=[])["knows"] == list(LATER_RULES)
    assert host.ask("setup", rules={**GAME, "add_limit": 2}) is None
    assert host.latest("table")["rules"]["add_limit"] == 2


def test_no_old_client_hears_new_rules_and_each_is_told_why_in_its_language(serve, bare):
    server = serve()
    host, *old = (bare(server) for _client in range(4))
    code = host.arrive("create", rules=GAME)["code"]
    for client, how in zip(old, ("join", "join", "watch"), strict=True):
        client.arrive(how, code=code, knows=[], language="tr")
    host.ask("setup", rules={**FEED, "players": 3})
    for client in old:
        ended = client.next("ended")
        assert (ended["why"], ended["retry"]) == ("version", False) and "sürüm" in ended["words"]
        assert "feed_penalty" not in "".join(client.bytes[1:])
    table = host.latest("table")
    assert [seat["person"] for seat in table["seats"]] == [True, False, False]
    assert table["watchers"] == 0
    assert sum(message["type"] == "notice" for message in host.heard) == 2


def test_rules_that_are_refused_send_nobody_away(serve, bare, table):
    server = serve()
    host, _guest = table(server, start=False, rules=GAME)
    old = bare(server)
    old.arrive("join", code=host.code, knows=[])
    assert host.ask("setup", rules={**FEED, "players": 2})["why"] == "too_many_people"
    assert old.latest("table")["seat"] == 2
