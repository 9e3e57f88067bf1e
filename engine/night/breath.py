"""Take the moves of one breath: ask about them first where that is needed, or carry them out."""

from dataclasses import replace

from engine.commands import Command, Failure
from engine.events import Event
from engine.game import Turn
from engine.intents import Answer, Request, Unlisted
from engine.made_rules import LONGEST_WORDS
from engine.moves import FeelSick, Give, Name, Pick
from engine.night import exchanges, inbox, turns
from engine.night.asking_back import ask_back, repeats_the_question
from engine.night.breath_parts import care_and_the_rest, divided, in_order, is_care, is_unsure
from engine.night.consent import about_the_newcomer, needs_a_yes, words_kept
from engine.night.dialogue import Confirm, WhichOne, WhichPlayer, WhoAsked
from engine.night.exchanges.changing_back import noting_changes
from engine.night.exchanges.handler import Act, is_an_aside
from engine.night.expect import Expectation, expectation
from engine.night.help import what_can_i_say
from engine.night.phases import phase_of
from engine.night.requests import handle, names
from engine.night.state import Night, Step
from engine.topics import Say

_SYMPTOMS = (Request.EMERGENCY, Request.FEEL_SICK)


def take(night: Night, command: Command, *, agreed: bool = False) -> Step:
    """`agreed` is for moves that the table has just said yes to."""
    expected = expectation(night)
    if not expected.allows(command.moves) or _picks_too_many(command, expected):
        return refuse(night, Failure.WHICH_ONE)
    command = replace(command, moves=in_order(night, command, expected))
    if failure := inbox.refusal(night, command, expected):
        return refuse(night, failure)
    if too_long := [move for move in command.moves if len(words_kept(move)) > LONGEST_WORDS]:
        rest = tuple(move for move in command.moves if move not in too_long)
        night, events = take(night, replace(command, moves=rest)) if rest else (night, [])
        return night, [Say.TOO_LONG(LONGEST_WORDS), *events]
    if night.needs_first_aid and any(move.intent in _SYMPTOMS for move in command.moves):
        return _take_with_symptoms(night, command, expected)
    if parts := divided(command):
        return _take_in_turn(night, parts)
    if _answers_with_care(night, command, expected):
        return _take_care_before_the_answer(night, command)
    repeats = repeats_the_question(night, command)
    if is_unsure(command) and not repeats:
        night, events = ask_back(night, command, expected)
        return night, [Say.PART_MISSED(command.missed), *events] if command.missed else events
    if Pick() in command.moves:
        return _ask_who_is_me(night, command)
    begun, events = _take_first(night, command, expected, agreed=agreed)
    if repeats:
        return begun, events  # the question has dealt with all of them
    after, events = _take_the_rest(begun, command, expected.turn, events, agreed=agreed)
    if _is_a_split(command) and begun.game is not night.game:
        after = turns.undone_together(after, since=begun)
    return noting_changes(night, after, command), events


def _is_a_split(command: Command) -> bool:
    """As in "one for Ben and two for Cy", which is one answer in several moves."""
    return isinstance(command.move, Give) and all(
        isinstance(it, Give | Pick) for it in command.moves
    )


def _take_with_symptoms(night: Night, command: Command, expected: Expectation) -> Step:
    """In an emergency they get first aid again, and no word of water: that could choke somebody.

    The sickness is noted all the same, and any question about it waits for the emergency to end.
    """
    for move in (move for move in command.moves if isinstance(move, FeelSick)):
        its = replace(command, moves=(move,))
        night, _ = ask_back(night, its, expected) if is_unsure(its) else handle(night, move)
    rest = tuple(move for move in command.moves if move.intent not in _SYMPTOMS)
    night, events = take(night, replace(command, moves=rest)) if rest else (night, [])
    return night, [Say.EMERGENCY(), *events]


def _take_in_turn(night: Night, commands: list[Command]) -> Step:
    """The parts of one breath. What several of them would say is said once."""
    events: list[Event] = []
    for command in commands:
        night, more = take(night, command)
        events += [event for event in more if event not in events]
    return night, events


def _answers_with_care(night: Night, command: Command, expected: Expectation) -> bool:
    """As in "yes, and Cy is driving". An introduction is no such answer: its care is its own."""
    answers = night.question and command.move.intent in expected.turn.intents
    with_care = any(map(is_care, command.moves))
    return bool(answers and with_care) and not isinstance(command.move, Name)


def _take_care_before_the_answer(night: Night, command: Command) -> Step:
    """The answer may pour. It is left out if the care needs a question of its own."""
    care, rest = care_and_the_rest(command.moves)
    if is_unsure(command):
        return take(night, replace(command, moves=care))
    asked, events = night.question, list[Event]()
    for move in care:
        night, more = _carry_out(night, replace(command, moves=(move,)), agreed=False)
        events += more
    if night.question is not asked:
        return night, [*events, Say.REST_NOT_DONE()]
    night, more = take(night, replace(command, moves=rest))
    return night, events + more


