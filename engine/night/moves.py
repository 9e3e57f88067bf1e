"""Game moves, and taking them back: undo, "I said lower", and heckles."""

from dataclasses import replace

from engine.commands import Certainty, Command
from engine.events import Event
from engine.game import Style, Turn
from engine.intents import Answer, Request, Signal
from engine.night.dialogue import Question, confirming
from engine.night.serving import release
from engine.night.state import Checkpoint, Deal, LastMove, Night, Step
from engine.topics import Say

UNDO_DEPTH = 60
HECKLE_SECONDS = 0.4  # nobody can answer the next question this soon after the last call
PILE_UP_COUNT, PILE_UP_SECONDS = 3, 600


def make_move(night: Night, command: Command) -> Step:
    deal, turn = night.deal, night.game_turn
    assert deal
    assert turn
    if command.intent is Answer.PICK_PLAYER and command.move not in turn.moves:
        return night, [Say.PICK_ANOTHER()]
    if not command.agreed and (doubt := deal.game.doubt(command.move)):
        return night.asking(confirming(command, doubt)), []
    game, events = deal.game.play(command)
    if turn.style is Style.CALL:
        events.insert(0, Say.HEARD(command.move))
    history = (*deal.history[1 - UNDO_DEPTH :], Checkpoint(deal.game, night.ledger))
    last = LastMove(command.move, command.until, command.certainty)
    return release(night.dealing(Deal(game, history, last)), events)


def time_out(night: Night) -> Step:
    """A game's wait has run out. Nobody moved, so undo goes back past it."""
    assert night.deal
    game, events = night.deal.game.play(Command(Signal.TIMEOUT, at=night.now))
    return release(night.dealing(replace(night.deal, game=game)), events)


def undo(night: Night) -> Step:
    if not night.deal or not night.deal.history:
        return night, [Say.NOTHING_TO_UNDO()]
    return _note_correction(_taken_back(night), [Say.UNDONE()])


def corrects(night: Night, command: Command) -> bool:
    before = night.deal.last_turn if command.correction and night.deal else None
    return bool(before and command.intent in before.intents)


def correct(night: Night, command: Command) -> Step:
    """Replay the last move as it was meant. The deck is put back, so the card is the same."""
    assert night.deal
    last = night.deal.last
    assert last
    if command.move == last.move:
        return night, [Say.HEARD_THAT(command.move)]
    if last.certainty is Certainty.CLEAR and not command.agreed:
        question = confirming(command, Say.ASK_TABLE(command.move), Command(Signal.STANDS))
        return night.asking(replace(question, about=None)), []
    before = _taken_back(night)
    night, events = make_move(before, replace(command, until=None, certainty=Certainty.CLEAR))
    return _note_correction(night, [Say.SORRY(), *events])


def is_heckle(night: Night, command: Command) -> bool:
    """Did this call come on the heels of the last, too soon to be the next player's?"""
    deal = night.deal
    if command.correction or command.until is None or not deal or not deal.last:
        return False
    on_its_heels = deal.last.until is not None and command.at < deal.last.until + HECKLE_SECONDS
    turn = deal.last_turn if on_its_heels else None
    return bool(turn and turn.style is Style.CALL and command.intent in turn.intents)


def heckled(night: Night, command: Command) -> Step | None:
    """Take the call back and ask. None if this only echoed it, or was too faint to count."""
    assert night.deal
    assert night.deal.last
    if night.deal.last.move == command.move or command.certainty is Certainty.UNSURE:
        return None
    night = _taken_back(night)
    return which_one(night, night.game_turn)


def which_one(night: Night, turn: Turn | None) -> Step:
    player = turn.player if turn else None
    return night.asking(Question(Say.WHICH_IS_IT(player) if player else Say.WHICH_ONE())), []


def _taken_back(night: Night) -> Night:
    assert night.deal
    *history, past = night.deal.history
    return replace(night, ledger=past.ledger, timer=None).dealing(Deal(past.game, tuple(history)))


def _note_correction(night: Night, events: list[Event]) -> Step:
    recent = tuple(at for at in night.dialogue.corrections if night.now - at < PILE_UP_SECONDS)
    dialogue = replace(night.dialogue, corrections=(*recent, night.now)[-PILE_UP_COUNT:])
    night = replace(night, dialogue=dialogue)
    offered = night.preferences.strict or Say.OFFER_STRICT in dialogue.said_once
    if len(dialogue.corrections) < PILE_UP_COUNT or offered or night.timer or dialogue.question:
        return night, events
    offer = confirming(Command(Request.STRICT), Say.OFFER_STRICT())
    return night.having_said(Say.OFFER_STRICT).asking(offer), events
