"""The monkey: its tricks, its visits, and what is checked in every frame."""

import importlib
import pkgutil
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from tools.support.driver import Driver, Games  # isort: skip  (it chooses SDL's drivers)

import pygame
from pygame import Vector2

import okey_scenes
from okey.engine import View
from okey.engine.table_sets import tiles_of
from okey.engine.tiles import ALL_TILES
from okey.i18n import language, languages
from okey.net.client import connection_thread
from okey.net.client.connection import Connection
from okey.net.embedded import Embedded
from okey.play.rack import Rack
from okey.rooms.failures import Why
from okey.storage import Store
from okey_scenes.ask import Ask
from okey_scenes.menus.title import Title
from okey_scenes.table.overlays.curtain import Curtain
from okey_scenes.table.scene import TableScene
from okey_scenes.ui.input import SHORTCUTS
from okey_scenes.ui.layer import Layer
from tools.monkey import online_starts
from tools.support.guests import Company, company_for
from tools.support.serving import Served, serving
from tools.support.speech import FakeSpeech
from tools.support.starts import STARTS

SAMPLES = Path(__file__).resolve().parents[2] / "tests" / "samples"
SIZES = ((480, 270), (640, 360), (500, 700), (900, 280), (16, 9))
LETTERS = [ord(letter.lower()) for letter in SHORTCUTS.values()]
ARROWS = [pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT]
KEYS = [
    *LETTERS,
    *ARROWS * 3,
    *[pygame.K_RETURN] * 6,
    pygame.K_TAB,
    pygame.K_F1,
    pygame.K_F2,
    pygame.K_BACKSPACE,
]
TEXTS = ["a", "İ", "7", "ع", "क्ष", "{name}", "%s", "\u202e", "🐸", "W" * 50, " ", "\u200d"]
PASTES = ["http://127.0.0.1:9/t/123456", f"https://site.invalid/#t={'a' * 64}", "site.invalid/#t=0"]
WAYS_OUT = ("leave", "home")
MOST_KEPT = 15
FRAMES_BETWEEN_PICTURES = 25
INPUTS_A_VISIT = (40, 40, 40, 100, 100, 100, 200, 200, 600, 2000)
INPUTS_ONLINE = (200, 600, 600, 2000)
"""More, as a table takes a while to open."""


