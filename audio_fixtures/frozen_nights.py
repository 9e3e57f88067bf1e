"""Save a night at each kind of moment, with how it plays on, as the fixtures of today's format.

    python -m audio_fixtures.frozen_nights

It refuses a format that is frozen already: those files stand for what users have on their disks.
"""

import argparse
import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from audio_fixtures import FOLDER
from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from engine.events import Dare, Drink, Event, GameOver, Hint, Strip, Turned
from engine.night import Night
from engine.players import Player
from host.cli.choices import parse_deck
from host.saves.migrations import FORMAT
from host.saves.store import Store

FROZEN = FOLDER.parent / "tests/host/saves"
MOVES_PLAYED_ON = 12


@dataclass(frozen=True)
class Moment:
    """Lines have " / " between them. A number stands for that many sensible moves."""

    game: str | None
    before: str = ""
    after: str = ""  # typed once it is resumed, before the sensible moves
    deck: str = ""
    players: str = "Ana,Ben,Cy"
    language: str = "en"
    real_cards: bool | None = None
    counting: bool = False  # the last line's countdown is left running


_HOL, _KINGS, _BUS = "higher-or-lower", "kings-cup", "ride-the-bus"
_TWO, _FIVE = "Ana,Ben", "Ana,Ben,Cy,Dee,Eli"
_EIGHTS = "5H 8S 8D 8C"
_CARE = "no alcohol for Ben / limit Cy to two drinks / clothes stay on for Ana"
MOMENTS = {
    "seating": Moment(None, "I'm Ana / I'm Ben", "that's everyone / kings cup", players=""),
    "seating-for-a-game": Moment(_KINGS, "I'm Ana", "I'm Ben / that's everyone", players=""),
    "seating-newcomer": Moment(
        _KINGS, "Ana / I'm Sam, no alcohol for me", "no, I'm Max / that's everyone", players=""
    ),
    "seating-nickname": Moment(
        _KINGS, "Ana / Ben / no / I'm Dan / no", "yes / that's everyone", players=""
    ),
    "seating-who": Moment(_KINGS, "Ana and Ben / I'm driving", "Ana / that's everyone", players=""),
    "choosing": Moment(None, _CARE, "stacks"),
    "choosing-clothes": Moment(None, "higher or lower", "yes", "5H 5S"),
    "choosing-lineup": Moment(None, "spit / Cy", "Eli", players=_FIVE),
    "choosing-bench": Moment(None, "same color", "Dee", players=_FIVE),
    "clothes-just-agreed": Moment(None, "higher or lower / yes", "no", "5H 5S"),
    _HOL: Moment(_HOL, f"{_CARE} / aces are low / go easy / louder / 14", "undo / undo"),
    f"{_HOL}-picking": Moment(_HOL, "higher", "Ana", "5H 5S"),
    f"{_HOL}-real": Moment(_HOL, "five / higher", "eight", real_cards=True),
    f"{_HOL}-spanish": Moment(
        _HOL, "Inés no bebe / 3", "dije menos", _EIGHTS, "Ana,Inés,José María", "es"
    ),
    "stacks": Moment("stacks", f"{_CARE} / 20", "undo"),
    "stacks-chance": Moment("stacks", "two / three", deck="KH"),
    "stacks-real": Moment("stacks", "seven / higher / ten", real_cards=True),
    "stacks-vote": Moment("stacks", "half a deck / until yes", "Ana"),
    "stacks-hands": Moment("stacks", "half a deck / until yes / Ben", "Ben"),
    "same-color": Moment("same-color", f"{_CARE} / 7"),
    "same-color-real": Moment("same-color", "five of hearts", real_cards=True),
    "same-color-tie-break": Moment("same-color", "26", players=_TWO, real_cards=True),
    "spit": Moment("spit", "no alcohol for Ben / 9", players=_TWO, real_cards=False),
    "spit-shot": Moment("spit", "until ready", players=_TWO, real_cards=False),
    "spit-real": Moment("spit", "ready / I'm out", players=_TWO),
    _KINGS: Moment(_KINGS, f"{_CARE} / draw / Ben / 3", "undo", "8H 5S QD KC 3S AH 6D"),
    f"{_KINGS}-race": Moment(_KINGS, "draw", "Cy", "4H"),
    f"{_KINGS}-never": Moment(_KINGS, "draw", "Ana and Cy", "JH"),
    f"{_KINGS}-waterfall": Moment(_KINGS, "draw", deck="AH", counting=True),
    f"{_KINGS}-real": Moment(_KINGS, "nine", real_cards=True),
    f"{_KINGS}-own-ways": Moment(
        _KINGS,
        "nines are categories / Ben speaks Spanish / the rule is no swearing / draw"
        " / put Ana after Ben / saca / another one",
        "Cy / undo",
        "3H 9S",
    ),
    f"{_KINGS}-what-rule": Moment(
        _KINGS, "jacks make a rule / draw", "the rule is no phones", "JH"
    ),
    f"{_KINGS}-just-changed": Moment(_KINGS, "draw / swap Ben and Cy", "undo", "3H"),
    "party-mix": Moment("party-mix", f"{_CARE} / spicier / yes / 15", "undo"),
    "party-mix-dare": Moment("party-mix", "until go"),
    f"{_BUS}-questions": Moment(_BUS, f"{_CARE} / 7"),
    f"{_BUS}-gives": Moment(_BUS, "right answers give sips / red", deck="5H"),
    f"{_BUS}-real": Moment(_BUS, "red", real_cards=True),
    f"{_BUS}-pyramid": Moment(_BUS, "12"),
    f"{_BUS}-giving": Moment(_BUS, "13", "Ben / undo / undo"),
    f"{_BUS}-split": Moment(_BUS, "24 / one for Ana and two for Cy", "undo"),
    f"{_BUS}-bus": Moment(_BUS, "12 / until red / 3", "undo / undo / undo / undo"),
    f"{_BUS}-over": Moment(_BUS, "999", "undo"),
    "between-games": Moment("same-color", "999", "again"),
    "paused": Moment(_HOL, "higher / pause", deck=_EIGHTS),
    "paused-for-a-time": Moment(_HOL, "give us five minutes", counting=True),
    "emergency": Moment(_HOL, "higher / Ben won't wake up", "higher / Barkeep, play on / yes"),
    "emergency-asking": Moment(_HOL, "call an ambulance / Barkeep, play on", "yes"),
    "over": Moment(_HOL, "3 / we're done / yes"),
    "seats-changed": Moment(
        _HOL,
        "higher / no alcohol for Dee / Dee is leaving / yes / Eli is sitting out / skip Ana"
        " / call Cy Cyrus / add Sam",
        "add Dee / Eli is back",
        _EIGHTS,
        _FIVE,
    ),
    "read-back": Moment(_HOL, "no alcohol for Ben", "no, Cy / yes", _EIGHTS),
    "question-who": Moment(_HOL, "I'm driving / limit me to two drinks", "Ana / Cy", _EIGHTS),
    "question-interrupted": Moment(_HOL, "Cy is leaving / I'm driving", "Ana / yes", _EIGHTS),
    "question-leaving": Moment(_HOL, "Cy and Dee are leaving", "yes", players=_FIVE),
    "question-whose-tally": Moment(_HOL, "higher / how much have I had", "Ana", _EIGHTS),
    "question-who-sits-out": Moment(_HOL, "I'm sitting out", "Ben"),
    "question-drinking": Moment(_HOL, "Cy is driving / Cy is drinking again", "yes", _EIGHTS),
    "question-raise": Moment(_HOL, "cut Cy off / limit Cy to four drinks", "yes", _EIGHTS),
    "question-break": Moment(_HOL, "Cy feels sick", "no", _EIGHTS),
    "question-abandon": Moment(_HOL, "higher / let's play stacks", "yes"),
    "question-quit": Moment(_HOL, "we're done", "no"),
    "question-doubt": Moment("stacks", "seven / two", "yes", "KH"),
    "question-which": Moment(_HOL, "higher lower"),
    "question-name": Moment(_HOL, "add a player", "Sam"),
    "question-how-long": Moment(_HOL, "set a timer", "two minutes"),
    "question-dare": Moment(_HOL, "give us a dare", "go"),
    "timer-drink": Moment("stacks", "jack", deck="JH", counting=True),
    "timer-held-drinks": Moment(
        "same-color", "limit Cy to one drink / draw", deck="AH 7H", counting=True
    ),
    "timer-dare-waiting": Moment(_HOL, "until go"),
    "timer-dare-running": Moment(_HOL, "until go / go", counting=True),
    "timer-no-game": Moment(None, "set a timer for two minutes", "kings cup", counting=True),
}


