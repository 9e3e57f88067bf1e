"""Vary rows as a table would: other players, two in one breath, padding, slips and any values."""

import random
import re
from dataclasses import dataclass, replace
from functools import cache

import cattrs
import yaml

from engine.intents import Answer, Call, Request
from engine.moves import Intent, Value
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.reading.model.labels import LATER, NOTHING
from grammars.text import WORD, expand
from training.reader.rows import (
    FOLDER,
    NEWCOMERS,
    OWN_WORDS,
    PLACEHOLDER,
    REST,
    SEATED,
    SPEAKER,
    Part,
    Row,
    read_rows,
)

PLAYERS = ("Ana", "Ben", "Cy", "Dev")


@dataclass(frozen=True)
class Shares:
    """Of the examples that are varied in each way."""

    recast: float = 0.3  # of those that can be
    second_thought: float = 0.08
    denied: float = 0.35
    wrapped: float = 0.15
    padded: float = 0.12  # at each end
    unpunctuated: float = 0.35
    full_stop: float = 0.3
    capital: float = 0.4
    lower_case: float = 0.2
    misspelt: float = 0.15
    spelt_by_ear: float = 0.12
    word_name: float = 0.25  # a player's name is an everyday word
    clash: float = 0.5  # of those that hold such a name as a word: it is a player's too
    stranger: float = 0.05  # nobody whom it names has a seat
    nonsense: float = 0.04
    made_up_name: float = 0.35
    any_words: float = 0.3  # of a player's own: a scrap of some other row, so that none is strange


@dataclass(frozen=True)
class Variations:
    joiners: list[str]
    before: list[str]
    after: list[str]
    by_ear: dict[str, str]
    word_names: list[str]
    for_a_name: dict[str, str]
    for_the_only_name: dict[str, str]
    after_a_request: dict[str, str]
    second_thought: str
    taken_back: list[str]
    put_off: list[str]
    right_now: list[str]
    negative: str
    denials: dict[str, str]
    short_denials: list[str]


@dataclass(frozen=True)
class Filled:
    """A row's sentence with its placeholders filled, and where each filling lies."""

    text: str
    players: tuple[str, ...]
    spans: tuple[tuple[str, int, int], ...]


SHARES = Shares()
_OF_ONE_PLAYER = (Request.RENAME, Request.STARTS, Request.ADD_PLAYER, Answer.NAME, Call.GIVE_SIPS)
_CORRECTED = ("rank", "suit", "game", "number", "duration")
# A wish to drink less is left out: it holds at once, however it is hedged.
_CAN_WAIT = {
    *(Request.ADD_PLAYER, Request.REMOVE_PLAYER, Request.SIT_OUT, Request.SKIP, Request.RENAME),
    *(Request.PAUSE, Request.QUIT, Request.PLAY_GAME, Request.SET_RULE),
    *(Request.SET_TIMER, Request.LENGTHEN_TIMER, Request.SHORTEN_TIMER, Request.STOP),
    *(Request.GO_EASY, Request.FULL_POURS, Request.DRINKS_AGAIN, Request.GIVE_DARE),
    *(Request.LOUDER, Request.QUIETER, Request.SLOWER, Request.FASTER, Request.LANGUAGE),
    *(Request.MOVE_SEAT, Request.SPEAKS, Request.DROP_RULE, Request.FORGET_RULES),
}
_CALLS = (Call.HIGHER, Call.LOWER, Call.RANK, Call.DRAW)
# What each means once it is denied.
_DENIED: dict[Intent | None, str] = {
    **dict.fromkeys((*_CAN_WAIT - {Request.ADD_PLAYER, Request.SPEAKS}, *_CALLS), NOTHING),
    **dict.fromkeys((Request.UNDO, Request.STARTS, Request.SET_LIMIT, Request.FEEL_SICK), NOTHING),
    Request.FULL_POURS: Request.GO_EASY,
    Request.DRINKS_AGAIN: Request.NO_ALCOHOL,
}
_SEVERAL_MAY_LOSE = ("kings-loser", "kings-never", "kings-cue")


@cache
def variations(code: str) -> Variations:
    text = (FOLDER / code / "variations.yaml").read_text("utf-8-sig")
    return cattrs.structure(yaml.safe_load(text), Variations)


