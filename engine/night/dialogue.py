"""The conversation with the table: the host's open question, and what it has said before."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.commands import Certainty, Command, Move, Player, Players
from engine.intents import Answer, Intent, Signal, Trait
from engine.news import AnyTopic, News
from engine.topics import Say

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
        answer = replace(answer, at=command.at, until=None)
        if answer.value or not command.named:
            return answer
        several = Trait.SEVERAL in answer.intent.traits
        return answer.for_each(command.named if several else command.named[:1])


def confirming(command: Command, ask: News, otherwise: Command = OKAY) -> Question:
    """Ask before acting on a command."""
    agreed = replace(command, agreed=True, certainty=Certainty.CLEAR)
    return Question(ask, {Answer.YES: agreed, Answer.NO: otherwise}, about=command.move)


def needing_a_yes(command: Command, ask: News) -> Question:
    """For what must never happen by mistake: saying it again will not do."""
    return replace(confirming(command, ask), about=None)


def who_is_it(command: Command) -> Question:
    request = Command(command.intent, detail=command.detail)
    return Question(Say.WHO(), {Answer.PICK_PLAYER: request})


@dataclass(frozen=True)
class Dialogue:
    question: Question | None = None
    unclaimed: tuple[Command, ...] = ()  # requests for care from nobody knows whom
    interrupted: Question | None = None  # by one of those, and to be asked again
    newcomers: Players = ()  # seated by the last thing that was said
    read_back: Command | None = None  # the last request, if it was for care and named somebody
    hailed: bool = False  # the host's name has been said, and nothing since
    quiet_since: float | None = None
    reminded: bool = False
    name_misses: int = 0
    corrections: tuple[float, ...] = ()  # when the last few were made
    said_once: tuple[AnyTopic, ...] = ()
    told_near_a_limit: Players = ()  # who has heard why their pours are light

    @property
    def asked(self) -> Question | None:
        """The question that the table has heard, and has yet to answer."""
        return self.question if self.question and self.question.ask else None

    @property
    def newcomer(self) -> Player | None:
        return self.newcomers[0] if len(self.newcomers) == 1 else None

    def with_unclaimed(self, request: Command, *, ask: bool) -> "Dialogue":
        dialogue = replace(self, unclaimed=(*self.unclaimed, request))
        if not ask:
            return dialogue
        return replace(dialogue, question=None, interrupted=self.interrupted or self.asked)

    def claimed(self, request: Command, speakers: int) -> "Dialogue":
        """Two who said the same thing may own up to it together."""
        rest = list(self.unclaimed)
        for same in [other for other in rest if other.intent is request.intent][:speakers]:
            rest.remove(same)
        if rest:
            return replace(self, unclaimed=tuple(rest))
        question = self.interrupted or self.question
        return replace(self, unclaimed=(), question=question, interrupted=None)
