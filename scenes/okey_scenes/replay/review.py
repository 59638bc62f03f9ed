"""Hops goes over a hand: the player tries each moment again, and then sees the better move."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from okey import words
from okey.coach.advice import Advice
from okey.coach.pictures import Illustration
from okey.coach.review import Moment, Verdict, answer
from okey.engine import Draw, Finish, GiveBack, Lay, Move, Take, Throw, View
from okey.i18n import _
from okey.play.arranging import arranged
from okey.play.history import last_hand_reviewed
from okey.play.lining_up import lined_up
from okey.play.pointing import pointing_at
from okey.play.session import TableSession
from okey.play.teaching import Teaching
from okey.play.watching import Still
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.ask import Answer, Ask
from okey_scenes.mascots import portrait
from okey_scenes.speech.phrasing import joined
from okey_scenes.table.animations import Script
from okey_scenes.table.scene import TableScene
from okey_scenes.table.zones import Zone
from okey_scenes.ui.button import Button, Look, icon


def offer_review(app: App, session: TableSession, seats: tuple[int, ...]) -> None:
    def go_over(seat: int) -> None:
        app.push(ReviewScene(app, session, seat))

    if len(seats) == 1:
        go_over(seats[0])
        return
    answers = [
        Answer(
            people.name_of(session.seating, s), partial(go_over, s), face=session.seating.players[s]
        )
        for s in seats
    ]
    app.push(Ask(app, _("Review"), _("Whose hand shall Hops go over?"), answers))


class ReviewScene(TableScene):
    quiet = tidy = True

    def __init__(self, app: App, session: TableSession, seat: int) -> None:
        record = session.hand_record()
        assert record is not None
        # The player is to find each move, so Hops must not give it away.
        unadvised = replace(session.seating.players[seat], advice=False)
        view = replace(session.view, can=())
        if view.result and view.seat != seat:
            view = replace(view, seat=seat, rack=view.result.racks[seat])
        self._still = Still(session.seating.with_player(seat, unadvised), view)
        super().__init__(app, self._still, None, app.go_home)
        self._thought = app.thinker.ask(partial(last_hand_reviewed, record), seat)
        self.moments: tuple[Moment, ...] | None = None
        self.at = -1
        """Which moment is shown. Before the first, Hops may sum the hand up."""
        self.trying = False
        self.table.sort_if_asked()
        self.table.teach(Teaching(_("Let me think back over that hand…")))

    @property
    def moment(self) -> Moment | None:
        return self.moments[self.at] if self.moments and self.at >= 0 else None

    def corner(self) -> str:
        if not self.moments or self.at < 0:
            return _("Review")
        return _("Moment {number} of {count}").format(number=self.at + 1, count=len(self.moments))

    def spoken(self) -> str:
        looking = _("We are looking back at the last hand.")
        return joined(looking, _("Press the arrow to go on.") if "next" in self.spots() else "")

    def why_wait(self) -> str:
        return self.spoken()

    def prompt(self) -> str:
        return super().prompt() if self.trying else ""

    def zones(self) -> list[Zone]:
        return [replace(zone, lit=zone.lit and self.trying) for zone in super().zones()]

    def buttons(self) -> list[Button]:
        layout = self.table.layout
        buttons = [b for b in super().buttons() if b.name not in ("menu", "teach", "undo")]
        buttons.append(
            Button(
                "menu", layout["menu"], "", self.app.pop, picture=icon("close"), spoken=_("Close")
            )
        )
        box = layout["actions"]
        box.y, box.height = box.bottom - 54, 54
        if self.trying:
            hops = partial(portrait, name="hops", size=42)
            buttons.append(Button("reveal", box, _("Show me"), self._reveal, picture=hops))
        elif self.moments is not None and not self.table.reckoning:
            label = _("Next") if self.at + 1 < len(self.moments) else _("Done")
            go_on = Button("next", box, label, self._go_on, Look.READY, lit=True)
            buttons.append(replace(go_on, picture=icon("right")))
        return buttons

    def first_focus(self) -> Hashable:
        return "next" if "next" in self.spots() else super().first_focus()

    def back(self) -> None:
        if not self.gestures.put_down():
            self.app.pop()

    def at_rest(self) -> Script | None:
        return None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.moments is None and (found := self._thought.answer()) is not None:
            review, beginning = found
            self.moments = review.moments
            if review.summary and beginning:
                self.app.ripple()
                self._stand(replace(beginning, can=()))
                self.table.teach(Teaching(review.summary, ("next",)))
            else:
                self._go_on()

    def close(self) -> None:
        self._thought.drop()
        super().close()

    def _show_moment(self) -> None:
        table, moment = self.table, self.moment
        assert moment is not None
        self.app.ripple()
        self._stand(moment.view)
        self.trying = moment.is_slip
        if self.trying:
            table.teach(Teaching(_recalled(moment)))
        elif moment.praise:
            self._reveal()
        else:
            self.focus = "next"
            table.teach(Teaching(_recalled(moment), ("next",), moment.shown.picture))

    def _stand(self, view: View) -> None:
        table = self.table
        self._still.stand(view)
        table.racks.clear()
        table.adopt(view)
        table.show_scores()
        self.table.sort_if_asked()

    def played(self, move: Move) -> None:
        assert self.moment is not None
        self.trying = False
        self.table.expect_no_news()
        self.table.reckoning.ask(partial(answer, self.moment), move, partial(self._judged, move))

    def _judged(self, move: Move, found: tuple[Verdict, Illustration]) -> None:
        verdict, shown = found
        self.app.audio.play("good" if verdict.good else "hops")
        self._reveal(verdict.words, move if verdict.good else None, shown)

    def _reveal(
        self, verdict: str = "", move: Move | None = None, shown: Illustration | None = None
    ) -> None:
        moment = self.moment
        assert moment is not None
        self.trying, self.focus = False, "next"
        self.arrive()
        line = verdict or moment.words
        advice = Advice(move or moment.better, line, moment.tiles, shown or moment.shown)
        # The rack here is the review's own, and not one that the player arranged.
        if scattered := pointing_at(self.table, advice).line_up:
            blocks = lined_up(moment.view, scattered)
            self.table.racks.arrange(arranged(self.table.rack, blocks, moment.view.okey))
        self.table.teach(replace(pointing_at(self.table, advice), line_up=()))

    def _go_on(self) -> None:
        if self.moments and self.at + 1 < len(self.moments):
            self.at += 1
            self._show_moment()
        else:
            self.app.pop()


def _recalled(moment: Moment) -> str:
    match moment.played:
        case Throw(tile) | Finish(tile):
            line = _("Here you threw the {tile}.").format(tile=words.tile_name(tile))
        case Draw():
            line = _("Here you drew from the stock.")
        case Take():
            line = _("Here you took the thrown tile.")
        case GiveBack():
            line = _("Here you gave the tile back.")
        case Lay():
            line = _("Here you laid tiles.")
        case _:
            line = _("Here you played on a set.")
    if not moment.is_slip:
        return f"{line} {moment.words}"
    return " ".join(filter(None, (line, moment.cost, _("Can you find something better?"))))
