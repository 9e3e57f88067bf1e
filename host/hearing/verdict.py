"""Accept, ask back or ignore one of the grammar's own phrases, by the odds that it was said."""

import math
from collections.abc import Sequence

import numpy as np

from engine.game import Style
from engine.intents import Answer, Unlisted
from grammars.reading.grammar import Grammar
from grammars.reading.reading import Ambiguous, Chatter, Reading, Understood, meanings_in
from grammars.text import words
from host.deciding import Stake, reason_for_no_move
from host.heard import Heard, Verdict
from host.hearing.finding.candidates import Candidate
from host.hearing.recognisers.recogniser import Transcript
from host.hearing.tuning import DECIDING


def judge(
    transcripts: Sequence[Transcript], candidate: Candidate, grammar: Grammar, *, hailed: bool
) -> Heard:
    start, end = candidate.start, candidate.end
    meanings: dict[object, tuple[float, Reading, str]] = {}
    for transcript in transcripts:
        if words(transcript.text) and (reading := grammar.read(transcript.text, hailed=hailed)):
            odds = transcript.odds - _handicap(transcript.text, reading, candidate, grammar)
            if odds >= DECIDING.ask_odds:
                meanings.setdefault(
                    meanings_in(reading) or type(reading), (odds, reading, transcript.text)
                )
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


def _handicap(text: str, reading: Reading, candidate: Candidate, grammar: Grammar) -> float:
    if reading.hailed and not _is_last_resort(reading):
        return -DECIDING.hail_bonus_odds
    turn, murmur = grammar.expected.turn, _murmur_handicap(candidate)
    answers = isinstance(reading, Understood) and (
        reading.moves[0].intent in turn.intents or reading.correction
    )
    if not answers:
        return murmur + DECIDING.request_handicap_odds / len(words(text)) ** 2
    two_way = len(turn.moves) == 2 and (turn.style is Style.CALL or Answer.YES in turn.intents)
    return murmur - two_way * DECIDING.two_way_bonus_odds


def _murmur_handicap(candidate: Candidate) -> float:
    """It fades, since a crowd's own peaks lie on both sides of any one level."""
    handicaps = DECIDING.murmur_handicap_odds, 0
    return float(np.interp(candidate.rise_db, DECIDING.murmur_fades_db, handicaps))


def _is_last_resort(reading: Reading) -> bool:
    if isinstance(reading, Understood):
        return reading.doubtful or reading.moves[0].intent is Unlisted.HAIL
    return not isinstance(reading, Ambiguous)