def opened(saved: Path) -> Night:
    """Read a copy, so that the frozen file is never written to."""
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        shutil.copy(saved, Path(folder, "night-0001.sqlite"))
        latest = store.latest()
        assert latest
        return latest.night


def told(events: Iterable[Event], run: DryRun, *, servings: bool = True) -> Iterator[str]:
    """What a program that follows the JSON events would see, and then the prompt."""
    name = run.night.table.roster.name
    for event in events:
        match event:
            case Turned(card):
                yield f"card {card}"
            case Drink(player, unit, amount, served):
                yield f"drink {name(player)} {amount} {unit}"
                if servings and served:
                    yield f"served {served.amount} {served.unit} {served.pour}"
            case Hint() | Strip() | Dare():
                yield type(event).__name__.lower()
            case GameOver():
                yield "game_over"
    turn = run.grammar.expected.turn
    yield f"prompt {turn.player and name(turn.player)} {' '.join(turn.intents)}"


def standing(night: Night) -> dict[str, object]:
    """What the night has added up to, as JSON would hold it."""
    care, ledger, roster = night.care, night.ledger, night.table.roster

    def by_name(figures: Mapping[Player, float]) -> dict[str, float]:
        return {roster.name(player): round(figure, 3) for player, figure in figures.items()}

    return {
        "seats": list(night.names),
        "score": by_name(night.game.score()) if night.game else None,
        "wins": by_name(ledger.wins),
        "drinks": by_name({p: care.tally(p, ledger.tallies).tonight for p in ledger.tallies}),
        "no_alcohol": sorted(roster.names_of(care.no_alcohol)),
        "own_limits": by_name(care.own_limits),
        "clothed": sorted(roster.names_of(care.clothed)),
    }


