"""Drives the real game through real input events, on a clock of its own."""

import os
from dataclasses import replace
from functools import partial

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from collections import Counter

import pygame
from pygame import Vector2

from okey import i18n
from okey.bots import steady
from okey.bots.levels import bot_for
from okey.engine import Add, Draw, Finish, Lay, Placed, Rules, Swap, Take, Throw
from okey.play.arranging import and_the_rest, arranged
from okey.play.okey_places import Place, partners, place_for
from okey.play.rack import Rack
from okey.play.record import Record
from okey_scenes.app import App
from okey_scenes.ask import Ask
from okey_scenes.crash_screen import CrashScreen
from okey_scenes.games import begin, play_on
from okey_scenes.launch import open_app
from okey_scenes.menus.experience_question import ExperienceQuestion
from okey_scenes.table.overlays.curtain import Curtain
from okey_scenes.table.overlays.hand_result import HandResultPanel
from okey_scenes.table.scene import TableScene
from okey_scenes.ui.focus import neighbour
from tools.support.positions import deal_with

STEP = 1 / 30


def dealt(*racks, rules=None, **deal):
    """A record that stops just after a deal with these racks."""
    rules = rules or Rules()
    return Record(rules, (deal_with(*racks, players=rules.players, game=rules.game, **deal),))


