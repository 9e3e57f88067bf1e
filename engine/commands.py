"""What goes into the engine: a command, a failure to read one, or a signal from the loop."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from engine.moves import Move
from engine.players import Player


class Certainty(StrEnum):
    UNSURE = "unsure"  # worth asking back
    LIKELY = "likely"
    CLEAR = "clear"


@dataclass(frozen=True)
class Command:
    """The moves of one breath."""

    moves: tuple[Move, ...]
    at: float = 0.0  # when it began, in seconds on the night's clock
    until: float | None = None  # when it ended, if it was spoken
    speaker: Player | None = None  # one microphone cannot tell
    correction: bool = False  # "I said ..."
    certainty: Certainty = Certainty.CLEAR
    missed: str = ""  # words of the breath that were not understood
    phone: str | None = None  # the id of the one that sent it
    prompt: str | None = None  # the one that the phone was answering

    @property
    def move(self) -> Move:
        """The first."""
        return self.moves[0]


class Failure(Enum):
    """Something was said to the host, and no move came of it."""

    NOT_CAUGHT = auto()
    NOT_MADE_OUT = auto()  # it was probably the answer to the host's question
    NOT_NOW = auto()  # it is a move for some other moment
    LATER = auto()  # the speaker wants it at some time to come
    TAKEN_BACK = auto()
    WHICH_ONE = auto()  # it fits two players


class Signal(Enum):
    OPEN = auto()
    CARRY_ON = auto()  # with the earlier night, unasked
    QUIET = auto()  # the host has stopped talking
    TICK = auto()  # a deadline has come
    WAIT = auto()  # only say what is awaited
    DEVICE_BACK = auto()


Input = Command | Failure | Signal
