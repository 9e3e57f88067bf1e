"""The microphone, with the keyboard beside it. The time is the sound stream's."""

import threading
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace

from engine.commands import Signal
from grammars.reading.grammar import Grammar
from host.deciding import judge_typed
from host.ears.keyboard import Keyboard
from host.heard import Heard
from host.hearing.finding.echo import Echo
from host.hearing.listener import Listener
from host.hearing.recognisers.recogniser import Recogniser
from host.hearing.tuning import LISTENING
from host.ports import Ears
from host.sound.device import SoundCard
from host.trouble import log

MUTED_SECONDS = 5
_GLANCE_SECONDS, _EAGER_SECONDS = 0.1, 0.004


class LiveEars(Ears):
    def __init__(
        self,
        card: SoundCard,
        recogniser: Recogniser,
        worker: Executor,
        echo: Echo,
        keyboard: Keyboard,
        duck: Callable[[bool], None],
    ) -> None:
        self._card = card
        self._recogniser = recogniser
        self._echo = echo
        self._listener = Listener(recogniser, worker, echo.is_own_voice)
        self._keyboard = keyboard
        self._duck = duck
        self._interrupted_at = -LISTENING.duck_seconds
        self._sound_at: float | None = 0.0  # None once the table has been warned of silence
        self._returns = 0
        self._woken = threading.Event()

    def listen(self, grammar: Grammar) -> Heard | Signal | None:
        self._wait()
        self._take_in(grammar)
        if self._card.returns != self._returns:
            self._returns = self._card.returns
            return Signal.DEVICE_BACK
        if (line := self._keyboard.line(0)) is not None:
            return judge_typed(line, grammar, self.now)
        if heard := self._listener.verdict():
            if heard.reading:
                # They have finished: answer at full voice.
                self._interrupted_at = -LISTENING.duck_seconds
                self._duck(False)
            # Blocks lost to an overflow count on the stream's clock, but were never heard.
            lost = self.now - self._listener.cutter.seconds
            return replace(heard, start=heard.start + lost, end=heard.end + lost)
        return None

    def wake(self) -> None:
        self._woken.set()

    def knows(self, name: str, language: str) -> bool:
        return self._recogniser.knows(name, language)

    def _wait(self) -> None:
        """Waking costs more than listening, so in a still room several blocks are let gather."""
        if self._listener.recognising:
            self._card.arrived.wait(_EAGER_SECONDS)
        elif self._listener.busy or self._listener.cutter.stirring or self._echo.is_ringing:
            self._card.arrived.wait(_GLANCE_SECONDS)
        else:
            self._woken.wait(_GLANCE_SECONDS)
        self._woken.clear()
        self._card.arrived.clear()

    def _take_in(self, grammar: Grammar) -> None:
        cutter = self._listener.cutter
        while self._card.blocks:
            heard, played, rate = self._card.blocks.popleft()
            cleaned = self._echo.clean(heard, played, rate)
            self._listener.feed(cleaned, grammar, host_speaking=self._echo.is_playing)
            if self._sound_at is not None and heard.any():
                self._sound_at = self._card.seconds
        self.now, self.busy = self._card.seconds, self._listener.busy
        self.level_db, self.draft = cutter.level_db, self._keyboard.draft
        self.listening = self._card.is_open
        if cutter.raised_voice:
            self._interrupted_at = self.now
        self._duck(self.now - self._interrupted_at < LISTENING.duck_seconds)
        if self._sound_at is not None and self.now - self._sound_at > MUTED_SECONDS:
            self._sound_at = None
            log.warning("The microphone sends pure silence. Check its mute and its permission.")
