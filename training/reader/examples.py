"""Make training examples from rows: what the network is shown, and what it should say."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from audio_fixtures.scenes import SCENES, night_at
from engine.intents import Answer, Request
from engine.moves import Intent, Trait, Value
from engine.night import Expectation, expectation
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.reading.model import features, labels
from grammars.reading.model.tokens import Token, Tokeniser, Vocabulary
from grammars.reading.templates import written
from grammars.text import SLOT, WORD, unaccented
from training.reader.rows import (
    ANY,
    CALL,
    MISHEARD,
    NEWCOMERS,
    OWN_WORDS,
    PLACEHOLDER,
    REST,
    SEATED,
    SPEAKER,
    Part,
    Row,
    all_labels,
    languages,
)
from training.reader.varying import PLAYERS, SHARES, Filled, Varier

_EVERYDAY_USES = 2  # in lower case, for a word to count as an everyday one
_OPENINGS = 3
_I = ("I", "I'")  # the one everyday word that has a capital
_JOINED_SHARE, _THREE_PARTS_SHARE, _MOST_LETTERS_TO_JOIN = 0.3, 0.15, 45
_SAID_ALONE = {
    *(labels.NOTHING, labels.LATER, labels.CORRECTION, labels.EXCEPT_ME),
    *(Request.EMERGENCY, Request.CANCEL, Request.UNDO, Answer.YES, Answer.NO),
}
_OTHER_TABLE_SHARE = 0.1  # of the examples: typed where the host speaks another language
_BARE_RULES = 400  # examples a pass, in answer to "what's the rule?"
_SEATING = ("empty", "seating")
_PLAY_SCENES = ("hol-call", "stacks-guess", "kings-draw", "kings-draw", "color-draw", "counting")


@dataclass(frozen=True)
class Target:
    label: int
    speaker: bool
    rest: bool
    tokens: tuple[int, ...]


@dataclass(frozen=True)
class Example:
    tokens: list[features.Features]
    moment: tuple[int, ...]
    targets: tuple[Target, ...]


def vocabularies(rows: Sequence[Row]) -> dict[str, Vocabulary]:
    """The words that each language's rows use more than once, and those that often begin one."""
    found = {}
    for code in languages():
        written_rows = (row for row in rows if row.language == code and row.source != MISHEARD)
        sentences = [PLACEHOLDER.sub("0", row.sentence) for row in written_rows]
        said = [word for sentence in sentences for word in WORD.findall(sentence)]
        said += [re.split("['’]", word)[0] for word in said if not word.isalpha()]  # noqa: RUF001
        uses = Counter(unaccented(word) for word in said if word.islower() or word[:2] in _I)
        opens = Counter(unaccented(first) for it in sentences for first in WORD.findall(it)[:1])
        everyday = frozenset(word for word, count in uses.items() if count >= _EVERYDAY_USES)
        found[code] = Vocabulary(everyday, frozenset(w for w in everyday if opens[w] >= _OPENINGS))
    return found


def template_rows() -> Iterator[Row]:
    """Each language's own phrases, so that a slip in one is still understood."""
    for code in languages():
        language = load_language(code)
        for game in (None, *CATALOGUE.names):
            asked = (Request.HOW_TO_PLAY,) if game else ()
            for intent in (*language.intents_of(game), *asked):
                for template, meaning in written(language, intent, game):
                    variant = meaning.detail or meaning.value
                    label = f"{intent} {variant}" if variant else str(intent)
                    own = "{gist}" if intent is Request.DROP_RULE else "{rule}"
                    sentence = SLOT.sub(_placeholder, template.replace("{words}", own))
                    part = Part(label, ("A", "B") if "{other}" in template else None)
                    if label in all_labels():
                        yield Row(code, game or ANY, sentence, (part,), "templates")
        for variant, template in language.card_templates:
            part, sentence = (
                Part(f"{Request.SET_RULE} {variant}"),
                template.replace("words", "title"),
            )
            yield Row(code, "kings-cup", sentence, (part,), "templates")
        yield from [Row(code, "kings-rule", "{rule}", (Part(Request.MAKE_RULE),))] * _BARE_RULES


