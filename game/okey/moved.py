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
    "okey.arena.outside": "okey.arena.outside_bots",
    "okey.arena.yardsticks": "okey.bots.classic.yardsticks",
    "okey.bots.casual": "okey.bots.classic.turn",
    "okey.bots.casual:Habits": "okey.bots.classic.styles:Style",
    "okey.bots.casual:casual": "okey.bots.classic.turn:decide",
    "okey.bots.casual:whim": "okey.bots.classic.mistakes:random_for",
    "okey.bots.coach": "okey.coach.advice",
    "okey.bots.coach:reasoned_move": "okey.coach.classic.advice:reasoned_move",
    "okey.bots.evaluation": "okey.bots.classic.evaluation",
    "okey.bots.explaining": "okey.coach.classic.advice",
    "okey.bots.explaining:why_draw": "okey.coach.classic.advice:_why_draw",
    "okey.bots.explaining:why_take": "okey.coach.classic.advice:_why_take",
    "okey.bots.foresight": "okey.bots.classic.expected_value",
    "okey.bots.foresight:Foresight": "okey.bots.classic.expected_value:ExpectedValue",
    "okey.bots.foresight:TUNED": "okey.bots.classic.styles:HARD",
    "okey.bots.futures": "okey.bots.classic.simulation",
    "okey.bots.hard": "okey.bots.classic.hard",
    "okey.bots.hindsight": "okey.coach.classic.review",
    "okey.bots.moments": "okey.coach.moments",
    "okey.bots.okey101.arrivals": "okey.bots.okey101.simulation",
    "okey.bots.okey101.arrivals:Arrivals": "okey.bots.okey101.simulation:Futures",
    "okey.bots.okey101.arrivals:arrivals": "okey.bots.okey101.simulation:simulate",
    "okey.bots.okey101.counting": "okey.coach.okey101.counting",
    "okey.bots.okey101.counting:is_lonely": "okey.coach.friends:is_lonely",
    "okey.bots.okey101.deciding": "okey.bots.okey101.turn",
    "okey.bots.okey101.finishing:Prospects": "okey.bots.okey101.finishing:FinishChances",
    "okey.bots.okey101.hindsight": "okey.coach.okey101.review",
    "okey.bots.okey101.judging": "okey.bots.okey101.evaluation",
    "okey.bots.okey101.judging:Verdict": "okey.bots.okey101.evaluation:Prospect",
    "okey.bots.okey101.levels": "okey.bots.okey101.turn",
    "okey.bots.okey101.reasons": "okey.coach.okey101.reasons",
    "okey.bots.okey101.reasons:Claim": "okey.coach.claims:Claim",
    "okey.bots.okey101.slips": "okey.bots.okey101.mistakes",
    "okey.bots.okey101.teaching": "okey.coach.okey101.advice",
    "okey.bots.okey101.wording": "okey.coach.claims",
    "okey.bots.okey101.yardstick": "okey.bots.okey101.yardsticks",
    "okey.bots.okey101:advise": "okey.coach.okey101.advice:advise",
    "okey.bots.players": "okey.bots.classic.yardsticks",
    "okey.bots.players:Bot": "okey.bots:Bot",
    "okey.bots.race": "okey.bots.classic.race",
    "okey.bots.reading": "okey.bots.classic.opponent_model",
    "okey.bots.reasons": "okey.coach.classic.reasons",
    "okey.bots.review": "okey.coach.review",
    "okey.bots.wording": "okey.coach.claims",
    "okey.engine.charges": "okey.engine.okey101.charges",
    "okey.engine.choices": "okey.engine.okey101.legal_moves",
    "okey.engine.classic:apply": "okey.engine.classic.turn:apply",
    "okey.engine.classic:legal_kinds": "okey.engine.classic.turn:legal_kinds",
    "okey.engine.finishing": "okey.engine.classic.finishing",
    "okey.engine.highest": "okey.engine.search.highest",
    "okey.engine.laying": "okey.engine.okey101.table_moves",
    "okey.engine.okey101:apply": "okey.engine.okey101.turn:apply",
    "okey.engine.okey101:legal_kinds": "okey.engine.okey101.turn:legal_kinds",
    "okey.engine.options": "okey.engine.queries",
    "okey.engine.packing": "okey.engine.search.packing",
    "okey.engine.shapes": "okey.engine.search.shapes",
    "okey.engine.table": "okey.engine.table_sets",
    "okey.net.client:Client": "okey.net.client.client:Client",
    "okey.net.client:Status": "okey.net.client.client:Status",
    "okey.net.dealer": "okey.rooms.scheduler",
    "okey.net.dealer:Dealer": "okey.rooms.scheduler:Scheduler",
    "okey.net.dialling": "okey.net.client.connection_thread",
    "okey.net.dialling:keep_up": "okey.net.client.connection_thread:stay_connected",
    "okey.net.door": "okey.net.server.websocket",
    "okey.net.door:Door": "okey.rooms.dispatch:Dispatcher",
    "okey.net.failures": "okey.rooms.failures",
    "okey.net.game": "okey.rooms.game",
    "okey.net.guest": "okey.rooms.dispatch",
    "okey.net.guest:Guest": "okey.rooms.dispatch:Handler",
    "okey.net.guide": "okey.rooms.guide",
    "okey.net.guide:advice": "okey.rooms.teaching:advice",
    "okey.net.guide:sorted_blocks": "okey.rooms.rack_help:sorted_blocks",
    "okey.net.guide:tallied": "okey.rooms.rack_help:tallied",
    "okey.net.guide:verdict_fields": "okey.rooms.scoring:verdict_of",
    "okey.net.guide:why_no_adding": "okey.play.hints:why_no_adding",
    "okey.net.hall": "okey.rooms.registry",
    "okey.net.hall:Hall": "okey.rooms.reception:Reception",
    "okey.net.leaders": "okey.net.server.leaderboard",
    "okey.net.limits": "okey.rooms.limits",
    "okey.net.limits:Allowance": "okey.rooms.limits:TokenBucket",
    "okey.net.limits:Allowances": "okey.rooms.limits:TokenBuckets",
    "okey.net.line": "okey.net.client.connection",
    "okey.net.line:Line": "okey.net.client.connection:Connection",
    "okey.net.links:CODE_LENGTH": "okey.rooms.codes:CODE_LENGTH",
    "okey.net.links:fresh_code": "okey.rooms.codes:fresh_code",
    "okey.net.links:link_to": "okey.rooms.codes:link_to",
    "okey.net.listening": "okey.net.server.listening",
    "okey.net.lobby": "okey.net.client.table_state",
    "okey.net.lobby:Place": "okey.rooms.server_messages:Place",
    "okey.net.log": "okey.net.server.log",
    "okey.net.messages": "okey.rooms.client_messages",
    "okey.net.minds": "okey.play.workers",
    "okey.net.minds:Mind": "okey.play.workers:Workers",
    "okey.net.news": "okey.rooms.broadcast",
    "okey.net.news:News": "okey.rooms.broadcast:Broadcaster",
    "okey.net.pages": "okey.net.server.static",
    "okey.net.porch": "okey.net.server.tcp_limits",
    "okey.net.porch:Porch": "okey.net.server.tcp_limits:TcpLimiter",
    "okey.net.porch:heard_from": "okey.net.server.tcp_limits:cancel_timeout",
    "okey.net.remote": "okey.net.client.session",
    "okey.net.requests": "okey.rooms.requests",
    "okey.net.room": "okey.rooms.room",
    "okey.net.room:House": "okey.rooms.ports:Services",
    "okey.net.seals": "okey.rooms.seals",
    "okey.net.seats": "okey.rooms.seats",
    "okey.net.server:Options": "okey.net.server.app:Options",
    "okey.net.server:Server": "okey.net.server.app:Server",
    "okey.net.server:running": "okey.net.server.app:running",
    "okey.net.soundness": "okey.net.client.validation",
    "okey.net.stored": "okey.net.server.table_store",
    "okey.net.stored:Shelf": "okey.net.server.table_store:FileStore",
    "okey.net.table": "okey.rooms.table",
    "okey.net.talk": "okey.rooms.talk",
    "okey.net.wire": "okey.rooms.wire",
    "okey.net.wire:public_fields": "okey.rooms.wire:write_public",
    "okey.play.notation": "okey.formats.notation",
    "okey.play.reading": "okey.formats.json_input",
    "okey.storage.disk:newest_first": "okey.storage.order:newest_first",
    "okey.storage.past": "okey.storage.past_games",
    "okey.storage.past:retire": "okey.storage.past_games:archive",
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
