"""Undo a change to a card's rule, a seat or a seat's language, which is no move of the game."""

from dataclasses import replace

from engine.card_rules import RANK_OF_RULE
from engine.commands import Command
from engine.events import Event
from engine.intents import Request
from engine.moves import Move, MoveSeat, SetRule, Speaks
from engine.night.dialogue import JustChanged
from engine.night.exchanges.handler import AfterthoughtHandler, Reply, is_an_aside
from engine.night.requests.house_rules import put_the_cards_back
from engine.night.requests.seats import reseat
from engine.night.state import Night
from engine.topics import Say


class ChangingBack(AfterthoughtHandler[JustChanged]):
    listens_for = (Request.UNDO,)

    def answer(self, night: Night, done: JustChanged, command: Command) -> Reply:
        before = night
        night, cards = put_the_cards_back(night, done.rules)
        night, seats = (night, []) if done.seats == night.seats else reseat(night, done.seats)
        night = replace(night, table=replace(night.table, languages=done.languages))
        speakers = tuple(
            it for it in night.seats if night.language_of(it) != before.language_of(it)
        )
        languages: list[Event] = [Say.SPEAKS((player,)) for player in speakers]
        return night, [Say.UNDONE(), *cards, *seats, *languages]

    def outlasts(self, night: Night, move: Move) -> bool:
        return is_an_aside(move)


def noting_changes(before: Night, after: Night, command: Command) -> Night:
    """Undo is for a breath's changes if it did nothing else, and until something else is done."""
    if not (moves := [move for move in command.moves if not is_an_aside(move)]):
        return after
    after, as_it_was = after.closing(before.dialogue.newest(JustChanged)), _as_it_is(before)
    if all(map(_is_a_change, moves)) and _as_it_is(after) != as_it_was:
        return after.closing(after.dialogue.newest(JustChanged)).opening(as_it_was)
    return after


def _is_a_change(move: Move) -> bool:
    is_for_a_card = isinstance(move, SetRule) and move.rule in RANK_OF_RULE
    return is_for_a_card or isinstance(move, MoveSeat | Speaks)


def _as_it_is(night: Night) -> JustChanged:
    return JustChanged(night.house.rules, night.seats, night.table.languages)
