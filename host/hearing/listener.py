"""The one listening path, for a microphone and for a recording: sound in, verdicts out."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future

from engine.commands import Move
from engine.intents import Signal
from grammars.reading.grammar import Grammar
from host.heard import Heard
from host.hearing.finding.candidates import Candidate, Cutter, Fate
from host.hearing.recognisers.recogniser import Recogniser, Transcript
from host.hearing.tuning import LISTENING
from host.hearing.verdict import judge
from host.sound.samples import Samples

_HAIL = Move(Signal.HAIL)


class Listener:
    """With a `worker`, recognition starts at the lull and the stream is never kept waiting.
    Without one it is done in line, and nothing is dropped. The verdicts are the same."""

    def __init__(
        self,
        recogniser: Recogniser,
        worker: Executor | None = None,
        is_own_voice: Callable[[Candidate], bool] = lambda _: False,
    ) -> None:
        self.cutter = Cutter()
        self._recogniser = recogniser
        self._worker = worker
        self._is_own_voice = is_own_voice
        self._grammars: deque[tuple[float, Grammar]] = deque(maxlen=16)
        self._waiting: deque[Candidate] = deque()
        self._in_hand: Candidate | None = None
        self._job: Future[list[Transcript]] | None = None  # for the one in hand
        self._judged: deque[tuple[Candidate, Heard]] = deque(maxlen=4)
        self._hailed_until = -1.0

    @property
    def busy(self) -> bool:
        """Is somebody saying what may turn out to be a command?"""
        return bool(self._in_hand or self._waiting) or self.cutter.mid_phrase

    @property
    def recognising(self) -> bool:
        return self._job is not None

    def feed(self, block: Samples, grammar: Grammar) -> None:
        if not self._grammars or self._grammars[-1][1] is not grammar:
            self._grammars.append((self.cutter.seconds, grammar))
        self._waiting += self.cutter.feed(block)

    def verdict(self) -> Heard | None:
        """The next verdict, if one is ready."""
        while candidate := self._in_hand or self._next_worth_hearing():
            self._in_hand, grammar = candidate, self._grammar_at(candidate.start)
            transcripts = self._transcripts(candidate, grammar)
            if transcripts is None:
                return None
            self._in_hand = self._job = None
            if candidate.fate is Fate.SETTLED:
                return self._judge(transcripts, candidate, grammar)
        return None

    def _transcripts(self, candidate: Candidate, grammar: Grammar) -> list[Transcript] | None:
        """None until the candidate's fate is known and the recogniser has done with it."""
        transcribe, is_open = self._recogniser.transcribe, candidate.fate is Fate.OPEN
        if self._worker:
            self._job = self._job or self._worker.submit(transcribe, candidate.samples, grammar)
            return self._job.result() if self._job.done() and not is_open else None
        if candidate.fate is Fate.WITHDRAWN:
            return []
        return None if is_open else transcribe(candidate.samples, grammar)

    def _next_worth_hearing(self) -> Candidate | None:
        while self._waiting:
            if self._is_worth_hearing(candidate := self._waiting.popleft()):
                return candidate
        return None

    def _is_worth_hearing(self, candidate: Candidate) -> bool:
        if candidate.fate is Fate.WITHDRAWN or self._is_own_voice(candidate):
            return False
        if any(_is_covered(candidate, *earlier) for earlier in self._judged):
            return False
        newer = (c for c in self._waiting if c.start >= candidate.end and c.fate is Fate.SETTLED)
        stale = self.cutter.seconds - candidate.end > LISTENING.stale_seconds and any(newer)
        return not (self._worker and stale)

    def _grammar_at(self, moment: float) -> Grammar:
        earlier = (grammar for since, grammar in reversed(self._grammars) if since <= moment)
        return next(earlier, self._grammars[0][1])

    def _judge(
        self, transcripts: list[Transcript], candidate: Candidate, grammar: Grammar
    ) -> Heard:
        heard = judge(transcripts, candidate, grammar, hailed=candidate.start < self._hailed_until)
        self._judged.append((candidate, heard))
        # A lone word is not the room's level even if it was missed: it will be said again.
        if heard.reading or (candidate.is_brief and not candidate.is_murmur):
            self.cutter.forget(candidate)
        if heard.reading:
            attentive_until = candidate.end + LISTENING.hailed_seconds
            self._hailed_until = attentive_until if heard.move == _HAIL else -1.0
        return heard


def _is_covered(candidate: Candidate, earlier: Candidate, heard: Heard) -> bool:
    """Is this only another cut of something that has been dealt with?"""
    if candidate.trails(earlier):
        return True
    later_end = candidate.end - earlier.end
    if heard.move == _HAIL and later_end > 2 * LISTENING.same_cut_seconds:
        return False
    apart = max(abs(candidate.start - earlier.start), abs(later_end))
    return earlier.overlaps(candidate) and bool(heard.reading or apart < LISTENING.same_cut_seconds)
