"""Named moments of a night, at which the reader's rows and test sentences are said."""

from dataclasses import dataclass
from functools import cache

from audio_fixtures.dry_run import DryRun
from engine.commands import Certainty
from engine.intents import Answer, Call, Request
from engine.moves import Intent
from engine.night import Night
from grammars.meaning import moves_of
from grammars.reading.reading import meanings_in
from host.cli.choices import parse_deck


@dataclass(frozen=True)
class Scene:
    game: str | None = None
    deck: str = ""
    said: tuple[str, ...] = ()  # in English, to get there. {0} and {1} are the first two players
    real_cards: bool | None = None
    seats: int | None = None  # fewer than all
    rounds: tuple[str, ...] = ()  # then each of these is said by every player
    until: Intent | None = None  # and then any moves are made, until this is awaited
    seed: int = 1
    timed: bool = False  # the last thing said leaves a countdown running
    doubt: bool = False  # the host has asked a call back


_HOL, _KINGS, _BUS, _PARTY = "higher-or-lower", "kings-cup", "ride-the-bus", "party-mix"
_ANSWERS = ("red", "higher", "inside", "clubs")
SCENES = {
    "empty": Scene(seats=0),
    "seating": Scene(seats=0, said=("{0}", "{1}")),
    "choosing": Scene(),
    "clothes": Scene(said=("higher or lower",)),
    "between": Scene("spit", said=("one round", "ready", "i'm out", "{0}", "{0}"), seats=2),
    "paused": Scene(_HOL, said=("pause",)),
    "emergency": Scene(_HOL, said=("call an ambulance",)),
    "confirm": Scene(_HOL, doubt=True),
    "who": Scene(_HOL, said=("i'm driving",)),
    "dare": Scene(_HOL, said=("give us a dare",)),
    "counting": Scene(_HOL, said=("give us a dare", "go"), timed=True),
    "how-long": Scene(_HOL, said=("set a timer",)),
    "hol-call": Scene(_HOL),
    "hol-card": Scene(_HOL, real_cards=True),
    "hol-pick": Scene(_HOL, "5H 5S", ("higher",)),
    "stacks-guess": Scene("stacks"),
    "stacks-chance": Scene("stacks", "9H", ("two", "three")),
    "stacks-answer": Scene("stacks", said=("seven",), real_cards=True),
    "stacks-again": Scene("stacks", said=("seven", "higher", "ten"), real_cards=True),
    "color-draw": Scene("same-color"),
    "color-pair": Scene("same-color", real_cards=True),
    "spit-ready": Scene("spit", seats=2),
    "spit-playing": Scene("spit", said=("ready",), seats=2),
    "spit-slam": Scene("spit", said=("ready", "i'm out"), seats=2),
    "spit-run": Scene("spit", said=("tiger",), real_cards=False, seats=2, seed=4),
    "kings-draw": Scene(_KINGS),
    "light": Scene(_KINGS, said=("go easy", "no alcohol for {1}", "score")),
    "kings-card": Scene(_KINGS, real_cards=True),
    "kings-pick": Scene(_KINGS, "2H", ("draw",)),
    "kings-loser": Scene(_KINGS, "4H", ("draw",)),
    "kings-never": Scene(_KINGS, "JH", ("draw",)),
    "kings-cue": Scene(_KINGS, "10H", ("draw",)),
    "kings-rule": Scene(_KINGS, "JH", ("jacks make a rule", "draw")),
    "bus-color": Scene(_BUS),
    "bus-card": Scene(_BUS, said=("red",), real_cards=True),
    "bus-give": Scene(_BUS, "5H", ("right answers give sips", "red")),
    "bus-height": Scene(_BUS, rounds=_ANSWERS[:1]),
    "bus-between": Scene(_BUS, rounds=_ANSWERS[:2]),
    "bus-suit": Scene(_BUS, rounds=_ANSWERS[:3]),
    "bus-pyramid": Scene(_BUS, rounds=_ANSWERS),
    "bus-split": Scene(_BUS, rounds=_ANSWERS, until=Call.EVERYONE, seed=2),
    "party-next": Scene(_PARTY),
    "party-who": Scene(_PARTY, until=Answer.PICK_PLAYER),
    "party-truth": Scene(_PARTY, until=Request.PASS),
    "stacks-vote": Scene("stacks", said=("half a deck",), until=Answer.YES),
}


@cache
def night_at(name: str, players: tuple[str, ...]) -> Night:
    scene = SCENES[name]
    seats = ",".join(players[: scene.seats])
    top = parse_deck(scene.deck)
    run = DryRun(
        scene.game,
        seats,
        real_cards=scene.real_cards,
        top=top,
        seed=scene.seed,
        hurried=not scene.timed,
    )
    for line in scene.said:
        _say(run, line.format(*players))
    for line in scene.rounds:
        for _ in players:
            _say(run, line)
    while scene.until and scene.until not in _awaited(run):
        run.make(run.grammar.expected.turn.moves[0])
    if scene.doubt:
        run.make(Call.HIGHER, certainty=Certainty.UNSURE)
    return run.night


def _say(run: DryRun, line: str) -> None:
    """By templates alone, so that the model can be trained with no weights in place."""
    meanings = meanings_in(run.grammar.read(line, typed=True))
    assert meanings, line
    run.make(*moves_of(meanings, run.night.table.roster))


def _awaited(run: DryRun) -> tuple[Intent, ...]:
    turn = run.grammar.expected.turn
    return (*turn.intents, *turn.also)