@cache
def _own_words(code: str) -> dict[str, list[str]]:
    return dict(yaml.safe_load((FOLDER / code / "own-words.yaml").read_text("utf-8-sig")))


@cache
def _remarks(code: str) -> list[str]:
    banter = (row.sentence for row in read_rows() if row.language == code and not row.parts)
    return [sentence for sentence in banter if not {*sentence} & {*"{([|"}]


class Varier:
    def __init__(self, seed: int, everyday: frozenset[str] = frozenset()) -> None:
        self.dice = random.Random(seed)
        self._any_words = sorted(word.title() for word in everyday if 3 <= len(word) <= 6)

    def sometimes(self, share: float) -> bool:
        return self.dice.random() < share

    def phrased(self, row: Row) -> Row:
        """With one of each of its choices."""
        has_choices = any(sign in row.sentence for sign in "([|")
        return replace(row, sentence=self.dice.choice(expand(row.sentence))) if has_choices else row

    def recast(self, row: Row) -> Row:
        """Perhaps about other players: "{A} and {B}", "everyone but {A}" or "{A}, not {B}"."""
        parts, named = _explicit(row), PLACEHOLDER.findall(row.sentence)
        subjects = [
            (at, part.about[0])
            for at, part in enumerate(parts)
            if part.about and len(part.about) == 1 and _takes_several(part, row)
            if part.about[0] in SEATED and named.count(part.about[0]) == 1
            if sum(part.about[0] in (other.about or ()) for other in parts) == 1
        ]
        free = [letter for letter in SEATED if letter not in named]
        of_the_rest = any(REST in (part.about or ()) for part in parts)
        if not subjects or len(free) < 2 or of_the_rest or not self.sometimes(SHARES.recast):
            return row
        (at, letter), ways = self.dice.choice(subjects), variations(row.language)
        alone = len(free) == len(SEATED) - 1 and len(parts) == 1
        kind = self.dice.choice(
            [ways.for_a_name] * 3 + [ways.for_the_only_name, *[ways.after_a_request] * 2] * alone
        )
        way, whom = self.dice.choice(list(kind.items()))
        letters = dict(zip(SEATED, (letter, *free), strict=False))
        words = _relettered(self.dice.choice(expand(way)), letters)
        if kind is ways.after_a_request:
            sentence = row.sentence.rstrip(".!") + words
        else:
            sentence = row.sentence.replace(f"{{{letter}}}", words)
        parts[at] = replace(parts[at], about=tuple(letters.get(it, it) for it in whom.split("+")))
        return replace(row, sentence=sentence, parts=tuple(parts))

    def reconsidered(self, row: Row) -> Row:
        """Perhaps with another value said first, or with its request taken back or put off."""
        ways = variations(row.language)
        values = [it for it in PLACEHOLDER.findall(row.sentence) if it in _CORRECTED]
        intents = [CATALOGUE.intents.get(part.intent) for part in row.parts]
        if len(intents) != 1 or not (intent := intents[0]) or "2}" in row.sentence:
            return row
        if len(values) == 1 and self.sometimes(SHARES.second_thought):
            value, between = values[0], self.dice.choice(expand(ways.second_thought))
            both = f"{{{value}2}}{between} {{{value}}}"
            return replace(row, sentence=row.sentence.replace(f"{{{value}}}", both))
        if intent not in _CAN_WAIT or "?" in row.sentence or not self.sometimes(SHARES.wrapped):
            return row
        wrappings, parts = self.dice.choice(
            (
                (ways.taken_back, (Part(NOTHING),)),
                (ways.put_off, (Part(LATER),)),
                (ways.right_now, row.parts),
            )
        )
        wrapping = self.dice.choice(expand(self.dice.choice(wrappings)))
        sentence = wrapping.replace("{row}", row.sentence.rstrip(".!"))
        return replace(row, sentence=sentence, parts=parts)

    def denied(self, row: Row) -> Row:
        """Perhaps with a "not" put in, if it is a short and plain one."""
        ways, sentence = variations(row.language), row.sentence.rstrip(".!")
        length = len(sentence.split())
        intent = CATALOGUE.intents.get(row.parts[0].intent) if len(row.parts) == 1 else None
        plain = not re.search(rf"[,?]|2}}|{ways.negative}", sentence, re.IGNORECASE)
        if intent not in _DENIED or not plain or length > 7 or not self.sometimes(SHARES.denied):
            return row
        denials = [
            re.sub(pattern, words, sentence, count=1)
            for pattern, choices in ways.denials.items()
            if re.search(pattern, sentence)
            for words in choices.split("|")
        ]
        if not denials and length <= 2 and not set(SEATED) & {*PLACEHOLDER.findall(sentence)}:
            denials = [way.replace("{row}", sentence) for way in ways.short_denials]
        if not denials:
            return row
        meant = replace(row.parts[0], label=_DENIED[intent])
        return replace(row, sentence=self.dice.choice(denials), parts=(meant,))

    def nonsense(self, row: Row) -> Row:
        """Words at random, some of them made up, at the same scene."""
        said = [self.dice.choice(self._any_words) for _ in range(self.dice.randint(1, 4))]
        made_up = ("".join(self.dice.sample(word, len(word))) for word in said)
        sentence = " ".join(made_up if len(said) == 1 or self.sometimes(0.5) else said).lower()
        return replace(row, sentence=sentence, parts=())

    def joined(self, one: Row, other: Row) -> Row | None:
        """Two rows as one sentence, about different players. None if they would not go together."""
        one, other = self.phrased(one), self.phrased(other)
        ours, theirs = (set(PLACEHOLDER.findall(row.sentence)) for row in (one, other))
        free = [letter for letter in SEATED if letter not in ours]
        needed = [letter for letter in SEATED if letter in theirs]
        alike = {part.intent for part in one.parts} & {part.intent for part in other.parts}
        # "Everyone else" would come to mean other players.
        of_the_rest = any(REST in (part.about or ()) for part in (*one.parts, *other.parts))
        if len(needed) > len(free) or (ours & theirs) - set(SEATED) or alike or of_the_rest:
            return None
        letters = dict(zip(needed, free, strict=False))
        added = (
            replace(part, about=tuple(letters.get(it, it) for it in part.about or ()))
            for part in _explicit(other)
        )
        halves = [one.sentence.rstrip(".!"), _relettered(other.sentence, letters).rstrip(".!")]
        self.dice.shuffle(halves)
        joiner = self.dice.choice(variations(one.language).joiners)
        return replace(one, sentence=joiner.join(halves), parts=(*_explicit(one), *added))

    def roughened(self, row: Row) -> Row:
        dice, sentence, ways = self.dice, row.sentence, variations(row.language)
        if self.sometimes(SHARES.padded):
            sentence = dice.choice(ways.before) + sentence
        if self.sometimes(SHARES.padded):
            sentence = sentence.rstrip(".!") + dice.choice(ways.after)
        if self.sometimes(SHARES.unpunctuated):
            sentence = re.sub(r"[,;!?¿¡]|\.(?!\d)", "", sentence)
        elif self.sometimes(SHARES.full_stop) and sentence[-1:].isalpha():
            sentence += "."
        long = list(re.finditer(r"(?<![{\w])[^\W\d]{4,}(?![}\w])", sentence))
        if long and self.sometimes(SHARES.misspelt):
            word = dice.choice(long)
            sentence = sentence[: word.start()] + self._misspelt(word[0]) + sentence[word.end() :]
        if self.sometimes(SHARES.spelt_by_ear):
            sentence = self._spelt_by_ear(sentence, ways.by_ear)
        return replace(row, sentence=sentence)

    def filled(self, row: Row, *, spoken: bool = False) -> Filled:
        """What is to be `spoken` is about the usual players, and keeps its capitals."""
        names = self.dice.sample(load_language(row.language).names, len(SEATED + NEWCOMERS))
        fillings = dict(zip(SEATED + NEWCOMERS, names, strict=True))
        if spoken:
            fillings |= zip(SEATED, self.dice.sample(PLAYERS, len(SEATED)), strict=True)
        else:
            fillings |= self._awkward_names(row, fillings)
        text, spans, done = "", [], 0
        for found in PLACEHOLDER.finditer(row.sentence):
            text += row.sentence[done : found.start()]
            filling = fillings.get(found[1]) or self._value(row.language, found[1].rstrip("2"))
            spans.append((found[1], len(text), len(text) + len(filling)))
            text, done = text + filling, found.end()
        text += row.sentence[done:]
        if not spoken and self.sometimes(SHARES.lower_case):
            text = text.lower()
        elif self.sometimes(SHARES.capital):
            text = text[:1].upper() + text[1:]
        return Filled(text, tuple(dict.fromkeys(fillings[it] for it in SEATED)), tuple(spans))

    def _awkward_names(self, row: Row, usual: dict[str, str]) -> dict[str, str]:
        """Players whose names are words, and newcomers whose names are on no list."""
        dice, word_names = self.dice, variations(row.language).word_names
        names: dict[str, str] = {}
        said = {word.title() for word in WORD.findall(row.sentence)}
        if self.sometimes(SHARES.word_name):
            name = dice.choice(dice.choice((word_names, self._any_words or word_names)))
            names |= {} if name in said else {dice.choice(SEATED[:2]): name}
        unnamed = [letter for letter in SEATED if f"{{{letter}}}" not in row.sentence]
        clashing = [name for name in word_names if name in said]
        if clashing and unnamed and self.sometimes(SHARES.clash):
            names[unnamed[-1]] = clashing[0]
        for letter in NEWCOMERS:
            if self.sometimes(SHARES.made_up_name):
                made_up = dice.choice(load_language(row.language).names)[::-1].title()
                names[letter] = dice.choice((made_up, made_up, f"{usual[letter]} {made_up}"))
        return names

    def _value(self, code: str, kind: str) -> str:
        language, dice = load_language(code), self.dice
        if kind in OWN_WORDS:
            return self._own_words(code, kind)
        ranges = {"number": (1, 9), "age": (13, 17), "adult": (18, 45)}
        if kind in ranges:
            number = dice.randint(*ranges[kind])
            return dice.choice((str(number), language.number(number)))
        if kind == "duration" and dice.random() < 0.6:
            unit = dice.choice(("seconds", "minutes"))
            return language.counted(dice.choice((2, 4, 5, 10, 15, 20, 45)), unit)
        value, spoken = dice.choice(list(language.lists[kind].items()))
        if kind == "rank" and value.isdecimal() and dice.random() < 0.2:
            return value
        return dice.choice(expand(spoken)[: 1 + (dice.random() < 0.3) * 9])

    def _own_words(self, code: str, kind: str) -> str:
        if not self.sometimes(SHARES.any_words):
            return self.dice.choice(_own_words(code)[kind])
        said = WORD.findall(self.dice.choice(_remarks(code)).lower()) or [kind]
        length = self.dice.randint(3, 10) if kind == "rule" else self.dice.randint(1, 3)
        return " ".join(said[-length:])

    def _spelt_by_ear(self, sentence: str, ways: dict[str, str]) -> str:
        """With some of its letters changed for others that sound the same."""

        def respelt(found: re.Match[str]) -> str:
            return ways[found[0]] if found[0] in ways and self.sometimes(0.6) else found[0]

        placeholder = PLACEHOLDER.pattern + "'?"  # it is matched so as to be left alone
        return re.sub("|".join((placeholder, *map(re.escape, ways))), respelt, sentence)

    def _misspelt(self, word: str) -> str:
        """With a letter lost, doubled, changed or swapped, or split in two."""
        at = self.dice.randrange(1, len(word) - 1)
        head, this, after, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
        other = self.dice.choice("aeiou" if this in "aeiou" else "bcdlmnrstv")
        slips = (after, this * 2 + after, other + after, after + this, f"{this} {after}")
        return head + self.dice.choice(slips) + tail


def _explicit(row: Row) -> list[Part]:
    """Its parts, each saying whom it is about."""
    named = tuple(sorted(set(PLACEHOLDER.findall(row.sentence)) & {*SEATED, *NEWCOMERS}))
    return [part if part.about else replace(part, about=named or (SPEAKER,)) for part in row.parts]


def _takes_several(part: Part, row: Row) -> bool:
    intent = CATALOGUE.intents.get(part.label)
    if intent is Answer.PICK_PLAYER:
        return row.scene in _SEVERAL_MAY_LOSE
    return bool(intent and intent.takes is Value.PLAYER and intent not in _OF_ONE_PLAYER)


def _relettered(sentence: str, letters: dict[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: f"{{{letters.get(found[1], found[1])}}}", sentence)
