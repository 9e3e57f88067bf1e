"""Questions about what was said or meant, and the host's own offers."""

from dataclasses import replace

from engine.commands import Certainty, Command
from engine.game import Style, Turn, picks
from engine.intents import Answer
from engine.moves import AboutSeveral, Duration, MakeRule, Move, Name, Pass, Pick, SetTimer, Skip
from engine.night.consent import question_about, says_yes_by_repeating
from engine.night.dialogue import (
    Confirm,
    HowLong,
    Offer,
    TimeTheDare,
    WhatRule,
    WhichOne,
    WhichPlayer,
)
from engine.night.exchanges.handler import Act, QuestionHandler, Reply, yes_or_no
from engine.night.requests import made_rules, names, timers
from engine.night.state import Night, Step
from engine.topics import Say


def _standing_for(answer: Command, *moves: Move, correction: bool = False) -> Command:
    """The command that an answer stands for."""
    return Command(moves, answer.at, correction=correction, certainty=Certainty.CLEAR)


class Confirming(QuestionHandler[Confirm]):
    def turn(self, night: Night, question: Confirm, behind: Turn) -> Turn:
        asked = question_about(night, Command(question.moves, correction=question.correction))
        return yes_or_no(night, asked.in_confidence(question.confidential), behind)

    def takes(self, night: Night, question: Confirm, command: Command, turn: Turn) -> bool:
        repeats = says_yes_by_repeating(night, question.moves, command)
        return repeats or command.move.intent in turn.intents

    def answer(self, night: Night, question: Confirm, command: Command) -> Reply:
        if command.move is not Answer.NO:
            # To say an unsure move again is only to say it clearly.
            agreed = command.move is Answer.YES or not question.unsure
            return Act(
                night,
                _standing_for(command, *question.moves, correction=question.correction),
                agreed,
            )
        if isinstance(question.moves[0], Name):
            return names.missed(night)
        if isinstance(question.moves[0], MakeRule):
            return made_rules.misheard(night)
        return night, [Say.STANDS() if question.correction else Say.OKAY()]

    def subject(self, question: Confirm) -> tuple[Move, ...]:
        return question.moves


class Offering(QuestionHandler[Offer]):
    def turn(self, night: Night, question: Offer, behind: Turn) -> Turn:
        return yes_or_no(night, question_about(night, Command((question.move,))), behind)

    def answer(self, night: Night, question: Offer, command: Command) -> Reply:
        if command.move is Answer.NO:
            return night, [Say.OKAY()]
        return Act(night, _standing_for(command, question.move), agreed=True)

    def subject(self, question: Offer) -> tuple[Move, ...]:
        return (question.move,)


class AskingWhichOne(QuestionHandler[WhichOne]):
    def turn(self, night: Night, question: WhichOne, behind: Turn) -> Turn:
        asked = Say.WHICH_IS_IT(question.player) if question.player else Say.WHICH_ONE()
        return replace(behind, question=asked)

    def answer(self, night: Night, question: WhichOne, command: Command) -> Reply:
        """Here "I said lower" is the call, and corrects nothing."""
        return Act(night, replace(command, moves=command.moves[:1], correction=False))


class AskingWhichPlayer(QuestionHandler[WhichPlayer]):
    def turn(self, night: Night, question: WhichPlayer, behind: Turn) -> Turn:
        several = isinstance(question.move, AboutSeveral) and question.move != Pick()
        who = Say.WHO_IS_ME if isinstance(question.move, Pick) else Say.WHO
        asked = who().in_confidence(question.move.intent.private)
        return Turn(
            asked, picks(night.seats), behind.player, Style.NAMES if several else Style.PLAIN
        )

    def answer(self, night: Night, question: WhichPlayer, command: Command) -> Reply:
        return Act(
            night,
            _standing_for(
                command, question.move.about((*question.move.named, *command.move.named))
            ),
        )

    def subject(self, question: WhichPlayer) -> tuple[Move, ...]:
        return (question.move,)


class AskingHowLong(QuestionHandler[HowLong]):
    def turn(self, night: Night, question: HowLong, behind: Turn) -> Turn:
        return Turn(Say.FOR_HOW_LONG(), (Duration(timers.SPARE_DARE_SECONDS),), behind.player)

    def answer(self, night: Night, question: HowLong, command: Command) -> Reply:
        assert isinstance(command.move, Duration)
        return Act(night, _standing_for(command, SetTimer(command.move.seconds)))


class AskingWhatRule(QuestionHandler[WhatRule]):
    """The game's turn stands. The rule comes as a request, which closes this as any move would."""

    def turn(self, night: Night, question: WhatRule, behind: Turn) -> Turn:
        asked = Say.WHAT_IS_YOUR_RULE(question.player) if question.player else Say.WHAT_RULE()
        return replace(behind, question=asked, also=(*behind.also, Answer.NO))

    def takes(self, night: Night, question: WhatRule, command: Command, turn: Turn) -> bool:
        """Only a refusal, which must not cost the next player their turn."""
        theirs = (question.player,) if question.player else ()
        return command.move in (Answer.NO, Pass(), Pass(theirs), Skip())

    def answer(self, night: Night, question: WhatRule, command: Command) -> Reply:
        return made_rules.left_unworded(night, question)

    def cancel(self, night: Night, question: WhatRule) -> Step:
        return made_rules.left_unworded(night, question)


class OfferingToTime(QuestionHandler[TimeTheDare]):
    def turn(self, night: Night, question: TimeTheDare, behind: Turn) -> Turn:
        return Turn(Say.TIME_IT(), (Answer.GO,), behind.player)

    def answer(self, night: Night, question: TimeTheDare, command: Command) -> Reply:
        return timers.time_a_dare(night, question.seconds)
