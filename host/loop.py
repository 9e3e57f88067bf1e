"""The loop: a command in, the move saved, the reply out. Nothing here waits but the ears."""

from collections.abc import Sequence
from dataclasses import replace

from engine.commands import Command
from engine.events import Event
from engine.intents import Signal
from engine.news import News
from engine.night import Night, deadline, expectation, step
from engine.night.memory import knowing_of, recall
from engine.topics import Say
from grammars.language import load_language
from grammars.reading.grammar import Grammar
from grammars.reading.templates import seat_phrases
from grammars.wording.script import Script
from host.heard import Heard
from host.ports import Ears, Mouth, Saves, Screen
from host.view import Moment, TableView, view_of


class Loop:
    night: Night
    grammar: Grammar
    _view: TableView

    def __init__(
        self,
        night: Night,
        script: Script,
        ears: Ears,
        mouth: Mouth,
        screens: Sequence[Screen],
        saves: Saves,
    ) -> None:
        self._script = script
        self._ears = ears
        self._mouth = mouth
        self._screens = screens
        self._saves = saves
        self._ahead = night.now - ears.now  # the night's clock, less the ears'
        self._replying = False
        self._prompt_owed = False
        self._seated: set[str] = set()
        self._unsaid: list[Event] = []  # it leads the next reply
        self._become(knowing_of(night, saves.news(night)))

    def run(self, opening: Command) -> Night:
        self.take(opening)
        while True:
            self.catch_up()
            if not self._replying and (self.night.over or self._ears.ended):
                return self.night
            self.listen()

    def catch_up(self) -> None:
        """Deal with all that has fallen due, and prompt if the host has nothing more to say."""
        while True:
            if self._replying and not self._mouth.busy:
                self._replying = False
                self.take(Command(Signal.QUIET))
            if not self._is_due():
                break
            self.take(Command(Signal.TICK))
        if self._prompt_owed and not self._replying:
            self._prompt_owed = False
            for screen in self._screens:
                screen.prompt(self._view, self._moment)

    def listen(self) -> None:
        for screen in self._screens:
            screen.glance(self._view, self._moment)
        heard = self._ears.listen(self.grammar)
        command = self._command(heard) if isinstance(heard, Heard) else heard
        if command and not self.night.over:
            self.take(command)

    def take(self, command: Command) -> None:
        before = replace(self.night, now=self._now)
        if command.intent is not Signal.QUIET:
            before = self._up_to_date(before)
        night, events = step(before, command)
        if events:
            events, self._unsaid = self._unsaid + events, []
        if night.opened_at != before.opened_at:
            self._ahead = night.now - self._ears.now  # an earlier night, with its own clock
        if events:
            self._become(night)
            self._reply(events, interrupting=command.intent is not Signal.TICK)
        else:
            # Only the clock has moved, so what may be said is as it was.
            self.night, self._due = night, deadline(night)
            self._view = replace(self._view, timer=night.timer)
        self._replying |= command.intent is not Signal.QUIET

    def _up_to_date(self, night: Night) -> Night:
        """Another Barkeep may be running, and have heard an opt-out for somebody here."""
        if not (news := self._saves.news(night)):
            return night
        night, kept = recall(knowing_of(night, news))
        self._unsaid += kept
        return night

    @property
    def _now(self) -> float:
        return max(self._ears.now + self._ahead, self.night.now)

    @property
    def _moment(self) -> Moment:
        return Moment(self._now, self._ears.level_db, self._ears.draft)

    def _is_due(self) -> bool:
        due = self._due
        if due and self._ears.skips(due, self.night):
            self._ahead = max(self._ahead, due.at - self._ears.now)
            return True
        return bool(due and due.at <= self._now and not (due.for_silence and self._ears.busy))

    def _command(self, heard: Heard) -> Command | None:
        for screen in self._screens:
            screen.heard(heard)
        self._prompt_owed |= heard.typed
        command = heard.command(self._ahead)
        return replace(command, at=self._now) if command and heard.typed else command

    def _become(self, night: Night) -> None:
        self.night, self._due = night, deadline(night)
        language = load_language(night.preferences.language)
        self.grammar = Grammar(language, expectation(night), strict=night.preferences.strict)
        self._view = view_of(night, self.grammar)

    def _reply(self, events: list[Event], *, interrupting: bool) -> None:
        night, language, game = self.night, self.grammar.language, self.grammar.expected.game
        names = (*self._seated, *night.known)  # someone may just have left
        told = [*events[:-1], *self._seat_numbers(), events[-1]]
        lines = self._script.lines(told, language, game, names)
        only_counting = all(line.beat for line in lines) and not interrupting
        if not only_counting and not self._saves.keep(night, events):
            lines = self._script.lines([Say.NOT_SAVING()], language, game) + lines
        for screen in self._screens:
            screen.reply(self._view, events, lines)
        if interrupting:
            self._mouth.hush(everything=any(line.cancels for line in lines))
        counting = night.timer is not None and night.timer.due is not None
        self._mouth.say(lines, night.preferences, night.now, counting=counting)
        openers = self._script.openers(self.grammar.expected.turn, language, game)
        self._mouth.rehearse(openers, night.preferences)
        self._prompt_owed |= not only_counting

    def _seat_numbers(self) -> list[News]:
        """Tell the table how to pick a newcomer whose name the recogniser cannot hear."""
        language, seats = self.grammar.language, self.night.seats
        tips = [
            Say.SEAT_NUMBER(player, seat_phrases(language, seat)[0])
            for seat, player in enumerate(seats)
            if player not in self._seated and not self._ears.knows(player, language.code)
        ]
        self._seated = set(seats)
        return tips