def _placeholder(slot: re.Match[str]) -> str:
    names = {"player": "A", "any_player": "A", "other": "B", "name": "N", "count": "number"}
    return "{" + names.get(slot[1], re.sub("any_(.*)", r"\g<1>2", slot[1])) + "}"


class Maker:
    def __init__(self, vocabularies: Mapping[str, Vocabulary], seed: int) -> None:
        self.vary = Varier(seed, frozenset().union(*(it.everyday for it in vocabularies.values())))
        self.dice = self.vary.dice
        known = [load_language(code) for code in languages()]
        self._tokenisers = {
            first.code: Tokeniser([first, *(it for it in known if it is not first)], vocabularies)
            for first in known
        }

    def examples(self, rows: Sequence[Row]) -> list[Example]:
        return list(filter(None, map(self.example, rows)))

    def breaths(self, rows: Sequence[Row]) -> Iterator[Row]:
        """New rows, in which a request is joined to others, to an answer or to a remark."""
        short = [
            row
            for row in rows
            if len(row.sentence) < _MOST_LETTERS_TO_JOIN and f"{{{CALL}}}" not in row.sentence
            if not _SAID_ALONE & {part.label for part in row.parts}
        ]
        for code in languages():
            plain = [row for row in short if row.language == code]
            moves = [row for row in plain if row.parts]
            requests = [row for row in moves if _is_a_request(row)]
            for _ in range(int(_JOINED_SHARE * len(rows) / len(languages()))):
                breath: Row | None = self.dice.choice(self.dice.choice((requests, moves, plain)))
                for _ in range(1 + self.vary.sometimes(_THREE_PARTS_SHARE)):
                    breath = breath and self.vary.joined(breath, self.dice.choice(requests))
                if breath:
                    yield breath

    def example(self, row: Row) -> Example | None:
        row = self._with_a_call(self.vary.recast(self.vary.phrased(row)))
        scene, denied = self.scene(row), self.vary.denied(row)
        row = self.vary.reconsidered(row) if denied is row else denied
        if scene not in _SEATING and self.vary.sometimes(SHARES.nonsense):
            row = self.vary.nonsense(row)
        filled = self.vary.filled(self.vary.roughened(row))
        other_table = self.vary.sometimes(_OTHER_TABLE_SHARE)
        table = self.dice.choice(languages()) if other_table else row.language
        strangers = {"empty": 1, "seating": 0.5}.get(scene, SHARES.stranger)
        seated = () if self.vary.sometimes(strangers) else filled.players
        if not (tokens := self._tokenisers[table].tokens(filled.text, seated)):
            return None
        targets = [target for part in row.parts for target in _targets(part, filled, tokens)]
        moment = features.of_moment(expected_at(scene))
        return Example(features.of_tokens(tokens), moment, _merged(targets))

    def scene(self, row: Row) -> str:
        return self.dice.choice(_scenes_for(row.scene, tuple(part.label for part in row.parts)))

    def _with_a_call(self, row: Row) -> Row:
        """Put any game's call in the place of {call}."""
        if f"{{{CALL}}}" not in row.sentence:
            return row
        scene, intent = self.dice.choice(_calls())
        call = load_language(row.language).templates(intent, SCENES[scene].game)[0]
        sentence = row.sentence.replace(f"{{{CALL}}}", call.replace("{player}", "{D}"))
        about = ("D",) if intent is Answer.PICK_PLAYER else None
        parts = tuple(Part(intent, about) if part.label == CALL else part for part in row.parts)
        return replace(row, scene=scene, sentence=sentence, parts=parts)


def _is_a_request(row: Row) -> bool:
    intents = (CATALOGUE.intents.get(part.intent) for part in row.parts)
    return row.scene == ANY and all(isinstance(intent, Request) for intent in intents)


