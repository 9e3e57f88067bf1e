"""Game moves, and taking them back: undo, "I said lower", and heckles."""

from dataclasses import replace

from engine.commands import Certainty, Command
from engine.events import Event, Outcome
from engine.game import Style, plus
from engine.intents import Request
from engine.moves import Give, Pick, Trait
from engine.news import News
from engine.night.dialogue import Offer, WhichOne
from engine.night.prompting import with_its_prompt
from engine.night.serving import release
from engine.night.state import Checkpoint, Deal, LastMove, Night, Step
from engine.players import Player
from engine.topics import Say

UNDO_DEPTH = 60
HECKLE_SECONDS = 0.4  # nobody can answer the next question this soon after the last call
PILE_UP_COUNT, PILE_UP_SECONDS = 3, 600


def make_move(night: Night, command: Command) -> Step:
    deal, turn, move = night.deal, night.game_turn, command.move
    assert deal
    assert turn
    if refusal := deal.game.refusal(turn, move):
        return night, [refusal.said_to(turn.player)]
    game, events = deal.game.play_at(move, command.at)
    night, game, prompted = with_its_prompt(night, game)
    events = [*(_to_the_mover(event, turn.player) for event in events), *prompted]
    if turn.style is Style.CALL:
        events.insert(0, Say.HEARD(move).said_to(turn.player))
    last = LastMove(move, command.until, command.certainty)
    return _noticing(night.dealing(Deal(game, history_with_now(night), last)), events)


def _to_the_mover(event: Event, mover: Player | None) -> Event:
    """What a game says of a move is in the mover's language, unless it names somebody."""
    return event.said_to(mover) if isinstance(event, News) and not event.addressed else event


def objection(night: Night, command: Command) -> News | None:
    """The question to put before a game's move is played: it seems impossible, or is disputed."""
    deal, turn, move = night.deal, night.game_turn, command.move
    if not deal or night.stands_still:
        return None
    if not corrects(night, command):
        in_turn = turn and not night.timer and move.intent in (*turn.intents, *turn.also)
        return deal.game.doubt(move) if in_turn else None
    if not deal.last or move == deal.last.move or _is_for_the_call(night, command):
        return None
    if command.correction and deal.last.certainty is Certainty.CLEAR:
        return Say.ASK_TABLE(move)
    return deal.history[-1].game.doubt(move)


def _noticing(night: Night, events: list[Event]) -> Step:
    assert night.game
    right_calls = night.ledger.right_calls
    for event in events:
        if isinstance(event, Outcome) and event.won and event.is_a_call:
            right_calls = plus(right_calls, event.player)
    streaks, events = night.ledger.streaks.after(events, night.game.standings())
    ledger = replace(night.ledger, streaks=streaks, right_calls=right_calls)
    return release(replace(night, ledger=ledger), events)


def history_with_now(night: Night) -> tuple[Checkpoint, ...]:
    assert night.deal
    return (*night.deal.history[1 - UNDO_DEPTH :], Checkpoint(night.deal.game, night.ledger))


def undone_together(night: Night, *, since: Night) -> Night:
    """Let one undo take back the whole of an answer, whose first part had been played `since`."""
    assert night.deal
    assert since.deal
    earlier = since.deal.history
    history = (it if it in earlier else replace(it, mid_answer=True) for it in night.deal.history)
    return night.dealing(replace(night.deal, history=tuple(history)))


def skip_turn(night: Night) -> Step | None:
    """Pass over whoever is up, if the game can. Undo gives the turn back."""
    player, skipped = (night.game.next_to_skip(), night.game.skip()) if night.game else (None, None)
    if not night.game_turn or not player or not skipped:
        return None
    game, events = skipped
    return release(
        night.dealing(Deal(game, history_with_now(night))), [Say.SKIPPED(player), *events]
    )


def skip_as_asked(night: Night) -> Step | None:
    """A turn has come that the table asked earlier to have skipped."""
    deal, skipping = night.deal, night.table.skipping
    player = deal.game.next_to_skip() if deal and skipping and night.game_turn else None
    if not deal or not player or player not in skipping or not (skipped := deal.game.skip()):
        return None
    game, events = skipped
    table = replace(night.table, skipping=tuple(p for p in skipping if p != player))
    night = replace(night, table=table).dealing(replace(deal, game=game))
    return release(night, [Say.SKIPPED(player), *events])


