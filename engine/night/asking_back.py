"""Ask the table whether it said what the host thinks it heard."""

from engine.commands import Command
from engine.events import Event
from engine.intents import Request
from engine.moves import Name, Trait
from engine.night import exchanges
from engine.night.breath_parts import is_unsure
from engine.night.consent import needs_a_yes, says_yes_by_repeating, words_kept
from engine.night.dialogue import Confirm
from engine.night.expect import Expectation
from engine.night.requests import names
from engine.night.state import Night, Step
from engine.topics import Say


def ask_back(night: Night, command: Command, expected: Expectation) -> Step:
    if Trait.NEVER_ASKED_BACK in command.move.intent.traits:
        return night, [Say.SAY_AGAIN()]
    # A second unsure try takes the place of the first, but a rule waits behind care.
    spares = any(move.intent.spares for move in command.moves)
    earlier, events = night.question, list[Event]()
    if isinstance(earlier, Confirm) and earlier.unsure and not earlier.holds_play:
        if isinstance(earlier.moves[0], Name) and isinstance(command.move, Name):
            night = names.with_another_miss(night.closing(earlier))
            if names.has_missed_too_often(night):
                return names.offer_a_nickname(night), [Say.MY_FAULT()]
        elif not (spares and any(map(words_kept, earlier.moves))):
            night, events = exchanges.give_up(night, earlier)
    question = Confirm(
        command.moves,
        command.correction,
        unsure=True,
        about_care=spares and not night.asleep and not needs_a_yes(night, command),
        confidential=command.move.intent in expected.confidential,
    )
    night = night.opening(question)
    if question.holds_play and not night.awaits_care:
        events.append(Say.WILL_ASK())
    return night.holding_the_timer() if question.holds_play else night, events


def repeats_the_question(night: Night, command: Command) -> bool:
    """Does it settle the open question by saying the same again? That never pours more."""
    if is_unsure(command) and Request.FULL_POURS in command.moves:
        return False
    asked = night.question
    return isinstance(asked, Confirm) and says_yes_by_repeating(night, asked.moves, command)