def refuse(night: Night, failure: Failure) -> Step:
    turn = expectation(night).turn
    match failure:
        case Failure.WHICH_ONE:
            night, events = exchanges.lapse(night)
            return night.opening(WhichOne(turn.player)), events
        case Failure.NOT_CAUGHT if Answer.NAME in turn.intents:
            return names.missed(night)
        case Failure.LATER:
            return night, [Say.ASK_AGAIN_THEN()]
        case Failure.TAKEN_BACK:
            return night, [Say.TAKEN_BACK()]
        case Failure.NOT_CAUGHT:
            return night, [Say.NOT_CAUGHT()]
    return night, [Say.NOT_UNTIL_ANSWERED() if night.awaits_care else Say.NOT_NOW()]


def _picks_too_many(command: Command, expected: Expectation) -> bool:
    several = any(isinstance(move, Pick) and len(move.players) > 1 for move in command.moves)
    return several and not expected.takes_several_names


def _ask_who_is_me(night: Night, command: Command) -> Step:
    """As in "me and Ben": the pick is made when all of it is known."""
    named = tuple(p for move in command.moves if isinstance(move, Pick) for p in move.players)
    others = tuple(move for move in command.moves if not isinstance(move, Pick))
    night, events = take(night, replace(command, moves=others)) if others else (night, [])
    already_asking = isinstance(night.question, WhichPlayer | WhoAsked)
    if named or not already_asking:
        night = night.opening(WhichPlayer(Pick(named)))
    return night, events


def _take_first(night: Night, command: Command, expected: Expectation, *, agreed: bool) -> Step:
    """The first move of a breath may answer an exchange. Those that it passes by lapse."""
    answered = exchanges.answer(night, command)
    if isinstance(answered, Act):
        night, events = take(answered.night, answered.command, agreed=answered.agreed)
        return night, [*answered.events, *events]
    if answered:
        return answered
    if command.move is Request.HELP and not night.in_emergency:
        return what_can_i_say(night, expected)
    night, lapsed = exchanges.lapse(night, command.move)
    night, events = _carry_out(night, command, agreed=agreed)
    is_urgent = command.move is Request.EMERGENCY  # nothing may hold up first aid
    return night, events if is_urgent else lapsed + events


def _take_the_rest(
    night: Night, command: Command, asked_of: Turn, events: list[Event], *, agreed: bool
) -> Step:
    """Move after move, for as long as it stays the speaker's turn. An opt-out is never dropped."""
    speakers, cut_short, left_out = (asked_of.player, *asked_of.sharers), False, False
    for at, move in enumerate(command.moves[1:], 1):
        expected, newcomer, asked = expectation(night), night.dialogue.newcomer, night.question
        if isinstance(asked, Confirm) and move in asked.moves[1:]:
            continue  # it waits for the same yes
        move = about_the_newcomer(move, newcomer) if newcomer else move
        rest = replace(command, moves=(move, *command.moves[at + 1 :]), correction=False)
        refused = inbox.refusal(night, rest, expected)
        out_of_turn = expected.turn.player not in speakers and not isinstance(move.intent, Request)
        cut_short |= bool((asked and not asked.holds_play) or refused or out_of_turn)
        if not refused and (is_care(move) or is_an_aside(move) or not cut_short):
            night, more = _carry_out(night, rest, agreed=agreed)
            events = events + more
        elif refused and night.awaits_care and Say.NOT_UNTIL_ANSWERED() not in events:
            events = [*events, Say.NOT_UNTIL_ANSWERED()]
        else:
            left_out = True
    # A run of cards that ends early has been answered by the game.
    has_a_request = any(isinstance(move.intent, Request) for move in command.moves)
    if left_out and (has_a_request or asked_of.sharers):
        events = [*events, Say.REST_NOT_DONE()]
    return night, events


def _carry_out(night: Night, command: Command, *, agreed: bool) -> Step:
    """Carry out the command's first move, or ask for the yes that it needs."""
    move = command.move
    # A yes to a run of cards says what was called, not that an impossible card is meant.
    agreed &= isinstance(move.intent, Request) or not command.moves[1:]
    if not agreed and needs_a_yes(night, command):
        # The requests that follow it are asked about too, so that none is lost.
        rest = (m for m in command.moves[1:] if isinstance(m.intent, Request) and not is_care(m))
        return night.opening(Confirm((move, *rest), command.correction)), []
    if turns.corrects(night, command):
        return turns.correct(night, command)
    if move is Unlisted.HAIL and not night.asleep:
        return night, [Say.LISTENING()]
    return phase_of(night).answer(night, command) or handle(night, move)
