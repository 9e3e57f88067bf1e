"""Take the moves of one breath: ask about them first where that is needed, or carry them out."""

from dataclasses import replace

from engine.commands import Certainty, Command, Failure
from engine.events import Event
from engine.game import Style
from engine.intents import Answer, Request, Unlisted
from engine.moves import AboutSeveral, Move, Name, Pick, Trait
from engine.night import exchanges, inbox, turns
from engine.night.consent import needs_a_yes
from engine.night.dialogue import Confirm, WhichOne
from engine.night.exchanges.handler import Act
from engine.night.expect import Expectation, expectation
from engine.night.help import what_can_i_say
from engine.night.phases import phase_of
from engine.night.requests import handle, names
from engine.night.state import Night, Step
from engine.players import Player
from engine.topics import Say


def take(night: Night, command: Command, *, agreed: bool = False) -> Step:
    """`agreed` is for moves that the table has just said yes to."""
    expected = expectation(night)
    if not expected.allows(command.moves) or _picks_too_many(command, expected):
        return refuse(night, Failure.WHICH_ONE)
    moves = command.moves if expected.turn.style is Style.RUN else dict.fromkeys(command.moves)
    # Care comes last, so that "no alcohol for me, I'm Ben" finds Ben seated.
    command = replace(command, moves=tuple(sorted(moves, key=_is_care)))
    if failure := inbox.refusal(night, command, expected):
        return refuse(night, failure)
    asked = night.question
    repeats = isinstance(asked, Confirm) and asked.moves == command.moves
    if command.certainty is Certainty.UNSURE and not repeats:
        return _ask_back(night, command, expected)
    # A yes to a run of cards says what was called, not that an impossible card is meant.
    agreed &= len(command.moves) == 1 or isinstance(command.move.intent, Request)
    night, events = _take_first(night, command, expected, agreed=agreed)
    if repeats:
        return night, events  # the question has dealt with all of them
    return _take_the_rest(night, command, expected.turn.player, events, agreed=agreed)


def refuse(night: Night, failure: Failure) -> Step:
    turn = expectation(night).turn
    match failure:
        case Failure.WHICH_ONE:
            night, events = exchanges.lapse(night)
            return night.opening(WhichOne(turn.player)), events
        case Failure.NOT_CAUGHT if Answer.NAME in turn.intents:
            return names.missed(night)
        case Failure.NOT_CAUGHT:
            return night, [Say.NOT_CAUGHT()]
    return night, [Say.NOT_UNTIL_ANSWERED() if night.awaits_care else Say.NOT_NOW()]


def _is_care(move: Move) -> bool:
    return Trait.CARE in move.intent.traits


def _picks_too_many(command: Command, expected: Expectation) -> bool:
    several = any(isinstance(move, Pick) and len(move.players) > 1 for move in command.moves)
    return several and not expected.takes_several_names


def _ask_back(night: Night, command: Command, expected: Expectation) -> Step:
    traits = [move.intent.traits for move in command.moves]
    if Trait.NEVER_ASKED_BACK in traits[0]:
        return night, [Say.SAY_AGAIN()]
    # A second unsure try takes the place of the first.
    earlier, events = night.question, list[Event]()
    if isinstance(earlier, Confirm) and earlier.unsure and not earlier.holds_play:
        if isinstance(earlier.moves[0], Name) and isinstance(command.move, Name):
            night = names.with_another_miss(night.closing(earlier))
            if names.has_missed_too_often(night):
                return names.offer_a_nickname(night), [Say.MY_FAULT()]
        else:
            night, events = exchanges.give_up(night, earlier)
    spares = any(each & (Trait.CARE | Trait.URGENT) for each in traits)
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
    return night, lapsed + events


def _take_the_rest(
    night: Night, command: Command, speaker: Player | None, events: list[Event], *, agreed: bool
) -> Step:
    """Move after move, for as long as it stays the speaker's turn. An opt-out is never dropped."""
    cut_short = False
    for move in command.moves[1:]:
        expected, newcomer = expectation(night), night.dialogue.newcomer
        if newcomer and _is_care(move) and isinstance(move, AboutSeveral) and not move.players:
            move = move.about([newcomer])
        one = replace(command, moves=(move,), correction=False)
        refused = inbox.refusal(night, one, expected)
        asking = night.question and not night.question.holds_play
        out_of_turn = expected.turn.player != speaker and not isinstance(move.intent, Request)
        cut_short |= bool(asking or refused or out_of_turn)
        if not refused and (_is_care(move) or not cut_short):
            night, more = _carry_out(night, one, agreed=agreed)
            events = events + more
    return night, events


def _carry_out(night: Night, command: Command, *, agreed: bool) -> Step:
    """Carry out the command's first move, or ask for the yes that it needs."""
    move = command.move
    if not agreed and needs_a_yes(night, command):
        # "Ben and I are leaving" is two moves, and one question.
        together = Trait.SEVERAL in move.intent.traits
        moves = (m for m in command.moves if m is move or (together and m.intent is move.intent))
        return night.opening(Confirm(tuple(dict.fromkeys(moves)), command.correction)), []
    if turns.corrects(night, command):
        return turns.correct(night, command)
    if move is Unlisted.HAIL and not night.asleep:
        return night, [Say.LISTENING()]
    return phase_of(night).answer(night, command) or handle(night, move)
