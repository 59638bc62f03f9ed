"""What the loop asks of each scene on its stack."""

from abc import abstractmethod
from collections.abc import Hashable

from pygame import FRect

from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input
from okey_scenes.ui.narration import Narration

_LONGEST_ARRIVAL = 0.75


class Layer:
    see_through = False
    """Whether the scene below is drawn first, and keeps breathing."""
    age = 0.0
    arriving = _LONGEST_ARRIVAL
    """Until it has been drawn whole, or for so many more seconds, its pictures may come late."""
    public = False
    """Whether it shows nothing of a rack, so that it may be read aloud while one is hidden."""
    narrator: Narration | None = None

    @property
    def typing(self) -> FRect | None:
        """The field that is being typed in. While there is one, letters are not shortcuts."""
        return None

    @property
    def busy(self) -> bool:
        """Whether something is happening that should stay smooth in an unfocused window."""
        return False

    @property
    def hides_all(self) -> bool:
        """Whether a scene that is seen through covers the whole window just now."""
        return False

    def arrive(self) -> None:
        """Much that is new is about to be shown, and may take a few frames to come."""
        self.arriving = _LONGEST_ARRIVAL

    @abstractmethod
    def handle(self, event: Input) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_focus(self, canvas: Canvas) -> None: ...

    def spoken(self) -> str:
        """What Hops reads aloud when this scene comes to the top, and whenever it changes."""
        return ""

    @abstractmethod
    def names(self) -> list[str]:
        """What each of its controls is called aloud."""

    @abstractmethod
    def named_focus(self) -> tuple[Hashable, str]: ...

    @abstractmethod
    def named_hover(self) -> str: ...

    def keep_up(self) -> None:
        """Hear what is happening elsewhere, every frame, however deep this scene lies."""

    def breathe(self, seconds: float) -> None:
        """Move what moves even while another scene lies on top."""

    def update(self, seconds: float) -> None:
        """Move on, while this is the top scene."""

    def close(self) -> None:
        """The scene has left the stack for good."""
