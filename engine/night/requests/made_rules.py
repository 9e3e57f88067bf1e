"""Making up a rule, dropping one, and hearing them all. Each lasts until its game ends."""

from dataclasses import replace

from engine.intents import Request
from engine.made_rules import MOST_MADE_RULES, MadeRule, recited, rules_called, words_not_in
from engine.moves import DropRule, MakeRule, Move
from engine.night.dialogue import Offer, WhatRule
from engine.night.requests.house_rules import changed_rules
from engine.night.requests.registry import handles
from engine.night.state import Night, Step
from engine.night.turns import history_with_now
from engine.players import name_key
from engine.topics import Say

MOST_TRIES = 2  # at hearing a rule's words
_SMALL_WORD_LETTERS = 3  # "the" and "los" tell no two rules apart


def _made(night: Night) -> tuple[MadeRule, ...]:
    return night.game.made_rules if night.game and night.game_turn else ()


def _with(night: Night, rules: tuple[MadeRule, ...]) -> Night:
    """It takes nobody's turn, and can be undone."""
    deal = night.deal
    assert deal
    game = replace(deal.game, made_rules=rules)
    return night.dealing(replace(deal, game=game, history=history_with_now(night), last=None))


@handles(Request.MAKE_RULE)
def make_rule(night: Night, move: MakeRule) -> Step:
    """The words go to the newest rule, if that still has none."""
    if not night.game_turn:
        return night, [Say.NO_GAME()]
    made = _made(night)
    unworded = made[-1] if made and made[-1].words is None else None
    others, maker = (made[:-1], unworded.maker) if unworded else (made, None)
    if len(others) >= MOST_MADE_RULES:
        return night, [Say.TOO_MANY_RULES()]
    if not move.words:
        return night.opening(WhatRule(maker)), []
    others = tuple(rule for rule in others if name_key(rule.words or "") != name_key(move.words))
    return _with(night, (*others, MadeRule(move.words, maker))), [Say.RULE_MADE(move.words)]


def misheard(night: Night) -> Step:
    """The table has said no to the words that were read back. Ask again, but not for ever."""
    asked = night.dialogue.newest(WhatRule)
    if not asked:
        return night, [Say.OKAY()]
    if asked.tries + 1 < MOST_TRIES:
        return night.closing(asked).opening(WhatRule(asked.player, asked.tries + 1)), []
    return left_unworded(night.closing(asked), asked)


def left_unworded(night: Night, asked: WhatRule) -> Step:
    return night, [Say.CALL_IT_THEIRS(asked.player) if asked.player else Say.OKAY()]


@handles(Request.DROP_RULE)
def drop_rule(night: Night, move: DropRule) -> Step:
    """With no words to go by, the newest."""
    if not (made := _made(night)):
        return night, [Say.NO_MADE_RULES()]
    if move.all:
        return _with(night, ()), [Say.RULES_DROPPED(tuple(rule.called for rule in made))]
    meant = rules_called(move.words, made, night.table.roster) if move.words else [made[-1]]
    if len(meant) != 1:
        why = Say.SEVERAL_RULES_FIT if meant else Say.NO_RULE_FITS
        return night, [why(tuple(rule.called for rule in meant or made))]
    (rule,) = meant
    strays = words_not_in(rule, move.words or "", night.table.roster)
    if rule.words and any(len(word) > _SMALL_WORD_LETTERS for word in strays):
        return night.opening(Offer(DropRule(rule.words))), []  # "last names" for "first names"
    at = made.index(rule) if move.words else len(made) - 1
    return _with(night, made[:at] + made[at + 1 :]), [Say.RULES_DROPPED((rule.called,))]


@handles(Request.LIST_RULES)
def list_rules(night: Night, move: Move) -> Step:
    """Those that were made up, and then all that the table has changed."""
    return night, [recited(_made(night)), *changed_rules(night)]
