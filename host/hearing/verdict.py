"""Accept, ask back or ignore: decided once, above whichever recogniser was used."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.commands import Certainty, Command, Move
from engine.game import Style
from grammars.language import words
from grammars.reading.grammar import AMISS, Grammar, Reading
from host.hearing.finding.candidates import Candidate
from host.hearing.recognisers.recogniser import Transcript
from host.hearing.tuning import DECIDING


class Verdict(StrEnum):
    ACCEPT = "accept"
    CONFIRM = "confirm"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Heard:
    verdict: Verdict
    start: float
    end: float
    reading: Reading | None = None
    text: str = ""
    odds: float = 0.0
    typed: bool = False

    @property
    def move(self) -> Move | None:
        """The command that it was taken for, if any."""
        move = self.reading.moves[0] if self.reading else None
        return move if move and move.intent not in AMISS else None

    def command(self, ahead: float) -> Command | None:
        """What the night is told, whose clock is `ahead` of the sound's."""
        if not self.reading:
            return None
        first, *more = self.reading.moves
        certainty = Certainty.CLEAR if self.odds >= DECIDING.clear_odds else Certainty.LIKELY
        return Command(
            first.intent,
            first.value,
            at=self.start + ahead,
            until=None if self.typed else self.end + ahead,
            more=tuple(more),
            correction=self.reading.correction,
            certainty=Certainty.UNSURE if self.verdict is Verdict.CONFIRM else certainty,
        )


def judge_typed(line: str, grammar: Grammar, now: float) -> Heard:
    reading = grammar.read(line, typed=True)
    assert reading
    verdict = Verdict.IGNORE if reading.moves[0].intent in AMISS else Verdict.ACCEPT
    return Heard(verdict, now, now, reading, line, typed=True)


def judge(
    transcripts: Sequence[Transcript], candidate: Candidate, grammar: Grammar, *, hailed: bool
) -> Heard:
    start, end = candidate.start, candidate.end
    meanings: dict[tuple[Move, ...], tuple[float, Reading, str]] = {}
    for transcript in transcripts:
        if words(transcript.text) and (reading := grammar.read(transcript.text, hailed=hailed)):
            odds = transcript.odds - _handicap(transcript.text, reading, candidate, grammar)
            if odds >= DECIDING.ask_odds:
                meanings.setdefault(reading.moves, (odds, reading, transcript.text))
    # Where two calls were heard well enough, the first alone always scores better.
    ranked = sorted(meanings.values(), key=lambda m: (m[0] < 0 or len(m[1].moves) == 1, -m[0]))
    # The host's name alone, or a stranger's, is what is left when nothing better was said.
    ranked = [meaning for meaning in ranked if not _is_last_resort(meaning[1])] or ranked[:1]
    if not ranked:
        addressed = hailed and not candidate.is_murmur
        return Heard(
            Verdict.IGNORE, start, end, Reading((Move("not_caught"),)) if addressed else None
        )
    odds, reading, text = ranked[0]
    rivals = [rival for rival, other, _ in ranked[1:] if other.moves[0] != reading.moves[0]]
    sure = odds >= 0 and odds - max(rivals, default=-math.inf) >= DECIDING.lead_odds
    turn, first = grammar.expected.turn, reading.moves[0]
    heckled = len(set(reading.moves)) > 1 and turn.style is not Style.RUN
    if first.intent in AMISS:
        return Heard(Verdict.IGNORE, start, end, reading if sure else None, text, odds)
    if sure and not heckled and not reading.doubtful:
        return Heard(Verdict.ACCEPT, start, end, reading, text, odds)
    if first.intent in turn.intents and (sure or not (heckled or candidate.is_murmur)):
        return Heard(Verdict.CONFIRM, start, end, reading, text, odds)
    return Heard(Verdict.IGNORE, start, end)


def _handicap(text: str, reading: Reading, candidate: Candidate, grammar: Grammar) -> float:
    if reading.hailed and not _is_last_resort(reading):
        return -DECIDING.hail_bonus_odds
    turn, murmur = grammar.expected.turn, candidate.is_murmur * DECIDING.murmur_handicap_odds
    if reading.moves[0].intent not in turn.intents and not reading.correction:
        return murmur + DECIDING.request_handicap_odds / len(words(text)) ** 2
    two_way = len(turn.moves) == 2 and turn.style is Style.CALL
    return murmur - two_way * DECIDING.two_way_bonus_odds


def _is_last_resort(reading: Reading) -> bool:
    return reading.doubtful or reading.moves[0].intent in ("hail", *AMISS)
