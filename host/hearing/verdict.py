"""Accept, ask back or ignore one of the grammar's own phrases, by the odds that it was said."""

import math
from collections.abc import Sequence

import numpy as np

from engine.intents import Unlisted
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from grammars.reading.reading import Ambiguous, Chatter, Reading, Understood, meanings_in, sense_of
from grammars.text import words
from host.deciding import Stake, reason_for_no_move
from host.heard import Heard, Verdict
from host.hearing.answer_window import wants_one_answer
from host.hearing.finding.candidates import Candidate
from host.hearing.recognisers.recogniser import Transcript
from host.hearing.tuning import ANSWERS, DECIDING


def judge(
    transcripts: Sequence[Transcript],
    candidate: Candidate,
    grammar: Grammar,
    *,
    hailed: bool,
    timely: bool = True,
    guessed: Meaning | None = None,
) -> Heard:
    """It is `timely` if it came soon after the host's question. `guessed` is from a first try."""
    start, end = candidate.start, candidate.end
    meanings: dict[object, tuple[float, Reading, str]] = {}
    for transcript in transcripts:
        if words(transcript.text) and (reading := grammar.read(transcript.text, hailed=hailed)):
            odds = transcript.odds - _handicap(transcript.text, reading, candidate, grammar)
            if answer := _answer_in(reading, grammar):
                odds += _choice_bonus(candidate, grammar) if timely else 0
                odds += ANSWERS.second_try_odds * (answer == guessed)
            if odds >= DECIDING.ask_odds:
                meanings.setdefault(sense_of(reading), (odds, reading, transcript.text))
    # Where two calls were heard well enough, the first alone always scores better.
    ranked = sorted(
        meanings.values(), key=lambda m: (m[0] < 0 or len(meanings_in(m[1])) < 2, -m[0])
    )
    # The host's name alone, or a stranger's, is what is left when nothing better was said.
    ranked = [meaning for meaning in ranked if not _is_last_resort(meaning[1])] or ranked[:1]
    if not ranked:
        addressed = hailed and not candidate.is_murmur
        return Heard(Verdict.IGNORE, start, end, Chatter(hailed=True) if addressed else None)
    odds, reading, text = ranked[0]
    rivals = [
        rival
        for rival, other, _ in ranked[1:]
        if meanings_in(other)[:1] != meanings_in(reading)[:1]
    ]
    sure = odds >= 0 and odds - max(rivals, default=-math.inf) >= DECIDING.lead_odds
    if not isinstance(reading, Understood):
        reason = reason_for_no_move(reading)
        return Heard(
            Verdict.IGNORE, start, end, reading if sure else None, text, odds, reason=reason
        )
    turn, first = grammar.expected.turn, reading.moves[0]
    heckled = not grammar.expected.allows(reading.moves)
    if sure and not heckled and not reading.doubtful:
        clear = odds >= DECIDING.clear_odds
        return Heard(Verdict.ACCEPT, start, end, reading, text, odds, clear, reason=Stake.LISTED)
    worth_asking = first.intent in (*turn.intents, *grammar.expected.urgent) or reading.hailed
    if worth_asking and (sure or not (heckled or candidate.is_murmur)):
        reason = "two_answers" if heckled else "doubtful_value" if sure else "unclear_sound"
        return Heard(Verdict.CONFIRM, start, end, reading, text, odds, reason=reason)
    return Heard(Verdict.IGNORE, start, end, reason="unclear_sound")


def odds_of_answers(transcripts: Sequence[Transcript], grammar: Grammar) -> dict[Meaning, float]:
    """Of each offered answer among the transcripts, by their sound alone."""
    found = ((_answer_in(grammar.read(it.text), grammar), it.odds) for it in reversed(transcripts))
    return {answer: odds for answer, odds in found if answer}


def _answer_in(reading: Reading | None, grammar: Grammar) -> Meaning | None:
    moves = meanings_in(reading)
    offered = len(moves) == 1 and moves[0].intent in grammar.expected.turn.intents
    return moves[0] if offered else None


def _choice_bonus(candidate: Candidate, grammar: Grammar) -> float:
    """The fewer the answers on offer, the likelier is each."""
    turn = grammar.expected.turn
    offered = candidate.is_brief and len(turn.moves) > 1 and wants_one_answer(turn)
    return ANSWERS.choice_odds / math.sqrt(len(turn.moves)) if offered else 0


def _handicap(text: str, reading: Reading, candidate: Candidate, grammar: Grammar) -> float:
    if reading.hailed and not _is_last_resort(reading):
        return -DECIDING.hail_bonus_odds
    turn, murmur = grammar.expected.turn, _murmur_handicap(candidate)
    answers = isinstance(reading, Understood) and (
        reading.moves[0].intent in turn.intents or reading.correction
    )
    return murmur if answers else murmur + DECIDING.request_handicap_odds / len(words(text)) ** 2


def _murmur_handicap(candidate: Candidate) -> float:
    """It fades, since a crowd's own peaks lie on both sides of any one level."""
    handicaps = DECIDING.murmur_handicap_odds, 0
    return float(np.interp(candidate.rise_db, DECIDING.murmur_fades_db, handicaps))


def _is_last_resort(reading: Reading) -> bool:
    if isinstance(reading, Understood):
        return reading.doubtful or reading.moves[0].intent is Unlisted.HAIL
    return not isinstance(reading, Ambiguous)
