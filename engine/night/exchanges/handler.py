"""What every kind of exchange must say about itself: what it expects, and how it is answered."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.commands import Command
from engine.events import Event
from engine.game import Style, Turn
from engine.intents import Answer
from engine.moves import Intent, Move, Trait
from engine.news import News
from engine.night.dialogue import Question
from engine.night.state import Night, Seating, Step
from engine.topics import Say

Asked = TypeVar("Asked", bound=Question)
Done = TypeVar("Done")


@dataclass(frozen=True)
class Act:
    """An answer that sets off other moves, which are then taken as if they had just been said."""

    night: Night
    command: Command
    agreed: bool = False
    events: tuple[Event, ...] = ()  # said before them


Reply = Step | Act


class QuestionHandler(ABC, Generic[Asked]):
    @abstractmethod
    def turn(self, night: Night, question: Asked, behind: Turn) -> Turn:
        """What is asked, and what answers it. `behind` is what would be awaited otherwise."""

    @abstractmethod
    def answer(self, night: Night, question: Asked, command: Command) -> Reply:
        """The reply to a command that it `takes`. The question is already closed."""

    def takes(self, night: Night, question: Asked, command: Command, turn: Turn) -> bool:
        return command.move.intent in turn.intents

    def cancel(self, night: Night, question: Asked) -> Step:
        return night, [Say.OKAY()]

    def subject(self, question: Asked) -> tuple[Move, ...]:
        """The moves that wait on its answer."""
        return ()


class AfterthoughtHandler(ABC, Generic[Done]):
    """For something just done, which the table may put right though it was asked nothing."""

    listens_for: tuple[Intent, ...] = ()

    @abstractmethod
    def answer(self, night: Night, done: Done, command: Command) -> Reply:
        """The reply to a command that it `takes`. The exchange is already closed."""

    def takes(self, night: Night, done: Done, command: Command) -> bool:
        return command.move.intent in self.listens_for

    def outlasts(self, night: Night, move: Move) -> bool:
        """Can it still be put right after this other move?"""
        return False


def yes_or_no(night: Night, question: News, behind: Turn) -> Turn:
    """While the host takes names, several may come in place of an answer."""
    style = Style.RUN if isinstance(night.phase, Seating) else Style.PLAIN
    return Turn(question, (Answer.YES, Answer.NO), behind.player, style)


def is_an_aside(move: Move) -> bool:
    """Does play stand where it stood?"""
    return bool(move.intent.traits & (Trait.ASIDE | Trait.CARE))