def _played_to(moment: Moment) -> DryRun:
    run = DryRun(
        moment.game,
        moment.players,
        moment.language,
        real_cards=moment.real_cards,
        top=parse_deck(moment.deck),
    )
    lines = moment.before.split(" / ")
    for number, line in enumerate(lines, 1):
        awaited = line.removeprefix("until ")
        if line.isdecimal() or awaited != line:
            for move in islice(to_the_end(run), int(line) if line.isdecimal() else None):
                if awaited in run.grammar.expected.turn.intents:
                    break
                run.say(move)
        else:
            (run.start if moment.counting and number == len(lines) else run.say)(line)
    return run


def _played_on(night: Night, moment: Moment) -> dict[str, object]:
    run = DryRun(earlier=night)
    typed, events = [], list(told(run.events, run))
    for lines in (
        filter(None, moment.after.split(" / ")),
        islice(to_the_end(run), MOVES_PLAYED_ON),
    ):
        for line in lines:
            typed.append(line)
            events += told(run.say(line), run)
    return {"typed": typed, "events": events, "standing": standing(run.night)}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    folder, played_on = FROZEN / f"format-{FORMAT}", []
    folder.mkdir()
    for name, moment in MOMENTS.items():
        run = _played_to(moment)
        with tempfile.TemporaryDirectory() as scratch:
            with closing(Store(Path(scratch))) as store:
                store.save(run.night, run.events[-20:])
            saved = shutil.copy(Path(scratch, "night-0001.sqlite"), folder / f"{name}.sqlite")
        entry = json.dumps(_played_on(opened(Path(saved)), moment), ensure_ascii=False)
        played_on.append(f'"{name}": {entry}')
    (folder / "played-on.json").write_text("{\n" + ",\n".join(played_on) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
