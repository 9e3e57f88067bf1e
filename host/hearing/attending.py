"""Hear one candidate as a part of its utterance: for the grammar's phrases, and as a sentence.

A bare call is settled by the grammar alone, which is quick. Whatever else is written down freely.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from threading import Event

from engine.intents import Request
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from grammars.reading.introductions import NAMING
from grammars.reading.padding import padding
from grammars.reading.reading import TakenBack, Understood
from grammars.text import words
from host.heard import Heard, Verdict
from host.hearing.answer_window import Try
from host.hearing.finding.candidates import Candidate, Fate
from host.hearing.recognisers.recogniser import Dictated, Recogniser, Transcript
from host.hearing.sentences import judge_sentence
from host.hearing.tuning import DECIDING, LISTENING, SENTENCES
from host.hearing.utterance import Utterance
from host.hearing.verdict import judge, odds_of_answers
from host.sound.samples import Samples

_UNDO = Understood((Meaning(Request.UNDO),))


@dataclass(frozen=True)
class Attending:
    recogniser: Recogniser
    candidate: Candidate
    grammar: Grammar  # as it stood when the candidate began
    utterance: Utterance
    unplayed: Samples | None  # its sound since anything was acted on; None if that has been heard
    first_try: Try | None = None  # that the host has just asked about
    overtaken: Event = field(default_factory=Event)  # set once a newer call is waiting on it

    def verdicts(self) -> list[Heard]:
        """One, or two where a call is taken back and another is made."""
        if played := self.utterance.played:
            return self._second_thought(played) or [self._after(played)]
        if self.candidate.is_brief and self._is_all_that_was_said(self._phrase):
            return [self._unless_denied(self._phrase)]
        versions = self._versions
        if self._is_withdrawn:  # they went on while it was being written down
            return []
        settled = not self.candidate.is_brief and self._needs_no_search(versions)
        heard, so_far = self._sentence if settled else self._better(), self.utterance.so_far
        if heard.verdict is Verdict.CONFIRM and so_far and so_far.move == heard.move:
            return [replace(heard, verdict=Verdict.IGNORE, reading=None, reason="asked_already")]
        return [heard]

    def as_a_try(self) -> Try:
        """The answers that it sounded like. Call it after `verdicts`, which does the searching."""
        is_a_word = self.candidate.is_brief and not self.utterance.played
        odds = odds_of_answers(self._transcripts, self.grammar) if is_a_word else {}
        return Try(self.candidate, self.grammar, odds)

    @cached_property
    def _transcripts(self) -> list[Transcript]:
        return self.recogniser.transcribe(self.candidate.samples, self.grammar, self._hurried)

    @cached_property
    def _phrase(self) -> Heard:
        hailed, timely = self.utterance.hailed, self.utterance.is_timely
        heard = judge(self._transcripts, self.candidate, self.grammar, hailed=hailed, timely=timely)
        if heard.verdict is not Verdict.ACCEPT:
            return self._with_the_first_try(heard) or heard
        doubted = replace(heard, verdict=Verdict.CONFIRM, reason="doubtful_value")
        return doubted if self._may_be_no_name(heard) else heard

    def _with_the_first_try(self, heard: Heard) -> Heard | None:
        """The host's guess, if this try too sounds like it, and like nothing else that is live."""
        if (
            not (first := self.first_try)
            or not first.guess
            or heard.move not in (None, first.guess)
        ):
            return None
        transcripts, grammar = self._transcripts, first.grammar
        if grammar.expected.turn != self.grammar.expected.turn:  # the odds depend on the prompt
            transcripts = self.recogniser.transcribe(self.candidate.samples, grammar, self._hurried)
        if (odds := odds_of_answers(transcripts, grammar).get(first.guess)) is None:
            return None
        rivals = odds_of_answers(self._transcripts, self.grammar).items()
        if any(it > odds - DECIDING.lead_odds for rival, it in rivals if rival != first.guess):
            return None
        again = judge(transcripts, self.candidate, grammar, hailed=False, guessed=first.guess)
        return again if again.verdict is Verdict.ACCEPT and again.move == first.guess else None

    @cached_property
    def _versions(self) -> list[Dictated]:
        if self.unplayed is None or self._is_withdrawn:
            return []
        return self.recogniser.dictate(self.unplayed, self.utterance.grammar)

    @cached_property
    def _sentence(self) -> Heard:
        return judge_sentence(self._versions, self.utterance)

    @property
    def _is_withdrawn(self) -> bool:
        return self.candidate.fate is Fate.WITHDRAWN

    def _hurried(self) -> bool:
        return self.overtaken.is_set() or self._is_withdrawn

    def _is_all_that_was_said(self, call: Heard) -> bool:
        longest = SENTENCES.word_seconds + SENTENCES.letter_seconds * len(call.text)
        return call.verdict is Verdict.ACCEPT and call.end - call.start <= longest

    def _may_be_no_name(self, heard: Heard) -> bool:
        """As in "I'm starving", which fits the template of an introduction."""
        if heard.verdict is not Verdict.ACCEPT or not heard.move or heard.move.intent not in NAMING:
            return False
        freely = self.grammar.read(heard.text, hailed=self.utterance.hailed, freely=True)
        return not isinstance(freely, Understood) or freely.doubtful

    def _needs_no_search(self, versions: list[Dictated]) -> bool:
        """Searching a sentence for the grammar's phrases costs more than writing it down did."""
        if self.grammar.names.bare or not versions:
            return False
        if self._sentence.verdict is Verdict.ACCEPT:
            return True
        text, reading = versions[0].text, self._sentence.reading
        hailed = self.utterance.hailed or padding(self.grammar.language).unhailed(text) is not None
        listed = reading and not reading.in_own_words
        return len(words(text)) >= SENTENCES.talk_words and not hailed and not listed

    def _better(self) -> Heard:
        sentence, phrase = self._sentence, self._phrase
        if isinstance(sentence.reading, TakenBack):
            return sentence
        if phrase.verdict is Verdict.ACCEPT and not phrase.is_hail:
            if fuller := self._with_the_rest_of_the_introduction(phrase):
                return fuller
            if sentence.verdict is Verdict.ACCEPT and sentence.move != phrase.move:
                return sentence
            if phrase.reading and phrase.reading.hailed and not sentence.move:
                return phrase  # it was said to the host, and nothing else was made of it
            doubted = replace(phrase, verdict=Verdict.CONFIRM, reason="part_missed")
            return doubted if self._is_partial() else phrase
        if sentence.move or (phrase.verdict is Verdict.CONFIRM and self._is_partial()):
            return sentence
        return phrase if phrase.reading else replace(phrase, text=sentence.text)

    def _is_partial(self) -> bool:
        """With nobody else talking, words that the phrase leaves out were its speaker's."""
        sentence, phrase = self._sentence, self._phrase
        alone = self.candidate.rise_db > SENTENCES.alone_db and sentence.move != phrase.move
        # Each counts once, since Whisper may write a short phrase over and over.
        return alone and len({*words(sentence.text)}) > len(words(phrase.text)) + 1

    def _with_the_rest_of_the_introduction(self, phrase: Heard) -> Heard | None:
        """The search may stop at the name in "I'm Ana, no alcohol for me"."""
        for version in self._versions if self.grammar.names.bare else ():
            whole = self.grammar.read(version.text)
            if isinstance(whole, Understood) and set(whole.moves) > set(phrase.moves):
                return replace(phrase, reading=whole, text=version.text)
        return None

    def _unless_denied(self, call: Heard) -> Heard:
        """As in "it's not... seven"."""
        if not (so_far := self.utterance.so_far) or not so_far.text:
            return call
        whole = self.grammar.read(f"{so_far.text} {call.text}", freely=True)
        if isinstance(whole, TakenBack):
            return replace(call, verdict=Verdict.IGNORE, reading=whole, reason="taken_back")
        return call

    def _second_thought(self, played: Heard) -> list[Heard]:
        """Undo a call if its speaker has run straight on to take it back."""
        expected = self.grammar.expected
        undoable = played.move and played.move.intent in expected.correctable
        if not undoable or Request.UNDO not in expected.intents:
            return []
        if not self.utterance.is_above_the_room(self.candidate.peak_db):
            return []  # it is only the talk that was going on before
        # In the babble after a call, Whisper finds a faint "no, no, no".
        clear = (it for it in self._versions if it.clarity >= SENTENCES.sure_clarity)
        whole = [replace(it, text=f"{played.text}, {it.text}") for it in clear]
        heard = judge_sentence(whole, self.utterance)
        answers = self.utterance.grammar.expected.turn.intents
        another = heard.move and heard.move.intent in answers and played.move not in heard.moves
        taken_back = isinstance(heard.reading, TakenBack) and heard.reading.chance > 0.5
        if not another and not taken_back:
            return []
        heard = replace(heard, start=max(self.candidate.start, played.end))
        undo = replace(heard, verdict=Verdict.ACCEPT, reading=_UNDO, reason="taken_back")
        return [undo, heard] if heard.move else [undo]

    def _after(self, played: Heard) -> Heard:
        """What follows a call in the same breath may be a request, but is not the next answer."""
        start, end = max(self.candidate.start, played.end), self.candidate.end
        after_a_pause = self.candidate.start >= played.end + LISTENING.same_cut_seconds
        if after_a_pause and self._phrase.verdict is Verdict.ACCEPT:
            return self._phrase
        rest = replace(self.utterance, start=played.end, grammar=self.grammar)
        heard = replace(judge_sentence(self._versions, rest), start=start)
        answers = (*self.grammar.expected.turn.intents, played.move and played.move.intent)
        is_a_request = heard.move and heard.move.intent not in answers
        return heard if is_a_request else Heard(Verdict.IGNORE, start, end)
