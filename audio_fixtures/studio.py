"""Record synthetic players at a table where the host is really listening.

Each seat has one of Kokoro's voices. A player who is not heard does what a person would: answers
the host's question, takes back a wrong move, or says it again. Every take stays in the recording.
"""

from dataclasses import replace
from pathlib import Path

import soundfile

from audio_fixtures.dry_run import DryRun
from audio_fixtures.voices import KOKORO_VOICES, opus_file, speak
from engine.commands import Command
from engine.games import spit
from engine.intents import Answer, Request
from engine.moves import Intent, Trait
from grammars.reading.reading import Understood
from host.heard import Heard, Verdict
from host.hearing.listener import Listener
from host.hearing.playback import pieces
from host.hearing.recognisers.recogniser import Recogniser
from host.sound.samples import HEARING_RATE, Samples, silence

GAP_SECONDS, SLAM_GAP_SECONDS = 0.9, 3.5
_RUN_UP_SECONDS = 5  # for the decoder to reach the state that it has in a whole reading
WAYS = (("{text}", 1.0), ("{text}", 1.25), ("{hail}, {text}", 1.0), ("{hail}, {text}", 1.25))


class Studio:
    def __init__(self, path: Path, run: DryRun, recogniser: Recogniser) -> None:
        self.said: list[str] = []
        self.misheard: list[str] = []
        self._path, self._file = path, opus_file(path)
        self._run = run
        self._listener = Listener(recogniser)
        self._failures: dict[tuple[str, str], int] = {}  # players keep to the way that worked
        self._written = self._fed = self._spoke_until = 0

    def say(self, text: str, voice: str | None = None) -> None:
        grammar = self._run.grammar
        language, player = grammar.language, grammar.expected.turn.player
        seat = self._run.night.seats.index(player) if player else 0
        voice = voice or KOKORO_VOICES[language.code][seat]
        meant = grammar.read(text)
        if not isinstance(meant, Understood):
            raise SystemExit(f"{text!r} means nothing after {self.said[-3:]}.")
        for way, slowness in WAYS[self._failures.get((text, voice), 0) :]:
            self.said.append(line := way.format(text=text, hail=language.facts.hails[0]))
            heard = self._take(speak(line, voice, language.code, slowness))
            right = [move for h in heard for move in h.moves] == [*meant.moves]
            if right and heard[-1].verdict is Verdict.ACCEPT:
                return
            self.misheard.append(line)
            self._failures[text, voice] = self._failures.get((text, voice), 0) + 1
            if heard and heard[-1].verdict is Verdict.CONFIRM:
                if Trait.NEVER_ASKED_BACK in heard[-1].moves[0].intent.traits:
                    continue  # the host has only asked to hear it again
                self._answer(Answer.YES if right else Answer.NO, voice)
                if right:
                    return
            elif heard:
                self._answer(Request.UNDO, voice)
        raise SystemExit(f"{voice} cannot make the host hear {text!r}.")

    def close(self) -> None:
        self._file.close()

    def _answer(self, intent: Intent, voice: str) -> None:
        language = self._run.grammar.language
        self.say(language.templates(intent, None)[0], voice)

    def _take(self, sound: Samples) -> list[Heard]:
        """The commands that the host takes it for, from the very samples that a test will read."""
        slamming = self._run.grammar.expected.turn.question.topic is spit.Tell.SLAM
        waited = (self._written - self._spoke_until) / HEARING_RATE
        self._write(silence((SLAM_GAP_SECONDS if slamming else GAP_SECONDS) - waited))
        self._write(sound)
        self._spoke_until = self._written
        self._write(silence(GAP_SECONDS))
        while soundfile.info(self._path).frames < self._spoke_until + GAP_SECONDS * HEARING_RATE:
            self._write(silence(GAP_SECONDS / 3))  # Ogg holds back a page until it is full
        commands = self._listen()
        while self._listener.busy:  # the host may yet ask what was said
            self._write(silence(GAP_SECONDS / 3))
            commands += self._listen()
        return commands

    def _listen(self) -> list[Heard]:
        commands: list[Heard] = []
        for piece in pieces([self._unheard()]):
            self._listener.feed(piece, self._run.grammar)
            commands += filter(self._play, iter(self._listener.verdict, None))
        return commands

    def _play(self, heard: Heard) -> bool:
        night = self._run.night
        if isinstance(given := heard.given(night.table.roster, ahead=0), Command):
            given = replace(given, at=night.now, until=None)
        if given:
            self._run.take(given)
        if night.timer and night.timer.is_dare:  # a recording runs on through one
            self._spoke_until += round((self._run.night.now - night.now) * HEARING_RATE)
        return heard.move is not None

    def _write(self, sound: Samples) -> None:
        self._file.write(sound)
        self._written += len(sound)

    def _unheard(self) -> Samples:
        run_up = min(self._fed, _RUN_UP_SECONDS * HEARING_RATE)
        sound: Samples = soundfile.read(self._path, start=self._fed - run_up, dtype="float32")[0]
        self._fed += len(sound) - run_up
        return sound[run_up:]
