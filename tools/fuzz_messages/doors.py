"""Damaged messages from the guests of a browser's table."""

from collections import Counter
from random import Random

from okey.engine import Rules
from okey.rooms.limits import MOST_BYTES
from tools.fuzz_messages.messages import spoilt, valid_messages
from tools.fuzz_messages.tables import BOUNDLESS, STILL, answers, play_a_move
from tools.support.on_device import on_device

TRIES_A_DOOR = 30
TRIES_A_CLAIM = 15


def fuzz_a_door(rules: Rules, random: Random, tally: Counter[str]) -> None:
    """Guests of a browser's table send anything, with the codes and tokens of the host's games."""
    with on_device(pace=STILL) as device:
        host, fields = device.connect(), {"game": rules.game, "players": 3, "hands": 1}
        shared = host.arrive("create", rules=fields, chat=True, voice=True)
        other = device.connect().arrive("create", alone=True)
        code, guests = shared["code"], [device.guest(shared["code"])]
        guests[0].arrive("join", code="", guide=True, name="Ada")
        untouched = device.page.shelf[other["code"]]
        for _try in range(TRIES_A_DOOR):
            if random.random() < 0.2:
                play_a_move(
                    device, code, [host, *(one for one in guests[:1] if not one.said("ended"))]
                )
            sender, seat = random.choice(guests), random.choice((shared, other))
            update = (sender.said("update") or [{"step": 0, "view": {"rack": []}}])[-1]
            valid = valid_messages(seat["code"], seat["token"], update, random)
            message = random.choice([*valid.values()])
            if sender.said("ended") or "version" in message:
                guests.append(sender := device.guest(code, random.choice(("", "192.0.2.1"))))
            heard = answers(sender, spoilt(message, random)[: 3 * MOST_BYTES])
            tally[next((m["why"] for m in heard if "why" in m), "accepted")] += 1
            assert not device.news("fault") and host.latest("table")["hosting"]
            assert device.page.shelf.keys() == {code, other["code"]}
            assert device.page.shelf[other["code"]] == untouched
        for guest in guests:
            assert all(welcome["code"] == code for welcome in guest.said("welcome"))
            assert not any(table["hosting"] for table in guest.said("table"))


def fuzz_a_claim(rules: Rules, random: Random, tally: Counter[str]) -> None:
    """Strangers ask for an away guest's seat, and none is shown a tile unless the host says yes."""
    with on_device(pace=STILL, limits=BOUNDLESS) as device:
        host = device.connect()
        code = host.arrive("create", rules={"game": rules.game, "players": 2})["code"]
        away = device.guest(code)
        bo = away.arrive("join", code="", name="Bo", who="b" * 20)["you"]
        host.ask("start")
        away.close()
        device.wait(60)
        askers, answered = [], False
        for attempt in range(TRIES_A_CLAIM):
            valid = valid_messages(code, "", {"step": 0, "view": {"rack": []}}, random)
            claims = host.ask("ping") and host.said("table")[-1].get("claims")
            if not claims:
                askers.append(sender := device.guest(code, f"192.0.2.{attempt + 1}"))
                wish = random.choice(({"name": "Bo"}, {"claim": bo}))
                message = valid["join"] | wish | {"who": f"asker {attempt:20}"}
            elif random.random() < 0.3 or askers[-1].said("ended"):
                sender, answered = host, True
                message = valid["hand_over"] | {"number": claims[0]["number"]}
            else:
                sender, valid["hand_over"]["number"] = askers[-1], claims[0]["number"]
                message = valid[random.choice((*valid, *["hand_over"] * 20))]
            heard = answers(sender, spoilt(message, random)[: 3 * MOST_BYTES])
            why = next((m["why"] for m in heard if "why" in m), "accepted")
            tally["asked for a seat" if heard[0]["type"] == "asked" else why] += 1
            assert not device.news("fault")
            if any(asker.said("update") for asker in askers):
                assert answered, "a seat was handed over unasked"
                tally["handed a seat"] += 1
                return
            if host.said("ended"):
                return
