"""The conversation with the table: the host's open question, and what it has said before."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.commands import Certainty, Command, Move
from engine.intents import Answer, Intent, Signal
from engine.news import AnyTopic, News

OKAY = Command(Signal.OKAY)


@dataclass(frozen=True)
class Question:
    """The host's own question. It lapses when the table says something else."""

    ask: News | None  # None: nothing is asked, but an answer would be understood
    answers: Mapping[Intent, Command] = field(default_factory=dict)  # what each sets off
    about: Move | None = None  # saying this again is a yes

    def answered_by(self, command: Command) -> Command | None:
        """What a command sets off, if it is an answer."""
        answer = self.answers.get(Answer.YES if command.move == self.about else command.intent)
        if not answer:
            return None
        return replace(answer, value=answer.value or command.value, at=command.at, until=None)


def confirming(command: Command, ask: News, otherwise: Command = OKAY) -> Question:
    """Ask before acting on a command."""
    agreed = replace(command, agreed=True, certainty=Certainty.CLEAR)
    return Question(ask, {Answer.YES: agreed, Answer.NO: otherwise}, about=command.move)


@dataclass(frozen=True)
class Dialogue:
    question: Question | None = None
    hailed: bool = False  # the host's name has been said, and nothing since
    quiet_since: float | None = None
    reminded: bool = False
    name_misses: int = 0
    corrections: tuple[float, ...] = ()  # when the last few were made
    said_once: tuple[AnyTopic, ...] = ()

    @property
    def asked(self) -> Question | None:
        """The question that the table has heard, and has yet to answer."""
        return self.question if self.question and self.question.ask else None