def time_out(night: Night) -> Step:
    """A game's wait has run out. Nobody moved, so undo goes back past it."""
    assert night.deal
    game, events = night.deal.game.time_out(night.now)
    return _noticing(night.dealing(replace(night.deal, game=game)), events)


def undo(night: Night) -> Step:
    if not night.deal or not night.deal.history:
        return night, [Say.NOTHING_TO_UNDO()]
    if night.deal.history[-1].mid_answer and night.deal.history[1:]:
        return undo(_taken_back(night))
    return _note_correction(_taken_back(night), [Say.UNDONE()])


def corrects(night: Night, command: Command) -> bool:
    now = night.game_turn if Trait.TAKES_BACK in command.move.intent.traits else None
    if now and command.move.intent in (*now.intents, *now.also):
        return False
    meant = command.correction or Trait.TAKES_BACK in command.move.intent.traits
    before = night.deal.last_turn if meant and night.deal else None
    if not before:
        return False
    return command.move.intent in (*before.intents, *before.also) or _is_for_the_call(
        night, command
    )


def _is_for_the_call(night: Night, command: Command) -> bool:
    """With real cards the last move named the card, and the call was the one before."""
    deal = night.deal
    call = deal.history[-2].game.awaits if deal and len(deal.history) > 1 else None
    if not deal or not deal.last or not call or call.style is not Style.CALL:
        return False
    return command.move.intent in call.intents and deal.last.move.intent in call.then


def correct(night: Night, command: Command) -> Step:
    """Replay the last move as it was meant. The deck is put back, so the card is the same."""
    assert night.deal
    last, last_turn, game = night.deal.last, night.deal.last_turn, night.deal.history[-1].game
    assert last
    assert last_turn
    if _is_for_the_call(night, command):
        night, called = make_move(_taken_back(_taken_back(night)), command)
        night, turned = make_move(night, replace(command, moves=(last.move,)))
        return _note_correction(night, [Say.SORRY(), *called, *turned])
    if isinstance(last.move, Give) and isinstance(command.move, Pick):  # the same sips, to others
        sips, players = last.move.sips * len(last.move.players), command.move.players
        command = replace(command, moves=(Give(players, max(sips // len(players), 1)),))
    if command.move == last.move:
        return night, [Say.HEARD_THAT(command.move)]
    if refusal := game.refusal(last_turn, command.move):
        return night, [refusal]
    if not command.correction:
        return make_move(_taken_back(night), command)  # nothing was misheard
    before = _taken_back(night)
    night, events = make_move(before, replace(command, until=None, certainty=Certainty.CLEAR))
    return _note_correction(night, [Say.SORRY().said_to(last_turn.player), *events])


def is_heckle(night: Night, command: Command) -> bool:
    """Did this call come on the heels of the last, too soon to be the next player's?"""
    deal = night.deal
    if (
        command.correction
        or command.until is None
        or night.stands_still
        or not deal
        or not deal.last
    ):
        return False
    on_its_heels = deal.last.until is not None and command.at < deal.last.until + HECKLE_SECONDS
    turn = deal.last_turn if on_its_heels else None
    return bool(turn and turn.style is Style.CALL and command.move.intent in turn.intents)


def heckled(night: Night, command: Command) -> Step | None:
    """Take the call back and ask. None if this only echoed it, or was too faint to count."""
    assert night.deal
    assert night.deal.last
    if night.deal.last.move == command.move or command.certainty is Certainty.UNSURE:
        return None
    night = _taken_back(night)
    return night.opening(WhichOne(night.game_turn.player if night.game_turn else None)), []


def _taken_back(night: Night) -> Night:
    assert night.deal
    *history, past = night.deal.history
    return replace(night, ledger=past.ledger, timer=None).dealing(Deal(past.game, tuple(history)))


def _note_correction(night: Night, events: list[Event]) -> Step:
    recent = tuple(at for at in night.dialogue.corrections if night.now - at < PILE_UP_SECONDS)
    dialogue = replace(night.dialogue, corrections=(*recent, night.now)[-PILE_UP_COUNT:])
    night = replace(night, dialogue=dialogue)
    offered = night.preferences.strict or Say.LOUD_IN_HERE in dialogue.said_once
    if len(dialogue.corrections) < PILE_UP_COUNT or offered or night.timer or night.question:
        return night, events
    night = night.having_said(Say.LOUD_IN_HERE).opening(Offer(Request.STRICT))
    return night, [*events, Say.LOUD_IN_HERE()]