def _merged(targets: Iterable[Target]) -> tuple[Target, ...]:
    """One for each label."""
    merged: dict[int, Target] = {}
    for new in targets:
        old = merged.get(new.label, new)
        whom = (old.speaker or new.speaker, old.rest or new.rest, old.tokens + new.tokens)
        merged[new.label] = Target(new.label, *whom)
    return tuple(merged.values())


def _targets(part: Part, filled: Filled, tokens: list[Token]) -> Iterator[Target]:
    """For its intent, and for its variant if it has one."""

    def within(*placeholders: str) -> set[int]:
        spans = [(start, end) for it, start, end in filled.spans if it in placeholders]
        return {n for n, t in enumerate(tokens) if any(s < t.end and t.start < e for s, e in spans)}

    def target(label: str, *placeholders: str) -> Target:
        return Target(_column(label), SPEAKER in placeholders, False, tuple(within(*placeholders)))

    name, intent = part.intent, CATALOGUE.intents.get(part.intent)
    if intent is Request.MOVE_SEAT and part.about and part.about[1:]:
        yield from (target(name, part.about[0]), target(part.label, part.about[1]))
        return
    if name != part.label:
        yield target(part.label, *["title"] * (part.label in labels.CARD_LABELS))
    if intent and intent.takes is Value.WORDS:
        makers = [it for it in part.about or () if it in SEATED and intent is Request.DROP_RULE]
        yield target(name, "rule", "gist", *makers)
        return
    kinds = set(labels.values_of(intent)) if intent else set()
    kinds = {Value.RANK} if part.label in labels.CARD_LABELS else kinds
    people = {Value.PLAYER, Value.NAME} & kinds
    about = part.about or tuple(it for it, _, _ in filled.spans if it in (*SEATED, *NEWCOMERS))
    taken = within(*about) if people else set()
    mentioned = (it for it, _, _ in filled.spans if it.endswith("2") or len(it) == 1)
    discarded = within(*mentioned, *OWN_WORDS)
    given = within(*(it for it, _, _ in filled.spans)) - discarded
    for kind in kinds - people:
        having = {n for n, token in enumerate(tokens) if kind in token.values} - discarded
        taken |= (having & given) or having
    speaker = SPEAKER in about or not about
    yield Target(_column(name), speaker and bool(people), REST in about, tuple(taken))


@cache
def _column(label: str) -> int:
    return all_labels().index(label)


@cache
def expected_at(scene: str) -> Expectation:
    return expectation(night_at(scene, PLAYERS))


@cache
def _calls() -> list[tuple[str, Intent]]:
    games = ((name, scene.game) for name, scene in SCENES.items() if scene.game and "-" in name)
    return [
        (scene, intent)
        for scene, game in games
        for intent in expected_at(scene).turn.intents
        if intent in (*CATALOGUE.game(game).intents, Answer.PICK_PLAYER)
        and intent.takes is not Value.WORD
    ]


@cache
def _scenes_for(scene: str, said: tuple[str, ...]) -> list[str]:
    """Those at which a row may be said. An answer is said where it is awaited, most of the time."""
    if scene in SCENES:
        return [scene]
    names = [name for name, each in SCENES.items() if scene in (ANY, each.game)]
    intents = {
        CATALOGUE.intents[it] for label in said if (it := label.split()[0]) in CATALOGUE.intents
    }
    answers = {
        it
        for it in intents
        if not isinstance(it, Request) and it.traits & ~Trait.SEATS == Trait.PLAIN
    }
    awaited = [name for name in names if answers and answers <= {*expected_at(name).turn.intents}]
    live = [name for name in names if intents <= {*expected_at(name).intents}]
    usual = [name for name in _PLAY_SCENES if name in live] * 3
    # A move is sometimes said out of place too, so that it is known for what it is.
    # While names are taken, a request must not pass for an introduction.
    seating = [*_SEATING] * (8 if scene == ANY and not awaited else 0)
    return (awaited * 8 or live + usual) * 8 + names + seating if awaited or live else names
