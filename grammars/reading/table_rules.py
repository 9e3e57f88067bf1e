"""Read a sentence about the table's own rules, where a template and the model may disagree.

A template knows exactly where a player's words begin and end. But "seven is my lucky number" fits
one too, so the sentence model says whether it was meant.
"""

from dataclasses import replace

from engine.card_rules import RANK_OF_RULE
from engine.intents import Request
from engine.made_rules import LONGEST_WORDS
from engine.night import Expectation
from grammars.language import Language
from grammars.meaning import Meaning
from grammars.reading import own_words
from grammars.reading.padding import padding
from grammars.reading.reading import Chatter, Reading, Understood, meanings_in

_LIKELY, _CLEAR = 0.5, 0.9
_UNBACKED = 0.4  # for a template alone: enough to ask about a typed line, and not about talk


def by_template(text: str, language: Language, expected: Expectation) -> Understood | None:
    cards = own_words.CardWords(language, expected.cards)
    for found in own_words.match(padding(language).stripped(text), language):
        # Asked for a rule, a player who says "no more questions" is not talking about the queen.
        is_a_rule = expected.wants_words and found.form.intent is Request.SET_RULE
        is_live = found.form.intent in expected.intents and not is_a_rule
        if is_live and (moves := own_words.meanings_of_match(found, cards)):
            return Understood(moves)
    return None


def weighed(matched: Understood, own: Reading, *, by_name: bool) -> Reading:
    """What stands, given the model's `own` reading of a sentence that a template has matched.

    Words that were said `by_name`, to the host, are no banter.
    """
    move, its = matched.moves[0], meanings_in(own)
    if not own_words.is_own(move) and move.intent in (Request.SET_RULE, Request.LIST_RULES):
        return replace(matched, in_own_words=True)  # so that, overheard, it is asked back
    if len(str(move.value)) > LONGEST_WORDS and move.intent is Request.SET_RULE and its:
        return _with_any_care(matched, own)  # the model has learnt from no title so long
    is_likely = own.chance >= _LIKELY
    if same := [it for it in its if it.intent is move.intent]:
        # The model may have found more in the words: a second request, or a listed rule.
        is_listed = move.intent is Request.SET_RULE and not own_words.is_own(same[0])
        if is_likely or move.intent is not Request.SET_RULE:
            return own if is_likely and (its[1:] or is_listed) else matched
    if move.intent is Request.SET_RULE:
        if is_likely and not isinstance(own, Chatter):
            return own
        chance = 1 if by_name else _UNBACKED
        return replace(matched, doubtful=True, in_own_words=True, chance=chance)
    return _with_any_care(matched, own)


def as_the_answer(text: str, own: Reading) -> Reading:
    """A line that is typed in answer to "what's the rule?", and that no template has matched."""
    its, said = meanings_in(own), own_words.tidied(text)
    is_a_rule = any(move.intent is Request.MAKE_RULE for move in its)
    if (its and not is_a_rule and own.chance >= _CLEAR) or not said:
        return own
    # "Let me think" is asked back.
    rule = Understood((Meaning(Request.MAKE_RULE, said),), doubtful=not is_a_rule)
    return _with_any_care(rule, own)


def for_an_own_card(
    matched: Understood, text: str, language: Language, expected: Expectation
) -> Understood:
    """Take "five is guys" for the card and not for `five_six`, if the five has its own rule."""
    if matched.moves[0].intent is not Request.SET_RULE or not expected.own_cards:
        return matched
    card = by_template(text, language, expected)
    name = str(card.moves[0].value).partition("=")[0] if card else ""
    is_listed = card and not own_words.is_own(card.moves[0])
    return card if card and is_listed and RANK_OF_RULE.get(name) in expected.own_cards else matched


def _with_any_care(rule: Understood, own: Reading) -> Understood:
    """Words in a rule set nothing off. If they sound like a wish or a cry for help, it is asked."""
    sparing = tuple(move for move in meanings_in(own) if move.intent.spares)
    if not sparing or own.chance < _LIKELY:
        return rule
    return replace(rule, moves=(*sparing, *rule.moves), doubtful=True)
