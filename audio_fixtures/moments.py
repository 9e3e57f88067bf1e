"""For each command, a moment in a night at which a table would say it."""

from dataclasses import replace
from functools import cache

from audio_fixtures.dry_run import DryRun
from engine.cards import Card
from engine.moves import Intent
from engine.night import expectation
from grammars.loading import load_language
from grammars.reading.grammar import Grammar

_TABLE = "Ana,David,Cy"
_BUS_CALLS = tuple(call for call in ("red", "higher", "inside", "clubs") for _ in range(3))
_MOMENTS: tuple[tuple[str | None, str, bool, tuple[str, ...]], ...] = (
    # The game, its players, whether the cards are real, and what has been said.
    ("higher-or-lower", _TABLE, False, ()),
    ("higher-or-lower", _TABLE, False, ("higher",)),
    ("higher-or-lower", _TABLE, True, ()),
    ("higher-or-lower", _TABLE, False, ("pause",)),
    ("higher-or-lower", _TABLE, False, ("give us a dare",)),
    ("higher-or-lower", _TABLE, False, ("we're done",)),
    ("stacks", _TABLE, False, ()),
    ("stacks", _TABLE, False, ("two", "three")),
    ("stacks", _TABLE, True, ("two", "higher", "three")),
    ("same-color", _TABLE, False, ()),
    ("same-color", _TABLE, True, ()),
    ("spit", "Ana,David", True, ()),
    ("spit", "Ana,David", True, ("ready",)),
    ("spit", "Ana,David", True, ("ready", "I'm out")),
    ("spit", "Ana,David", False, ()),
    ("spit", "Ana,David", False, ("tiger",)),
    ("kings-cup", _TABLE, False, ()),
    ("kings-cup", _TABLE, True, ()),
    ("kings-cup", _TABLE, True, ("jack",)),
    *(("ride-the-bus", _TABLE, False, _BUS_CALLS[:made]) for made in (0, 3, 6, 9, 12)),
    ("ride-the-bus", _TABLE, True, ("red",)),
    ("ride-the-bus", _TABLE, True, (*(f"red, {n} of clubs" for n in (2, 3, 4)), "higher")),
    ("higher-or-lower", _TABLE, False, ("set a timer",)),
    (None, "", False, ()),
    (None, "", False, ("Ana", "David")),
    (None, _TABLE, False, ()),
)


@cache
def runs() -> list[DryRun]:
    played = []
    for game, players, real, said in _MOMENTS:
        top = () if game == "spit" else (Card("5", "H"), Card("5", "S"))
        played.append(DryRun(game, players, real_cards=real, top=top, seed=2))
        played[-1].say(*said)
    counting = DryRun("higher-or-lower", _TABLE)
    counting.say("give us a dare")
    counting.start("go")
    return [*played, counting]


@cache
def grammar_for(intent: Intent, game: str | None, language: str) -> Grammar:
    """The grammar when the host is waiting for this intent, or failing that, would take it."""
    expected = [expectation(run.night) for run in runs()]
    in_game = [moment for moment in expected if game in (None, moment.game)]
    awaited = (moment for moment in in_game if intent in moment.turn.intents)
    allowed = (moment for moment in in_game if intent in moment.intents)
    return Grammar(
        load_language(language), replace(next(awaited, None) or next(allowed), need_hail=())
    )
