"""The loop: a command in, the move saved, the reply out. Nothing here waits but the ears."""

from collections.abc import Sequence
from dataclasses import replace

from engine.commands import Command, Failure, Input, Signal
from engine.events import Event, JoinWanted, Remember
from engine.intents import Request
from engine.news import News
from engine.night import Night, deadline, expectation, phone_rights, step, tapping
from engine.night.inbox import is_well_formed
from engine.night.memory import recall, with_other_nights
from engine.night.phone_rights import Refusal
from engine.topics import Say
from grammars.loading import load_language
from grammars.reading.grammar import Grammar
from grammars.reading.spoken_in import spoken_in
from grammars.reading.templates import seat_phrases
from grammars.wording.facts import Context
from grammars.wording.script import Script
from host.heard import Heard
from host.ports import Ears, Mouth, PhoneLink, Saves, Screen
from host.seats.message import Message, Outcome, answer_to, as_heard, command_in
from host.view import Moment
from host.viewer import Viewer


class Loop:
    night: Night
    grammar: Grammar

    def __init__(
        self,
        night: Night,
        script: Script,
        ears: Ears,
        mouth: Mouth,
        screens: Sequence[Screen],
        saves: Saves,
        phones: PhoneLink | None = None,
    ) -> None:
        self._script = script
        self._ears = ears
        self._mouth = mouth
        self._screens = screens
        self._saves = saves
        self._phones = phones or PhoneLink()
        self._ahead = night.now - ears.now  # the night's clock, less the ears'
        self._replying = False
        self._prompt_owed = False
        self._names: tuple[str, ...] = ()  # as they were at the last reply
        self._unsaid: list[Event] = []  # it leads the next reply
        self._become(with_other_nights(night, saves.other_nights(night)))
        self.viewer = Viewer(self.night, self.grammar)

    def run(self, opening: Signal) -> Night:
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
                self.take(Signal.QUIET)
            if not self._is_due():
                break
            self.take(Signal.TICK)
        if self._prompt_owed and not self._replying:
            self._prompt_owed = False
            for screen in self._screens:
                screen.prompt(self.viewer, self._moment)

    def listen(self) -> None:
        for screen in self._screens:
            screen.glance(self.viewer, self._moment)
        heard = self._ears.listen(self.grammar)
        given = self._given(heard) if isinstance(heard, Heard) else heard
        # A pardon would cut off the very question that it is about.
        too_soon = given is Failure.NOT_MADE_OUT and self._replying
        if given and not too_soon and not self.night.over:
            self.take(given, self._asked_in(heard) if isinstance(heard, Heard) else None)
        self._phones.deliver(self.take_from_a_phone)

    def take_from_a_phone(self, message: Message) -> Outcome:
        """An opt-out is never dropped for what was typed beside it."""
        command = command_in(message, self.night, self.grammar, self._now)
        if isinstance(command, Refusal):
            return command
        if not is_well_formed(self.night, command):
            return Refusal.NOT_CAUGHT
        if not (refusal := self._take_if_allowed(command)):
            return answer_to(command) if message.line else None
        care = phone_rights.own_care_in(self.night, command)
        is_kept = care and not self._take_if_allowed(replace(command, moves=care))
        return Refusal.CARE_ONLY if is_kept else refusal

    def _take_if_allowed(self, command: Command) -> Refusal | None:
        """Only what the host will answer aloud reaches a screen, or cuts the host short."""
        if refusal := phone_rights.refusal(self.night, command):
            return refusal
        if aloud := tapping.aloud(self.night, command):
            self._show(as_heard(replace(command, moves=aloud), self.grammar, self._ears.now))
            self.take(command)
        else:
            self.night, _ = step(self.night, command)
            self._unsaid += [] if self._saves.keep(self.night, []) else [Say.NOT_SAVING()]
            self.viewer.follow(self.night, self.grammar)
        return None

    def _asked_in(self, heard: Heard) -> str | None:
        """The language of anything but a move of the game, whose reply is for the whole table."""
        expected = self.grammar.expected
        is_a_move = heard.move and heard.move.intent in expected.turn.intents
        return None if is_a_move else spoken_in(heard.text, expected.languages)

    def take(self, given: Input, asked_in: str | None = None) -> None:
        before = replace(self.night, now=self._now)
        if given is not Signal.QUIET:
            before, given = self._up_to_date(before, given)
        night, events = step(before, given)
        if night.opened_at != before.opened_at:
            self._ahead = night.now - self._ears.now  # an earlier night, with its own clock
        if events:
            events, self._unsaid = self._unsaid + events, []
            self._become(night)
            self._reply(events, asked_in, interrupting=given is not Signal.TICK)
        else:
            # Only the clock has moved, so what may be said is as it was.
            self.night, self._due = night, deadline(night)
            self.viewer.follow(night, self.grammar)
        self._replying |= given is not Signal.QUIET

    def _up_to_date(self, night: Night, given: Input) -> tuple[Night, Input]:
        """Another Barkeep may be running, and have heard something about the care of this table."""
        if not (others := self._saves.other_nights(night)):
            return night, given
        after, kept = recall(with_other_nights(night, others))
        self._unsaid += kept
        # If that has raised a question, nothing that was said before it is put can answer it.
        raised = (after.halt, after.question) != (night.halt, night.question)
        is_a_request = isinstance(given, Command) and isinstance(given.move.intent, Request)
        return after, Signal.WAIT if raised and not is_a_request else given

    @property
    def _now(self) -> float:
        return max(self._ears.now + self._ahead, self.night.now)

    @property
    def _moment(self) -> Moment:
        return Moment(self._now, self._ears.level_db, self._ears.draft, self._ears.listening)

    def _is_due(self) -> bool:
        due = self._due
        if due and self._ears.skips(due, self.night):
            self._ahead = max(self._ahead, due.at - self._ears.now)
            return True
        return bool(due and due.at <= self._now and not (due.for_silence and self._ears.busy))

    def _given(self, heard: Heard) -> Input | None:
        self._show(heard)
        self._prompt_owed |= heard.typed
        given = heard.given(self.night.table.roster, self._ahead)
        return replace(given, at=self._now) if isinstance(given, Command) and heard.typed else given

    def _show(self, heard: Heard | None) -> None:
        if heard:
            self.viewer.hear(heard)
            for screen in self._screens:
                screen.heard(heard)

    def _become(self, night: Night) -> None:
        self.night, self._due = night, deadline(night)
        expected = expectation(night)
        language = load_language(expected.languages[0])
        self.grammar = Grammar(language, expected, strict=night.preferences.strict)

    def _reply(self, events: list[Event], asked_in: str | None, *, interrupting: bool) -> None:
        night, expected = self.night, self.grammar.expected
        events = list(map(self._seen_to, events))
        context = Context(
            load_language(night.preferences.language),
            expected.game,
            night.table.roster,
            absent=(*self._names, *expected.absent),
            seat_languages={it: load_language(night.language_of(it)) for it in night.seats},
            asked_in=load_language(asked_in) if asked_in and asked_in in night.languages else None,
        )
        lines = self._script.lines([*events[:-1], *self._seat_numbers(), events[-1]], context)
        only_counting = all(line.beat for line in lines) and not interrupting
        if not only_counting and not self._saves.keep(night, events):
            lines = self._script.lines([Say.NOT_SAVING()], context) + lines
        self.viewer.follow(night, self.grammar, lines)
        for screen in self._screens:
            screen.reply(self.viewer, events, lines)
        if interrupting:
            self._mouth.hush(everything=any(line.cancels for line in lines))
        counting = night.timer is not None and night.timer.due is not None
        self._mouth.say(lines, night.preferences, night.now, counting=counting)
        self._mouth.rehearse(self._script.openers(expected.turn, context), night.preferences)
        self._prompt_owed |= not only_counting

    def _seen_to(self, event: Event) -> Event:
        """What the engine cannot do itself is done here, and becomes news of how it went."""
        match event:
            case Remember(rules) if not self._saves.remember(rules):
                return Say.RULES_NOT_KEPT()
            case Remember(rules):
                return Say.RULES_KEPT() if rules else Say.RULES_FORGOTTEN()
            case JoinWanted():
                invitation = self._phones.invite()
                return Say.JOIN_AT(*invitation) if invitation else Say.NO_NETWORK()
        return event

    def _seat_numbers(self) -> list[News]:
        """Tell the table how to pick a newcomer whose name the recogniser cannot hear."""
        language, names = load_language(self.night.preferences.language), self.night.names
        tips = [
            Say.SEAT_NUMBER(player, seat_phrases(language, seat)[0])
            for seat, (player, name) in enumerate(zip(self.night.seats, names, strict=True))
            if name not in self._names and not self._ears.knows(name, language.code)
        ]
        self._names = names
        return tips
