from functools import partial

import pytest

from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from host.hearing.finding.candidates import Candidate
from host.hearing.recognisers.recogniser import Transcript
from host.hearing.verdict import judge
from host.sound.samples import silence
from tests.table import dealt

RANKS = first_grammar("stacks", load_language("en"))


@pytest.mark.parametrize(
    ("transcripts", "rise_db", "verdict"),
    [
        ({"queen": 2}, 20, "accept"),
        ({"queen": -0.5}, 20, "confirm"),
        ({"queen": -3}, 20, "ignore"),
        ({"queen": 2, "king": 1.5}, 20, "confirm"),
        ({"queen": 2, "twelve": 1.5}, 20, "accept"),
        ({"queen": 1.5}, 0, "ignore"),
        ({"queen": 4}, 0, "accept"),
        ({"queen": 1}, 6.4, "ignore"),
        ({"queen": 1}, 7, "confirm"),
        ({"queen": 1}, 9, "accept"),
        ({"what": 1}, 20, "ignore"),
        ({"green": 9}, 20, "ignore"),
    ],
)
def test_accept_ask_or_ignore(transcripts, rise_db, verdict):
    ranked = [Transcript(*transcript) for transcript in transcripts.items()]
    candidate = Candidate(0, 1, silence(1), rise_db)
    assert judge(ranked, candidate, RANKS, hailed=False, timely=False).verdict == verdict


@pytest.mark.parametrize(
    ("game", "said", "answer", "verdict"),
    [
        ("higher-or-lower", [], "lower", "accept"),
        ("stacks", ["barkeep, we're done"], "yes", "accept"),
        ("stacks", [], "queen", "confirm"),
    ],
)
def test_one_answer_of_two_needs_less_evidence(game, said, answer, verdict):
    run = dealt(game, "9H")
    for line in said:
        run.say(line)
    candidate = Candidate(0, 1, silence(1), 20)
    heard = partial(judge, [Transcript(answer, -0.5)], candidate, run.grammar, hailed=False)
    assert heard().verdict == verdict
    assert heard(timely=False).verdict == "confirm"


@pytest.mark.parametrize("hailed", [True, False])
@pytest.mark.parametrize("texts", [[], [""], ["..."]])
def test_only_speech_to_the_host_is_told_that_it_was_not_caught(texts, hailed):
    transcripts = [Transcript(text, 3) for text in texts]
    heard = judge(transcripts, Candidate(0, 1, silence(1), 20), RANKS, hailed=hailed)
    assert bool(heard.given(RANKS.expected.roster, ahead=0)) == hailed
