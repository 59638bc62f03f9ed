"""Other people at a table on loopback, and a game that waits for the network in real time."""

import time
from contextlib import contextmanager

import pygame

from okey.bots.levels import bot_for
from okey.engine import Rules
from okey.net import Client
from okey.play.seating import Player
from okey_scenes.online.lobby import LobbyScene


class Company:
    """The guests move by themselves, as a sound bot would, while `plays` is set."""

    def __init__(self, game):
        self.game, self.guests, self.plays = game, [], False
        game.after_frame = self._keep_up

    def add(self, client):
        self.guests.append(client)
        self.until(lambda: client.lobby or client.why)
        return client

    def join(self, link, name, avatar="heron"):
        return self.add(Client.join(link, Player(name=name, avatar=avatar)))

    def until(self, done, seconds=20):
        deadline = time.monotonic() + seconds
        while not done():
            assert time.monotonic() < deadline, vars(self.game.scene)
            self.game.tick()
            time.sleep(0.002)

    def until_seated(self):
        self.until(lambda: isinstance(self.game.scene, LobbyScene) and self.visit.client.lobby)
        self.game.wait(0.6)

    def until_my_move(self):
        game = self.game
        self.until(
            lambda: not game.table_scene.busy and (game.table.my_turn or game.table.view.result)
        )

    def play_hand(self):
        """The desktop's moves are made through its controls."""
        game, self.plays = self.game, True
        while self.until_my_move() or not game.table.view.result:
            before = game.table.view
            game.play_move()
            self.until(lambda before=before: game.table.view is not before)
        self.until(lambda: game.scene is not game.table_scene)
        game.until_the_scores()
        game.wait(0.6)

    @property
    def visit(self):
        return next(scene.visit for scene in self.game.app.scenes if hasattr(scene, "visit"))

    def fill_in(self, field, words):
        self.game.click(field)
        self.game.post(pygame.TEXTINPUT, text=words)
        self.game.click("done")

    def go_to_join(self, address):
        self.game.click("friends")
        self.game.click("join")
        self.fill_in("address", address)

    def _keep_up(self):
        for guest in self.guests:
            guest.poll()
            session = guest.session
            while session and session.poll():
                pass
            if self.plays and session and session.view.can and not session._sent:
                session.submit(bot_for("medium")(session.view))


@contextmanager
def company_for(game):
    company = Company(game)
    try:
        yield company
    finally:
        for guest in company.guests:
            guest.disconnect()


def join_a_friend(company, served, rules=None, **wishes):
    """The friend hosts, and the game joins by the address and the code as it is read aloud."""
    rules = rules or Rules(players=2, hands=3)
    host = company.add(Client.create(served.url, rules, Player(name="Ayşe"), **wishes))
    company.go_to_join(served.url.removeprefix("http://"))
    company.fill_in("code", f"{host.lobby.code[:3]} {host.lobby.code[3:]}")
    company.game.click("join")
    company.until_seated()
    return host
