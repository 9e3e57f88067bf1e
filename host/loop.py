"""The loop: a command in, the move saved, the reply out. Nothing here waits but the ears."""

from dataclasses import replace

from engine.commands import Command
from engine.events import Event, News, news
from engine.night import Night, deadline, expectation, step
from grammars.language import load_language
from grammars.reading.grammar import Grammar
from grammars.wording.script import Script
from host.ears.ears import Ears
from host.hearing.verdict import Heard
from host.saves.keeper import Keeper
from host.screens.plain import Screen
from host.speaking.mouth import Mouth

_NOT_COMMANDS = ("quiet", "tick")


class Loop:
    def __init__(
        self, night: Night, script: Script, ears: Ears, mouth: Mouth, screen: Screen, keeper: Keeper
    ) -> None:
        self._script = script
        self._ears = ears
        self._mouth = mouth
        self._screen = screen
        self._keeper = keeper
        self._ahead = night.now - ears.now  # the night's clock, less the ears'
        self._replying = False
        self._prompt_owed = False
        self._seated: set[str] = set()
        self._become(night)

    def run(self, opening: Command) -> Night:
        self._take(opening)
        while True:
            if self._replying and not self._mouth.busy:
                self._replying = False
                self._take(Command("quiet"))
            if self._is_due():
                self._take(Command("tick"))
                continue
            if self._prompt_owed and not self._replying:
                self._prompt_owed = False
                self._screen.prompt(self._grammar)
            if not self._replying and (self._night.over or self._ears.ended):
                return self._night
            self._screen.glance(self._night, self._grammar, self._now, self._ears)
            self._hear(self._ears.listen(self._grammar))

    @property
    def _now(self) -> float:
        return max(self._ears.now + self._ahead, self._night.now)

    def _is_due(self) -> bool:
        due = self._due
        if due and self._ears.skips(due, self._night):
            self._ahead = max(self._ahead, due.at - self._ears.now)
            return True
        return bool(due and due.at <= self._now and not (due.for_silence and self._ears.busy))

    def _hear(self, heard: Heard | Command | None) -> None:
        if isinstance(heard, Heard):
            self._screen.heard(heard)
            self._prompt_owed |= heard.typed
            command = heard.command(self._ahead)
            heard = replace(command, at=self._now) if command and heard.typed else command
        if heard and not self._night.over:
            self._take(heard)

    def _take(self, command: Command) -> None:
        before, now = self._night, self._now
        night, events = step(replace(before, now=now), command)
        if night.opened_at != before.opened_at:
            self._ahead = night.now - self._ears.now  # an earlier night, with its own clock
        self._become(night)
        if events:
            self._reply(events, interrupting=command.intent not in _NOT_COMMANDS)
        self._replying |= command.intent != "quiet"

    def _become(self, night: Night) -> None:
        self._night, self._due = night, deadline(night)
        language = load_language(night.manner.language)
        self._grammar = Grammar(language, expectation(night), strict=night.manner.strict)

    def _reply(self, events: list[Event], *, interrupting: bool) -> None:
        night, language, game = self._night, self._grammar.language, self._grammar.expected.game
        lines = self._script.lines(
            [*events[:-1], *self._seat_numbers(), events[-1]], language, game
        )
        only_counting = all(line.beat for line in lines) and not interrupting
        if not only_counting and not self._keeper.keep(night, events):
            lines = self._script.lines([news("not_saving")], language, game) + lines
        self._screen.reply(events, lines)
        if interrupting:
            self._mouth.hush(everything=any(line.cancels for line in lines))
        counting = night.timer is not None and night.timer.due is not None
        self._mouth.say(lines, night.manner, night.now, counting=counting)
        openers = self._script.openers(self._grammar.expected.turn, language, game)
        self._mouth.rehearse(openers, night.manner)
        self._prompt_owed |= not only_counting

    def _seat_numbers(self) -> list[News]:
        """Tell the table how to pick a newcomer whose name the recogniser cannot hear."""
        language, seats = self._grammar.language, self._night.seats
        tips = [
            news("seat_number", player=player, phrase=language.seat_phrases(seat)[0])
            for seat, player in enumerate(seats)
            if player not in self._seated and not self._ears.knows(player, language.code)
        ]
        self._seated = set(seats)
        return tips