class Driver:
    """Frames are drawn only when `draws` is set or a picture is asked for, to keep tests quick."""

    def __init__(
        self, size=(1280, 720), seed=1, record=None, draws=False, step=STEP, language="en"
    ):
        opening = partial(play_on, record=record) if record else App.go_home
        self.app = open_app(size, seed, language, opening)
        assert not isinstance(self.scene, CrashScreen)
        self.app.change_settings(pond="afternoon")
        # The clock here outruns any real worker.
        self.app.thinker.apart = False
        self.app.ahead.on = False
        pygame.event.clear()
        self._begin(draws, step)

    @classmethod
    def taking_over(cls, app, step):
        """Drives a game that is already open, just as it is."""
        driver = cls.__new__(cls)
        driver.app = app
        driver._begin(True, step)
        return driver

    def _begin(self, draws, step):
        self.app.listens_on = "127.0.0.1"
        self.draws, self.step = draws, step
        self.after_frame = lambda: None
        self.by_keys = False
        self.skips_question = True
        """Whether "Have you played before?" is passed over, leaving the help as it was."""
        self._down = False
        self.tick()

    @property
    def scene(self):
        return self.app.scene

    @property
    def table_scene(self):
        return next(scene for scene in self.app.scenes[::-1] if isinstance(scene, TableScene))

    @property
    def table(self):
        return self.table_scene.table

    def tick(self, seconds=None):
        if self.draws:
            self.app.frame(seconds or self.step)
        else:
            self.app.update(seconds or self.step)
        while self.skips_question and isinstance(self.scene, ExperienceQuestion):
            self.scene.answer(replace(self.scene.player, experience="played"))
        self.after_frame()

    def wait(self, seconds):
        for _ in range(round(seconds / self.step)):
            self.tick()

    def until(self, done, seconds=120):
        for _ in range(round(seconds / self.step)):
            if done():
                return
            self.tick()
        raise AssertionError(f"still waiting after {seconds} s, in {type(self.scene).__name__}")

    def until_my_move(self):
        """Until the table waits for the player, or something else has come on top."""

        def waiting():
            if isinstance(self.scene, TableScene) and self.scene.handover.offered:
                self.choose("pass")
            return not isinstance(self.scene, TableScene) or (
                self.table.my_turn and not self.scene.busy
            )

        self.until(waiting)
        self.until_the_scores()

    def until_the_scores(self):
        """Lets a finish's party run its course."""
        self.until(lambda: not isinstance(self.scene, HandResultPanel) or self.scene.settled)

    def picture(self):
        self.app.frame(0)
        return self.app.display.window.get_surface().copy()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def where(self, spot):
        """The stage point of a point, a spot's name or a piece on the rack."""
        if isinstance(spot, Vector2):
            return spot
        if slot := isinstance(self.scene, TableScene) and self.table.rack.slot_of(spot):
            return self.table.layout.slot(slot)
        if hasattr(spot, "column"):
            return self.table.layout.slot(spot)
        if isinstance(spot, tuple) and spot[0] == "set":
            return Vector2(self.table.sets.box(spot[1]).center)
        if isinstance(spot, Place) and spot not in self.scene.spots():
            # It is marked only once the okey has been picked up.
            return Vector2(self.scene.place_of(spot).center)
        return Vector2(self.scene.spots()[spot].center)

    def _pixel(self, spot):
        display = self.app.display
        return tuple(map(round, display.canvas.to_pixels(self.where(spot)) / display.density))

    def press(self, spot, button=1):
        self._down = button == 1
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pixel(spot), button=button)
        self.tick()

    def move(self, spot):
        self.post(pygame.MOUSEMOTION, pos=self._pixel(spot), buttons=(self._down, 0, 0))
        self.tick()

    def release(self, spot, button=1):
        self._down = False
        self.post(pygame.MOUSEBUTTONUP, pos=self._pixel(spot), button=button)
        self.tick()

    def click(self, spot, times=1, button=1):
        """Clicks in quick succession, and then a pause so that the next is no double-click."""
        if spot == "next":
            self.until_the_scores()
        at = self.where(spot)
        for _ in range(times):
            self.press(at, button)
            self.release(at, button)
        self.wait(0.45)

    def drag(self, start, end, steps=3):
        start, end = self.where(start), self.where(end)
        self.press(start)
        for step in range(1, steps + 1):
            self.move(start.lerp(end, step / steps))
        self.release(end)
        self.wait(0.45)

    def key(self, *keys, scancode=0):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
            self.post(pygame.KEYUP, key=key, scancode=scancode, mod=0)
            self.tick()

    def piece(self, tile, copy=0):
        return [piece for _, piece in self.table.rack if str(piece.tile) == str(tile)][copy]

    def tier(self, tier):
        """A tier as text, with a dot for each empty slot and none at the ends."""
        cells = self.table.rack.tiers[tier]
        return " ".join(str(piece.tile) if piece else "." for piece in cells).strip(". ")

    def set_rack(self, *tiers):
        """Stand the rack's tiles as written, with a dot for each empty slot."""
        pieces = [piece for _, piece in self.table.rack]

        def take(word):
            found = [piece for piece in pieces if str(piece.tile) == word]
            return None if word == "." else pieces.pop(pieces.index(found[0]))

        columns = self.table.rack.columns
        rows = [[*map(take, tier.split()), *[None] * columns][:columns] for tier in tiers]
        assert not pieces, pieces
        self.table.racks.arrange(Rack(tuple(map(tuple, rows))))
        self.wait(0.5)

    def steer(self, spot):
        """Move the focus to a spot or a piece by the fewest presses of the arrows."""
        spot = (isinstance(self.scene, TableScene) and self.table.rack.slot_of(spot)) or spot
        for _ in range(40):
            self.scene.focused()
            if self.scene.focus == spot:
                return
            self.key(_first_arrow(self.scene.spots(), self.scene.focus, spot))
        raise AssertionError(f"the arrows never reach {spot}")

    def choose(self, spot):
        """Click, or with `by_keys` do the same with a remote's arrows and OK."""
        if self.by_keys:
            if spot == "next":
                self.until_the_scores()
            self.steer(spot)
            self.key(pygame.K_RETURN)
            self.wait(0.45)
        else:
            self.click(spot)

    def carry(self, piece, spot):
        if self.by_keys:
            self.choose(piece)
            self.choose(spot)
        else:
            self.drag(piece, spot)

    def play_move(self):
        """Make the move that a sound bot would, through the controls."""
        view = self.table.view
        move = bot_for("hard")(view) if view.rules.game == "101" else steady(view)
        match move:
            case Draw():
                self.choose("stock")
            case Take():
                self.choose(("pile", view.rules.before(view.seat)))
            case Finish() if view.rules.game == "classic":
                self.choose("finish")
                self.choose("answer 0")
            case Throw(tile) | Finish(tile):
                self.carry(self.piece(tile), ("pile", view.seat))
                if isinstance(self.scene, Ask):
                    self.choose("answer 1")
            case Lay(sets):
                blocks = [tuple(placed.tile for placed in tiles) for tiles in sets]
                blocks = and_the_rest(view.rack, blocks, view.okey)
                self.table.racks.arrange(arranged(self.table.rack, blocks, view.okey))
                self.choose("lay")
            case Add(tile=Placed(view.okey)):
                self.carry(self.piece(view.okey), place_for(view, move))
            case Add(at, Placed(tile)) | Swap(at, tile):
                self.carry(self.piece(tile), ("set", at))
                if "option 1" in self.scene.spots():
                    self.choose("option 1" if isinstance(move, Swap) else "option 0")
                if self.table.half:
                    self._place_the_okey(place_for(view, move), partners(view, move))
            case _:
                self.choose(move.kind)
        while "option 0" in self.scene.spots():
            self.choose("option 0")

    def _place_the_okey(self, place, tiles):
        half = self.table.half
        while wanted := Counter(tiles) - Counter(piece.tile for piece in half.picked):
            slots = (s for s, p in self.table.rack if p.tile in wanted and half.invites(p))
            self.choose(next(slots))
        self.choose(place or "lay")

    def play_hand(self):
        self.until_my_move()
        while isinstance(self.scene, TableScene | Curtain):
            if isinstance(self.scene, Curtain):
                self.lift_curtain()
            else:
                before = self.table.view
                self.play_move()
                assert self.table.view is not before, self.table.notice
            self.until_my_move()

    def lift_curtain(self):
        self.wait(1.1)
        self.choose("lift")
        self.until(lambda: isinstance(self.scene, TableScene))


def _first_arrow(spots, start, goal):
    arrows = {
        pygame.K_UP: (0, -1),
        pygame.K_DOWN: (0, 1),
        pygame.K_LEFT: (-1, 0),
        pygame.K_RIGHT: (1, 0),
    }
    routes, frontier = {start: None}, [start]
    for here in frontier:
        for key, direction in arrows.items():
            if (there := neighbour(spots, here, direction)) not in routes:
                routes[there] = routes[here] or key
                frontier.append(there)
        if goal in routes:
            return routes[goal]
    raise AssertionError(f"no arrows lead from {start} to {goal}")


class Games:
    """Opens games one after another, as SDL has only one event queue."""

    def __init__(self):
        self.current = None

    def open(self, **options):
        self.close()
        self.current = Driver(**options)
        return self.current

    def dealt(self, *racks, rules=None, size=(1280, 720), **deal):
        """At the table, just after a deal with these racks."""
        record = dealt(*racks, rules=rules, **deal)
        return self.open(size=size, record=record)

    def seated(self, record, seating, **options):
        game = self.open(**options)
        begin(game.app, record, seating)
        game.wait(0.6)
        return game

    def close(self):
        if self.current:
            self.current.app.close()
            i18n.set_language("en")
        self.current = None
