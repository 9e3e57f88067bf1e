"""The model's labels: each intent, its variants, and a few that are no move."""

from engine.intents import Answer, Call, Request
from engine.moves import Intent, Trait, Value

CORRECTION = "correction"
NOTHING = "nothing"  # it is denied, or taken back
LATER = "later"
OTHER = "other"  # a request that the host does not know
EXCEPT_ME = "except_me"
NO_MOVES = (CORRECTION, NOTHING, LATER, OTHER, EXCEPT_ME)
# These are about a card's rank, and about the words for its rule.
GIVES_A_CARD, SWITCHES_A_CARD_OFF = f"{Request.SET_RULE} card", f"{Request.SET_RULE} card_off"
RESTORES_A_CARD = f"{Request.SET_RULE} card_usual"
CARD_LABELS = (GIVES_A_CARD, SWITCHES_A_CARD_OFF, RESTORES_A_CARD)
DOES_NOT_SPEAK = f"{Request.SPEAKS} not"  # the language that is named is the one to leave
SITS_LAST = f"{Request.MOVE_SEAT} last"  # which is after whoever is last now

# Pairs that cannot both be meant of one player, or with one value.
RIVALS = (
    {Request.LOUDER, Request.QUIETER},
    {Request.SLOWER, Request.FASTER},
    {Request.STRICT, Request.RELAX},
    {Request.GO_EASY, Request.FULL_POURS},
    {Request.REAL_CARDS, Request.VIRTUAL_CARDS},
    {Request.LENGTHEN_TIMER, Request.SHORTEN_TIMER},
    {Request.SET_TIMER, Request.LENGTHEN_TIMER},
    {Request.SET_TIMER, Request.SHORTEN_TIMER},
    {Request.AGAIN, Request.PLAY_GAME},
    {Request.UNDER_AGE, Request.OF_AGE},
    {Request.NO_ALCOHOL, Request.DRINKS_AGAIN},
    {Request.ADD_PLAYER, Request.REMOVE_PLAYER},
    {Request.ADD_PLAYER, Request.SIT_OUT},
    {Request.SAVE_RULES, Request.FORGET_RULES},
)

# Pairs that are two readings of the same words, whatever their values.
ALTERNATIVES = (
    {Request.LANGUAGE, Request.SPEAKS},
    {Request.SCORE, Request.STANDINGS},
    {Request.HOW_TO_PLAY, Request.LIST_RULES},
    {Request.DROP_RULE, Request.FORGET_RULES},
    {Request.DROP_RULE, Request.MAKE_RULE},
    {Request.MAKE_RULE, Call.PENALTY},
    {Request.HOW_TO_PLAY, Request.SET_RULE},
)

_SPECIAL: dict[Intent, tuple[Value, ...]] = {
    Request.SET_LIMIT: (Value.PLAYER, Value.NAME, Value.NUMBER),
    Request.RENAME: (Value.PLAYER, Value.NAME),
    Request.ADD_PLAYER: (Value.NAME, Value.PLAYER),
    Answer.NAME: (Value.NAME, Value.PLAYER),
    Request.SET_RULE: (Value.NUMBER,),
    Request.SPEAKS: (Value.PLAYER, Value.LANGUAGE),
    Call.GIVE_SIPS: (Value.PLAYER, Value.NUMBER),
    Call.CARD: (Value.RANK, Value.SUIT),
}


def values_of(intent: Intent) -> tuple[Value, ...]:
    """The kinds of token that a move of this intent may be about."""
    if intent in _SPECIAL:
        return _SPECIAL[intent]
    if intent.takes is Value.PLAYER and Trait.CARE in intent.traits:
        return (Value.PLAYER, Value.NAME)  # care may be for somebody who has no seat
    return () if intent.takes in (Value.NOTHING, Value.WORD) else (intent.takes,)