class Monkey:
    def __init__(self, seed: int, online: bool = False) -> None:
        self._online = online
        self.random = Random(seed)
        self.inputs: Counter[str] = Counter()
        self._games = Games()
        self._frames = 0
        self._counted: tuple[object, object] = None, None
        self._company: Company | None = None
        self.reached: set[type] = set()
        self.languages: Counter[str] = Counter()
        self.faults = 0
        self.read_aloud = 0
        """How many of the inputs came while Hops was reading."""
        self._tricks: dict[Callable[[], object], float] = {
            self._click: 30,
            self._drag: 14,
            self._key: 22,
            self._play_well: 16,
            self._gamepad: 6,
            self._dawdle: 6,
            self._type: 2,
            self._escape: 1.2,
            self._half_a_gesture: 2,
            self._lose_focus: 0.7,
            self._drop_a_file: 0.02,
            self._resize: 0.04,
            self._stir: 4 * online,
        }

    @property
    def game(self) -> Driver:
        return self._games.current

    def run(self, inputs: int, keep_going: bool = False) -> None:
        with ExitStack() as stack:
            served = None
            if self._online:
                folder = stack.enter_context(tempfile.TemporaryDirectory())
                served = stack.enter_context(serving(Path(folder), limits=online_starts.LIMITS))
            stack.enter_context(_calling_only_its_own_servers(served))
            stack.enter_context(closing(self._games))
            while self.inputs.total() < inputs:
                try:
                    self._pay_a_visit(served, inputs - self.inputs.total())
                except Exception:
                    self.faults += 1
                    if not keep_going:
                        raise
                    print(f"FAULT after {self.inputs.total()} inputs:\n{traceback.format_exc()}")
                    self._games.close()

    def _pay_a_visit(self, served: Served | None, most: int) -> None:
        if self.game is None or not self.game.app.running:
            self._open()
        with company_for(self.game) as self._company:
            self._set_out(served)
            self._visit(min(most, self.random.choice(INPUTS_ONLINE if served else INPUTS_A_VISIT)))
            for guest in self._company.guests:
                guest.leave()

    def unreached(self) -> list[str]:
        """The scenes that no input went to, nor to any kind of them."""
        for module in pkgutil.walk_packages(okey_scenes.__path__, "okey_scenes."):
            if "speech" not in module.name:
                importlib.import_module(module.name)
        kinds = [Layer]
        for kind in kinds:
            kinds += kind.__subclasses__()
        return sorted(
            {kind.__name__ for kind in kinds if not any(issubclass(s, kind) for s in self.reached)}
        )

    def _open(self) -> None:
        game = self._games.open(size=SIZES[0], seed=self.random.getrandbits(32), step=1 / 12)
        game.skips_question = False
        game.app.voice.use(FakeSpeech())

    def _set_out(self, served: Served | None) -> None:
        """What is pressed on the way to the start is checked, but is not counted as an input."""
        game, random = self.game, self.random
        keep_up = game.after_frame

        def after_frame() -> None:
            keep_up()
            self._check()

        game.after_frame = after_frame
        game.app.change_language(random.choice(languages()))
        game.app.change_settings(read_aloud=random.random() < 0.4, mute=False)
        game.app.go_home()
        _clear_out(game.app.store)
        if self._company and served:
            online_starts.sit_down(self._company, served, random)
        elif random.random() < 0.7:
            random.choice(STARTS)(game, random)

    def _visit(self, inputs: int) -> None:
        game, until = self.game, self.inputs.total() + inputs
        post = game.post

        def counted(kind: int, **fields: object) -> None:
            self.inputs[type(game.scene).__name__] += 1
            self.reached.add(type(game.scene))
            self.languages[language()] += 1
            self.read_aloud += game.app.voice.on
            post(kind, **fields)

        with patch.object(game, "post", counted):
            while self.inputs.total() < until and game.app.running:
                self.random.choices(list(self._tricks), list(self._tricks.values()))[0]()
                if self._online and isinstance(game.scene, Title):
                    break
            self._find_the_way_out()

    def _check(self) -> None:
        self._frames += 1
        if self._online:
            time.sleep(0.002)
        if self._frames % FRAMES_BETWEEN_PICTURES == 0:
            app = self.game.app
            app.draw(app.display.begin(1))
            app.display.show()
        for scene in self.game.app.scenes:
            if isinstance(scene, TableScene):
                self._count_the_tiles(scene.table.view, scene.table.rack)

    def _count_the_tiles(self, view: View, rack: Rack) -> None:
        # Both are frozen, so the same two would count the same.
        if self._counted[0] is view and self._counted[1] is rack:
            return
        self._counted = view, rack
        assert sorted(rack.tiles) == sorted(view.rack), "the rack has lost or gained a tile"
        assert len({piece for _, piece in rack}) == len(view.rack), "a piece is doubled"
        laid = len(list(tiles_of(view.sets))) + sum(map(len, view.piles))
        if not view.result:
            assert sum(view.rack_sizes) + view.stock + laid + 1 == len(ALL_TILES)

    def _find_the_way_out(self) -> None:
        game = self.game
        if self._is_squeezed:
            self._resize(SIZES[0])
        for _ in range(60):
            if isinstance(game.scene, Title):
                return
            if way := next((name for name in WAYS_OUT if name in game.scene.spots()), None):
                game.click(way)
                if isinstance(game.scene, Ask):
                    game.click(list(game.scene.spots())[-1])
            else:
                game.key(pygame.K_ESCAPE)
            game.wait(0.3)
        raise AssertionError(f"{type(game.scene).__name__} cannot be left")

    def _somewhere(self) -> Vector2:
        """Mostly on something that can be touched, and sometimes far outside the window."""
        random, boxes = self.random, list(self.game.scene.spots().values())
        if boxes and random.random() < 0.8:
            box = random.choice(boxes)
            return Vector2(random.uniform(box.left, box.right), random.uniform(box.top, box.bottom))
        return Vector2(random.uniform(-200, 1480), random.uniform(-150, 870))

    def _click(self) -> None:
        at, button = self._somewhere(), self.random.choices((1, 2, 3), (20, 1, 2))[0]
        for _ in range(self.random.choices((1, 2, 3), (6, 2, 1))[0]):
            self.game.press(at, button)
            self.game.release(at, button)

    def _drag(self) -> None:
        self.game.press(self._somewhere())
        for _ in range(self.random.randrange(1, 4)):
            self.game.move(at := self._somewhere())
            if self.random.random() < 0.1:
                self._key()
        self.game.release(at)

    def _half_a_gesture(self) -> None:
        self.random.choice((self.game.press, self.game.move, self.game.release))(self._somewhere())

    def _key(self) -> None:
        self.game.key(self.random.choice(KEYS))

    def _escape(self) -> None:
        self.game.key(pygame.K_ESCAPE)

    def _gamepad(self) -> None:
        if self.random.random() < 0.7:
            button = self.random.randrange(15)
            self.game.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
            self.game.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
        else:
            axis = self.random.randrange(4)
            for value in (self.random.randint(-32768, 32767), 0):
                self.game.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
        self.game.tick()

    def _type(self) -> None:
        self.game.post(pygame.TEXTINPUT, text=self.random.choice(TEXTS + PASTES))
        self.game.tick()

    def _stir(self) -> None:
        assert self._company
        online_starts.stir(self._company, self.random)

    def _dawdle(self) -> None:
        self.game.wait(self.random.choice((0.2, 0.5, 1.5)))

    def _lose_focus(self) -> None:
        self.game.post(pygame.WINDOWFOCUSLOST)
        self._click()
        self.game.post(pygame.WINDOWFOCUSGAINED)

    def _drop_a_file(self) -> None:
        path = self.random.choice([*sorted(SAMPLES.iterdir()), SAMPLES, SAMPLES / "missing"])
        self.game.post(pygame.DROPFILE, file=str(path))
        self.game.tick()

    @property
    def _is_squeezed(self) -> bool:
        """Whether the window is too small to aim in."""
        return min(self.game.app.display.window.size) < 100

    def _resize(self, size: tuple[int, int] | None = None) -> None:
        window = self.game.app.display.window
        window.minimum_size = 1, 1
        window.size = size or self.random.choice(SIZES)
        self.game.post(pygame.WINDOWSIZECHANGED)
        self.game.picture()

    def _play_well(self) -> None:
        """Left to chance alone, few hands would ever be finished."""
        game = self.game
        if isinstance(game.scene, Curtain):
            game.wait(1.1)
        if not isinstance(game.scene, TableScene):
            inviting = game.scene.first_focus()
            if inviting in game.scene.spots() and not isinstance(game.scene, Title):
                game.click(inviting)
        elif game.table.my_turn and not self._is_squeezed:
            # A lesson or a review may have hidden the button that a bot would press.
            try:
                game.play_move()
            except (KeyError, IndexError, StopIteration) as error:
                if not _raised_by_the_driver(error):
                    raise
        else:
            game.wait(1)


def _clear_out(store: Store) -> None:
    """Hundreds of these would make a long run slower and slower."""
    for path in store.saved_games()[MOST_KEPT:]:
        store.give_up(path)
    for profile in store.profiles.everyone[:-MOST_KEPT]:
        store.profiles.delete(profile.id)


@contextmanager
def _calling_only_its_own_servers(served: Served | None) -> Iterator[None]:
    """Whatever address is typed at random is never looked up, dialled or opened."""
    servers: list[Embedded] = []
    start, connect = Embedded.__init__, connection_thread.stay_connected

    def noted(server: Embedded, *arguments: Any, **options: Any) -> None:
        start(server, *arguments, **options)
        servers.append(server)

    def guarded(connection: Connection) -> Why:
        own = any(server.address == connection.site and server.running for server in servers)
        friends = served and served.url == connection.site
        return connect(connection) if own or friends else Why.UNREACHABLE

    with (
        patch.object(Embedded, "__init__", noted),
        patch.object(connection_thread, "stay_connected", guarded),
        patch("webbrowser.open", return_value=False),
    ):
        yield


def _raised_by_the_driver(error: Exception) -> bool:
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    return bool(trace and trace.tb_frame.f_globals["__name__"] == Driver.__module__)
