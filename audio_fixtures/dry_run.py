"""The real loop on a scripted timeline: no sound and no files, and countdowns finish at once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine.cards import Pile
from engine.commands import Command, Input, Signal
from engine.events import Event
from engine.moves import Move
from engine.night import Deadline, Night, Preferences
from engine.night.state import House, Seating, Table
from engine.prompts import Prompts
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.reading.grammar import Grammar
from grammars.wording.script import Line, Script
from host.cli.choices import parse_rules
from host.deciding import judge_typed
from host.heard import Heard
from host.loop import Loop
from host.packs.library import built_in_prompts
from host.ports import Ears, Mouth, Saves, Screen
from host.seats.message import Message, Outcome
from host.viewer import Viewer
from host.web.site import Site


class _ScriptedEars(Ears):
    cue: str | Input | None = None
    hurried = True

    def listen(self, grammar: Grammar) -> Heard | Input | None:
        return judge_typed(self.cue, grammar, self.now) if isinstance(self.cue, str) else self.cue

    def skips(self, due: Deadline, night: Night) -> bool:
        return self.hurried and not due.for_silence


class DryRun(Screen):
    """`night` overrides fields of the Night. With `earlier`, that night is carried on.

    Unless it is `hurried`, every countdown is left running.
    """

    def __init__(
        self,
        game: str | None = None,
        players: str = "",
        language: str = "en",
        *,
        seed: int = 1,
        rules: Mapping[str, str] = {},
        real_cards: bool | None = None,
        top: Pile = (),
        earlier: Night | None = None,
        opening: Signal | None = None,
        saves: Saves | None = None,
        hurried: bool = True,
        site: Site | None = None,
        **night: Any,
    ) -> None:
        house = House(seed, parse_rules(map("=".join, rules.items())), real_cards, top)
        table = Table(nicknames=load_language(language).facts.nicknames)
        table = table.seating(filter(None, players.split(",")))
        tonight = Night(0, house, CATALOGUE, table, Seating(game, earlier=earlier))
        tonight = replace(tonight, **{"preferences": Preferences(language), **night})
        if not tonight.prompts.all:
            tonight = replace(tonight, prompts=Prompts(built_in_prompts()))
        self._hurried = hurried
        self.events: list[Event] = []
        self.transcript: list[str] = []
        self._said: list[str] = []
        self._ears = _ScriptedEars()
        screens = [site, self] if site else [self]
        self._loop = Loop(
            tonight, Script(seed), self._ears, Mouth(), screens, saves or Saves(), site
        )
        self.take(opening or (Signal.CARRY_ON if earlier else Signal.OPEN))

    @property
    def night(self) -> Night:
        return self._loop.night

    @property
    def grammar(self) -> Grammar:
        return self._loop.grammar

    @property
    def viewer(self) -> Viewer:
        return self._loop.viewer

    def say(self, *lines: str) -> list[Event]:
        """Type each line, and return all that they cause."""
        return [event for line in lines for event in self._play(line)]

    def start(self, line: str) -> list[Event]:
        """Type a line, and leave whatever countdown it starts running."""
        return self._play(line, hurried=False)

    def take(self, given: Input) -> list[Event]:
        return self._play(given)

    def make(self, *moves: Move, **envelope: Any) -> list[Event]:
        """Send these as one command, past the reader."""
        return self._play(Command(moves, **envelope))

    def send(self, message: Message) -> Outcome:
        """As a phone would."""
        self._said = []
        refusal = self._loop.take_from_a_phone(message)
        self._loop.catch_up()
        self.transcript += [" ".join(self._said)] * bool(self._said)
        return refusal

    def wait(self, seconds: float) -> list[Event]:
        """Let time pass in silence."""
        self._ears.now += seconds
        return self._play(None, hurried=False)

    def reply(self, viewer: Viewer, events: Sequence[Event], lines: Sequence[Line]) -> None:
        self.events += events
        self._said += [line.text for line in lines]

    def _play(self, cue: str | Input | None, *, hurried: bool = True) -> list[Event]:
        before, self._said = len(self.events), []
        if isinstance(cue, str):
            self.transcript.append(f"> {cue}")
        self._ears.cue, self._ears.hurried = cue, hurried and self._hurried
        self._loop.listen()
        self._loop.catch_up()
        if cue or self._said:
            self.transcript.append(" ".join(self._said))
        return self.events[before:]
