"""The released names of what has since moved. Each still works, with a DeprecationWarning."""

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# A module's row brings all its names along. `module:name` is for one that went somewhere else.
MOVED = {
    "okey.bots.casual": "okey.bots.classic.casual",
    "okey.bots.coach": "okey.coach.advice",
    "okey.bots.evaluation": "okey.bots.classic.evaluation",
    "okey.bots.explaining": "okey.coach.classic.advice",
    "okey.bots.foresight": "okey.bots.classic.expected_value",
    "okey.bots.futures": "okey.bots.classic.simulation",
    "okey.bots.hard": "okey.bots.classic.hard",
    "okey.bots.hindsight": "okey.coach.classic.review",
    "okey.bots.moments": "okey.coach.moments",
    "okey.bots.okey101.arrivals": "okey.bots.okey101.simulation",
    "okey.bots.okey101.counting": "okey.coach.okey101.counting",
    "okey.bots.okey101.deciding": "okey.bots.okey101.turn",
    "okey.bots.okey101.hindsight": "okey.coach.okey101.review",
    "okey.bots.okey101.judging": "okey.bots.okey101.evaluation",
    "okey.bots.okey101.reasons": "okey.coach.okey101.reasons",
    "okey.bots.okey101.slips": "okey.bots.okey101.mistakes",
    "okey.bots.okey101.teaching": "okey.coach.okey101.advice",
    "okey.bots.okey101.wording": "okey.coach.okey101.text",
    "okey.bots.okey101:advise": "okey.coach.okey101.advice:advise",
    "okey.bots.players": "okey.bots.classic.steady",
    "okey.bots.race": "okey.bots.classic.race",
    "okey.bots.reading": "okey.bots.classic.opponent_model",
    "okey.bots.reasons": "okey.coach.classic.reasons",
    "okey.bots.review": "okey.coach.review",
    "okey.bots.wording": "okey.coach.classic.text",
    "okey.engine.charges": "okey.engine.okey101.charges",
    "okey.engine.choices": "okey.engine.okey101.legal_moves",
    "okey.engine.finishing": "okey.engine.classic.finishing",
    "okey.engine.highest": "okey.engine.search.highest",
    "okey.engine.laying": "okey.engine.okey101.table_moves",
    "okey.engine.packing": "okey.engine.search.packing",
    "okey.engine.shapes": "okey.engine.search.shapes",
    "okey.engine.table": "okey.engine.table_sets",
    "okey.net.dealer": "okey.rooms.scheduler",
    "okey.net.dialling": "okey.net.client.connection_thread",
    "okey.net.door": "okey.net.server.websocket",
    "okey.net.failures": "okey.rooms.failures",
    "okey.net.game": "okey.rooms.game",
    "okey.net.guest": "okey.net.server.guest",
    "okey.net.guide": "okey.rooms.guide",
    "okey.net.hall": "okey.rooms.registry",
    "okey.net.leaders": "okey.net.server.leaderboard",
    "okey.net.limits": "okey.rooms.limits",
    "okey.net.line": "okey.net.client.connection",
    "okey.net.listening": "okey.net.server.listening",
    "okey.net.lobby": "okey.net.client.table_state",
    "okey.net.log": "okey.net.server.log",
    "okey.net.messages": "okey.rooms.messages",
    "okey.net.minds": "okey.net.server.workers",
    "okey.net.news": "okey.rooms.broadcast",
    "okey.net.pages": "okey.net.server.static",
    "okey.net.porch": "okey.net.server.tcp_limits",
    "okey.net.remote": "okey.net.client.session",
    "okey.net.requests": "okey.rooms.requests",
    "okey.net.room": "okey.rooms.room",
    "okey.net.seals": "okey.rooms.seals",
    "okey.net.seats": "okey.rooms.seats",
    "okey.net.soundness": "okey.net.client.validation",
    "okey.net.stored": "okey.net.server.table_store",
    "okey.net.table": "okey.rooms.table",
    "okey.net.talk": "okey.rooms.talk",
    "okey.net.wire": "okey.rooms.wire",
    "okey.play.notation": "okey.formats.notation",
    "okey.play.reading": "okey.formats.json_input",
}

_LOST_A_NAME = {old.partition(":")[0] for old in MOVED if ":" in old}


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        loader: Any
        if name in MOVED:
            loader = _Alias()
            return ModuleSpec(name, loader)
        if name in _LOST_A_NAME:
            for finder in sys.meta_path:
                if not isinstance(finder, _Finder) and (spec := finder.find_spec(name, path)):
                    loader = _WithOldNames(spec.loader)
                    spec.loader = loader
                    return spec
        return None


class _Alias:
    """Gives the new module itself, so that patching it under either name has the same effect."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        _warn(old)
        sys.modules[old] = import_module(MOVED[old])
        _answer_to_old_names(sys.modules[old])


class _WithOldNames:
    """Stands in for a module's own loader until the module exists."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        module.__spec__.loader = module.__loader__ = self._loader
        self._loader.exec_module(module)
        _answer_to_old_names(module)


def _answer_to_old_names(module: ModuleType) -> None:
    homes = [module.__name__, *(old for old, new in MOVED.items() if new == module.__name__)]

    def look_up(name: str) -> object:
        for old in (f"{home}:{name}" for home in homes):
            if old in MOVED:
                _warn(old)
                home, new = MOVED[old].split(":")
                return getattr(import_module(home), new)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = look_up


def _warn(old: str) -> None:
    message = f"{old} is now {MOVED[old]}".replace(":", ".")
    warnings.warn(message, DeprecationWarning, stacklevel=3)
