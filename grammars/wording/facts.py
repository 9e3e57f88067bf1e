"""Put the facts of some news into words: players by name, moves as phrases, rules as they stand."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from engine.card_rules import words_of
from engine.cards import Card
from engine.moves import Intent, Valued
from engine.news import News
from engine.players import Player, Roster
from engine.prompts import Cue
from engine.topics import Action, Say
from grammars.language import Language
from grammars.meaning import meanings_of
from grammars.wording.cues import filled, framed
from grammars.wording.say_back import say_back
from grammars.wording.slots import fill


@dataclass(frozen=True)
class Context:
    """All that wording needs to know of a night."""

    language: Language
    game: str | None = None
    roster: Roster = field(default_factory=Roster)
    absent: tuple[str, ...] = ()  # other names that may come up
    seat_languages: Mapping[Player, Language] = field(default_factory=dict)
    asked_in: Language | None = None  # that of the request which is being answered

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.roster.names.values(), *self.absent)


def worded(news: News, context: Context) -> str:
    """Its first wording: for a part of a line, or a label on a game's board."""
    line = context.language.wordings(news.topic, context.game).lines[0]
    return fill(line, worded_facts(news, context), context.language)


def worded_facts(news: News, context: Context) -> dict[str, object]:
    """Its own facts, and those that only a language can supply."""
    facts, language = (
        {slot: _fact(fact, context) for slot, fact in news.facts.items()},
        context.language,
    )
    match news.topic:
        case Say.HOW_TO_PLAY:
            facts["rules"] = language.games[str(facts["game"])].rules
        case Say.RULE | Say.RULE_OF_A_GAME:
            facts["answer"] = _answer(facts, language)
        case Say.CUE if isinstance(cue := news.facts["cue"], Cue):
            facts["cue"] = framed(cue, context.roster, language)
        case Say.RULE_IN_A_CUE:
            facts["cue"] = str(facts["cue"]).removesuffix(".")
        case Say.RULE_SET:
            facts["rule"] = _rule(*map(str, facts.values()), language=language)
        case Action.SET_RULE:
            rule = _rule(*map(str, facts.values()), language=language)
            facts["rule"] = rule[:1].lower() + rule[1:].removesuffix(".")
        case topic if "title" in topic.worded:
            facts |= _card(str(facts["game"]), str(facts["choice"]), language)
        case Say.DRINK | Say.DRINK_TIMED | Say.DRINK_GLASS | Say.WATER:
            facts["serving"] = fill(f"{{amount:{facts['unit']}}}", facts, language)
    return facts


def _fact(fact: object, context: Context) -> object:
    if isinstance(fact, tuple | Intent | Valued):
        return tuple(_items(fact, context))
    return next(_items(fact, context))


def _items(fact: object, context: Context) -> Iterator[object]:
    match fact:
        case tuple():
            for item in fact:
                yield from _items(item, context)
        case Intent() | Valued():
            for meaning in meanings_of(fact, context.roster):
                yield say_back(meaning, context.language, context.game)
        case Player():
            yield context.roster.name(fact)
        case News():
            yield worded(fact, context)
        case Cue():
            yield filled(fact, context.roster)
        case Card():
            yield str(fact)
        case _:
            yield fact


def _rule(game: str, name: str, value: str, *, language: Language) -> str:
    values = language.house_rules(game)[name].values
    wording = values.get(value) or values["other"]
    return fill(wording.says, {"value": int(value) if value.isdecimal() else value}, language)


def _card(game: str, choice: str, language: Language) -> dict[str, object]:
    """What a card's rule is called, and how it is played."""
    file, words = language.games[game], words_of(choice)
    title = f'"{words}"' if words else file.card_names[choice][0]
    return {"title": title, "answer": file.questions["own" if words else choice].says}


def _answer(facts: Mapping[str, object], language: Language) -> str:
    """To a question that the game's file does not have, the answer is the rules in short."""
    game, standing = str(facts["game"]), facts["rules"]
    assert isinstance(standing, Mapping)
    question = language.questions(game).get(str(facts["question"]))
    rules = {name: _rule(game, name, value, language=language) for name, value in standing.items()}
    return fill(question.says, rules, language) if question else language.games[game].rules
