"""The one listening path, for a microphone and for a recording: sound in, verdicts out."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future

from grammars.reading.grammar import Grammar
from host.heard import Heard
from host.hearing.answer_window import AnswerWindow
from host.hearing.attending import Attending
from host.hearing.finding.candidates import Candidate, Cutter, Fate
from host.hearing.holding import Holding, must_wait
from host.hearing.recognisers.recogniser import LONGEST_SECONDS, Recogniser
from host.hearing.tuning import LEAD_SECONDS, LISTENING
from host.hearing.utterance import Utterance
from host.sound.samples import Samples


class Listener:
    """With a `worker`, recognition starts at the lull and the stream is never kept waiting.
    Without one it is done in line, and nothing is dropped. The verdicts are the same, unless the
    worker falls behind: then what is old gives way to what is new."""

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
        self._in_hand: Attending | None = None
        self._job: Future[list[Heard]] | None = None  # for the one in hand
        self._ready: deque[Heard] = deque()
        self._utterance: Utterance | None = None
        self._last_played: Utterance | None = None
        self._judged: deque[tuple[Candidate, Heard]] = deque(maxlen=4)
        self._hailed_until = -1.0
        self._window = AnswerWindow(self.cutter)
        self._holding = Holding(self.cutter)

    @property
    def busy(self) -> bool:
        """Is somebody saying what may turn out to be a command?"""
        in_hand = bool(self._in_hand or self._waiting or self._ready)
        may_reply = self._window.may_ask or self._holding.is_holding
        return in_hand or may_reply or self.cutter.phrase_began is not None

    @property
    def recognising(self) -> bool:
        return self._job is not None

    def feed(self, block: Samples, grammar: Grammar, *, host_speaking: bool = False) -> None:
        if not self._grammars or self._grammars[-1][1] is not grammar:
            if self._grammars and self._grammars[-1][1].expected.turn != grammar.expected.turn:
                self._holding.lapse()
            self._grammars.append((self.cutter.seconds, grammar))
        self._window.follow(grammar, host_speaking=host_speaking)
        found = list(self.cutter.feed(block))
        self._window.watch(found)
        self._waiting += found

    def verdict(self) -> Heard | None:
        """The next verdict, if one is ready."""
        while not self._ready and (attending := self._in_hand or self._attend_to_the_next()):
            self._in_hand = attending
            verdicts = self._verdicts(attending)
            if verdicts is None:
                return None
            self._in_hand = self._job = None
            if attending.candidate.fate is Fate.SETTLED:
                # An undo and the call that takes its place go out together.
                waits = not verdicts[1:] and must_wait(verdicts[0], attending.candidate)
                self._note(attending, verdicts, waits=waits)
                for heard in verdicts:
                    self._ready += self._holding.let_through(heard, waits=waits)
        if self._ready:
            return self._ready.popleft()
        return self._holding.due() or self._window.question()

    def _verdicts(self, attending: Attending) -> list[Heard] | None:
        """None until the candidate's fate is known and the recogniser has done with it."""
        fate = attending.candidate.fate
        if self._worker:
            if self._is_overtaken(attending.candidate):
                attending.overtaken.set()
            self._job = self._job or self._worker.submit(attending.verdicts)
            return self._job.result() if self._job.done() and fate is not Fate.OPEN else None
        if fate is Fate.WITHDRAWN:
            return []
        return None if fate is Fate.OPEN else attending.verdicts()

    def _attend_to_the_next(self) -> Attending | None:
        if not (candidate := self._next_worth_hearing()):
            return None
        since, grammar = self._grammar_at(candidate.start)
        if earlier := self._utterance_of(candidate):
            utterance = earlier.taking_in(candidate)
            unplayed = self._unplayed(earlier, candidate)
        else:
            utterance = Utterance(
                candidate.start,
                candidate.end,
                candidate.peak_db,
                grammar,
                room_db=candidate.peak_db - candidate.rise_db,
                hailed=candidate.start < self._hailed_until,
                is_timely=candidate.start < since + LISTENING.timely_seconds,
            )
            aside = candidate.is_brief and candidate.is_murmur and not utterance.hailed
            unplayed = None if aside else candidate.samples
        return Attending(self._recogniser, candidate, grammar, utterance, unplayed)

    def _utterance_of(self, candidate: Candidate) -> Utterance | None:
        """The earlier one that it is a part of. No cut of a call may play it a second time."""
        if self._last_played and self._last_played.was_played_within(candidate):
            return self._last_played
        latest = self._utterance
        return latest if latest and latest.runs_on_into(candidate) else None

    def _unplayed(self, earlier: Utterance, candidate: Candidate) -> Samples | None:
        """What is worth writing down, now that an utterance has grown by this candidate."""
        margin = LEAD_SECONDS
        if earlier.start - margin < candidate.start and candidate.end < earlier.end + margin:
            return None
        # The cutter adds a margin before it, which must not reach back into what was played.
        start = (
            earlier.played.end + margin if earlier.played else min(earlier.start, candidate.start)
        )
        fits = 0 < candidate.end - start <= LONGEST_SECONDS
        return self.cutter.sound(start, candidate.end) if fits else None

    def _next_worth_hearing(self) -> Candidate | None:
        while self._waiting:
            if self._is_worth_hearing(candidate := self._waiting.popleft()):
                return candidate
        return None

    def _is_worth_hearing(self, candidate: Candidate) -> bool:
        if candidate.fate is Fate.WITHDRAWN:
            return False
        if self._is_own_voice(candidate):
            self.cutter.forget(candidate)  # or the answer would have to outshout the question
            return False
        if any(_is_covered(candidate, *earlier) for earlier in self._judged):
            return False
        return not (self._worker and self._kept_waiting(candidate, LISTENING.stale_seconds))

    def _is_overtaken(self, candidate: Candidate) -> bool:
        """Talk hurries nothing, or a request would be lost to the chatter that follows it."""
        waiting = self._kept_waiting(candidate, LISTENING.late_seconds)
        return any(newer.is_brief and not newer.is_murmur for newer in waiting)

    def _kept_waiting(self, candidate: Candidate, seconds: float) -> list[Candidate]:
        """What has been said since this one, if it ended so long ago."""
        if self.cutter.seconds - candidate.end <= seconds:
            return []
        return [c for c in self._waiting if c.start >= candidate.end and c.fate is Fate.SETTLED]

    def _grammar_at(self, moment: float) -> tuple[float, Grammar]:
        """With the time at which it became live."""
        earlier = (entry for entry in reversed(self._grammars) if entry[0] <= moment)
        return next(earlier, self._grammars[0])

    def _note(self, attending: Attending, verdicts: list[Heard], *, waits: bool) -> None:
        candidate, utterance, heard = attending.candidate, attending.utterance, verdicts[-1]
        self._utterance = utterance.unplayed(heard) if waits else utterance.judged(heard)
        for each in [] if waits else verdicts:
            self._last_played = utterance.having_played(each) or self._last_played
        self._judged.append((candidate, heard))
        if heard.reading or not utterance.played:
            self._window.note(attending, heard)
        # A lone word is not the room's level even if it was missed: it will be said again.
        if heard.reading or (candidate.is_brief and not candidate.is_murmur):
            self.cutter.forget(candidate)
        if heard.reading:
            attentive_until = candidate.end + LISTENING.window_seconds
            self._hailed_until = attentive_until if heard.is_hail else -1.0


def _is_covered(candidate: Candidate, earlier: Candidate, heard: Heard) -> bool:
    """Is this only another cut of something that has been dealt with?"""
    if candidate.trails(earlier):
        return True
    later_end = candidate.end - earlier.end
    if later_end > 2 * LEAD_SECONDS:
        return False  # they went on
    apart = max(abs(candidate.start - earlier.start), abs(later_end))
    return earlier.overlaps(candidate) and bool(heard.reading or apart < LEAD_SECONDS)
