"""Does what a learner asks."""

from msgspec.structs import replace

from okey import words
from okey.engine import Refused, parse_tile
from okey.errors import BadInput
from okey.i18n import _
from okey.rooms import client_messages as messages
from okey.rooms import server_messages
from okey.rooms.failures import Denied, Why
from okey.rooms.lesson.room import LessonRoom
from okey.rooms.requests import Requests
from okey.rooms.talk import one_line
from okey.tutor.fitting import rack_from

_AS_AT_ANY_TABLE = (
    messages.Ping,
    messages.Sort,
    messages.Tally,
    messages.Keep,
    messages.Hurry,
)


class LessonRequests(Requests):
    room: LessonRoom

    async def answer(self, message: messages.Message) -> server_messages.Message | None:
        """What Hops has to say of one message is said before the next is looked at."""
        await self.room.advised()
        reply = None if self._peer.ended else await self._answer(message)
        await self.room.advised()
        return reply

    async def _answer(self, message: messages.Message) -> server_messages.Message | None:
        if self.room.allowance.overdrawn:
            self.room.close(Why.TOO_FAST)
            return None
        if isinstance(message, _AS_AT_ANY_TABLE):
            return await super().answer(message)
        match message:
            case messages.Move() | messages.AddAll():
                await self._try(message)
            case messages.Pace():
                await super().answer(replace(message, take_back=False))
            case messages.Language():
                await super().answer(message)
                with self.room.attending():
                    self.room.say_again()
            case messages.Leave() | messages.Close():
                self.room.close(Why.LEFT)
            case _:
                with self.room.attending():
                    self._hear(message)
        return None

    async def _try(self, message: messages.Move | messages.AddAll) -> None:
        """The game's own refusal of a move is a wrong try too."""
        try:
            await super().answer(message)
        except Refused as refused:
            self._object(words.refusal(refused.reason))
            raise
        except Denied as denied:
            if denied.why is Why.NOTHING_FITS:
                self._object(denied.words or denied.why.words)
            raise

    def _object(self, why: str) -> None:
        with self.room.attending():
            if self.room.slip(why):
                self.room.desk.sound("refuse")
                raise Denied(Why.OBJECTION, why) from None

    def _hear(self, message: messages.Message) -> None:
        room = self.room
        match message:
            case messages.Rack():
                if (rack := rack_from(message.rows)) is None:
                    raise BadInput(_("a rack cannot have that shape"))
                room.stand(rack, message.sorted)
            case messages.Touch():
                room.touch(parse_tile(message.tile))
            case messages.Slip():
                room.slip(one_line(message.words))
            case messages.GoOn():
                room.go_on(message.done)
            case messages.StepBack():
                room.step_back()
            case messages.Learner():
                room.hear_of(message)
            case _:
                raise Denied(Why.NOT_NOW)
