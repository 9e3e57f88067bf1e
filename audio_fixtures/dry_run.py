"""A night played by typing, with no sound and no files. Countdowns finish at once."""

from typing import Any

from engine.commands import Command
from engine.events import Event
from engine.night import Manner, Night, deadline, expectation, step
from grammars.language import load_language
from grammars.reading.grammar import Grammar
from grammars.wording.script import Script
from host.hearing.verdict import judge_typed


class DryRun:
    def __init__(
        self, game: str | None = None, players: str = "", language: str = "en", **night: Any
    ) -> None:
        nicknames = tuple(load_language(language).facts["nicknames"])
        seats = tuple(filter(None, players.split(",")))
        night = {"seed": 1, "manner": Manner(language), "nicknames": nicknames, **night}
        self.night = Night(opened_at=0, seats=seats, wanted=game, **night)
        self.events: list[Event] = []
        self.transcript: list[str] = []
        self._script = Script(self.night.seed)
        self.take(Command("open"))

    @property
    def grammar(self) -> Grammar:
        manner = self.night.manner
        language = load_language(manner.language)
        return Grammar(language, expectation(self.night), strict=manner.strict)

    def say(self, *lines: str) -> list[Event]:
        """Type each line, and return all that they cause."""
        before = len(self.events)
        for line in lines:
            self.take(self._read(line))
        return self.events[before:]

    def start(self, line: str) -> None:
        """Type a line, and leave whatever countdown it starts running."""
        self.transcript.append(" ".join(self._step(self._read(line))))

    def take(self, command: Command) -> None:
        said = self._step(command)
        while (due := deadline(self.night)) and not due.for_silence:
            said += self._step(Command("tick", at=due.at))
        self.transcript.append(" ".join(said))

    def _read(self, line: str) -> Command:
        self.transcript.append(f"> {line}")
        command = judge_typed(line, self.grammar, self.night.now).command(ahead=0)
        assert command
        return command

    def _step(self, command: Command) -> list[str]:
        night, events = step(self.night, command)
        self.night, _ = step(night, Command("quiet", at=night.now))
        self.events += events
        language, game = load_language(night.manner.language), expectation(night).game
        return [line.text for line in self._script.lines(events, language, game)]
