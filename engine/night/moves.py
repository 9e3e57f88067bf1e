"""Game moves, and taking them back: undo, "I said lower", and heckles."""

from dataclasses import replace

from engine.commands import Certainty, Command
from engine.events import Event, news
from engine.game import Style, Turn
from engine.night.serving import release
from engine.night.state import LastMove, Night, Question, Step, check

UNDO_DEPTH = 60
HECKLE_SECONDS = 0.4  # nobody can answer the next question this soon after the last call
PILE_UP_COUNT, PILE_UP_SECONDS = 3, 600


def make_move(night: Night, command: Command) -> Step:
    game, turn = night.game, night.game_turn
    assert game
    assert turn
    if command.intent == "pick_player" and command.move not in turn.moves:
        return night, [news("pick_another")]
    if not command.agreed and (doubt := game.doubt(command.move)):
        return night.asking(check(command, doubt)), []
    game, events = game.play(command)
    if turn.style is Style.CALL:
        events.insert(0, news("heard", intent=command.intent, value=command.value))
    night = replace(
        night,
        history=(*night.history[1 - UNDO_DEPTH :], night.standing),
        standing=replace(night.standing, game=game),
        last=LastMove(command.move, command.until, command.certainty),
        owed=(),
    )
    return release(night, events)


def time_out(night: Night) -> Step:
    """A game's wait has run out. Nobody moved, so undo goes back past it."""
    assert night.game
    game, events = night.game.play(Command("timeout", at=night.now))
    return release(replace(night, standing=replace(night.standing, game=game)), events)


def undo(night: Night, command: Command) -> Step:
    if not night.history:
        return night, [news("nothing_to_undo")]
    return _note_correction(_taken_back(night), [news("undone")])


def last_turn(night: Night) -> Turn | None:
    """The turn that the last move answered, for as long as that move can be corrected."""
    game = night.history[-1].game if night.last else None
    return game.turn() if game else None


def correct(night: Night, command: Command) -> Step:
    """Replay the last move as it was meant. The deck is put back, so the card is the same."""
    turn, last = last_turn(night), night.last
    assert turn
    assert last
    if command.move == last.move:
        return night, [news("heard_that", intent=command.intent, value=command.value)]
    if last.certainty is Certainty.CLEAR and not command.agreed:
        ask = news("ask_table", intent=command.intent, value=command.value)
        return night.asking(replace(check(command, ask, Command("stands")), about=None)), []
    before = _taken_back(night)
    night, events = make_move(before, replace(command, until=None, certainty=Certainty.CLEAR))
    return _note_correction(night, [news("sorry"), *events])


def is_heckle(night: Night, command: Command) -> bool:
    """Did this call come on the heels of the last, too soon to be the next player's?"""
    turn, last = last_turn(night), night.last
    if not turn or not last or last.until is None or command.until is None:
        return False
    on_its_heels = command.at < last.until + HECKLE_SECONDS
    return on_its_heels and turn.style is Style.CALL and command.intent in turn.intents


def heckled(night: Night) -> Step:
    night = _taken_back(night)
    return which_one(night, night.game_turn)


def which_one(night: Night, turn: Turn | None) -> Step:
    player = turn.player if turn else None
    ask = news("which_is_it", player=player) if player else news("which_one")
    return night.asking(Question(ask)), []


def _taken_back(night: Night) -> Night:
    return replace(
        night,
        standing=night.history[-1],
        history=night.history[:-1],
        last=None,
        owed=(),
        timer=None,
        after_timer=(),
    )


def _note_correction(night: Night, events: list[Event]) -> Step:
    recent = tuple(at for at in night.corrections if night.now - at < PILE_UP_SECONDS)
    night = replace(night, corrections=(*recent, night.now)[-PILE_UP_COUNT:])
    offered = night.manner.strict or "offer_strict" in night.said_once
    if len(night.corrections) < PILE_UP_COUNT or offered or night.timer or night.question:
        return night, events
    offer = check(Command("strict"), news("offer_strict"))
    return night.having_said("offer_strict").asking(offer), events
