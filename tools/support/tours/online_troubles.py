"""An online table on a bad day: a guest removed, a turn missed, the line cut."""

from collections.abc import Iterator
from dataclasses import replace

from okey.engine import Rules
from tools.support.desks import (
    cut_off,
    guest_at,
    host_through,
    reconnect,
    run_out_of_time,
    settle,
    until_dealt,
)
from tools.support.driver import dealt
from tools.support.guests import company_for
from tools.support.in_memory import BRISK
from tools.support.positions import SETS
from tools.support.relay import Relay
from tools.support.serving import serving
from tools.support.tours.common import MIDDLE_GAME, Opener


def online_troubles(open_game: Opener) -> Iterator[str]:
    game, rules = open_game(), Rules(hands=1)
    pace = replace(BRISK, results=600, grace=600)
    with (
        serving(game.app.store.folder / "server", pace=pace) as served,
        Relay(served.url) as line,
        company_for(game) as company,
    ):
        code = host_through(company, line, rules, chat=True)
        names = "ليلى", "Büyükanne", "Cem"
        layla, granny, _cem = (guest_at(company, served, code, name) for name in names)
        for spot in ("remove 3", "answer 1"):
            game.click(spot)
        settle(company)
        yield "lobby-readmit"
        game.click("readmit")
        settle(company)
        served.play_on(code, dealt(MIDDLE_GAME, rules=rules))
        until_dealt(company)
        run_out_of_time(served, code)
        layla.say("gift", "tea", 2)
        granny.say("chat", "Çay benden, sıra sende! " * 5)
        layla.say("chat", "شكرًا يا Büyükanne!")
        company.until(lambda: game.scene.slip.words and len(company.visit.talk.lines) == 3)
        game.tick(5)
        yield "online-played-for-you"
        game.click("talk")
        cut_off(company, line)
        company.fill_in("chat", "Orada mısınız?")
        yield "online-talk-unsent"
        game.click("done")
        reconnect(company, line)
        served.play_on(code, dealt(f"{SETS} B2", rules=rules))
        company.until(lambda: "finish" in game.table.view.can)
        company.play_hand()
        layla.rematch()
        granny.disconnect()
        company.join(f"{served.url}/t/{code}", "Deniz")
        settle(company)
        game.tick(6)
        yield "online-result-keen"
        game.click("next")
        game.wait(2)
        yield "online-podium-keen"
