"""Shorthand for the engine's tests."""

from audio_fixtures.dry_run import DryRun
from engine.care import Care
from engine.events import Drink, Turned
from engine.news import News
from engine.profiles import Kind, OptOut, Profile
from host.cli.choices import parse_deck

THREE = "Ana,Ben,Cy"


def dealt(game, deck="", players=THREE, rules=None, **night):
    return DryRun(game, players, top=parse_deck(deck), rules=rules or {}, **night)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def drinks(events):
    return [(drink.player, drink.amount, drink.unit) for drink in only(Drink, events)]


def served(events):
    return [(d.player, d.served.amount, d.served.unit, d.served.pour) for d in only(Drink, events)]


def pours(events):
    return {player: pour for player, _, _, pour in served(events)}


def cards(events):
    return [str(turned.card) for turned in only(Turned, events)]


def topics(events):
    return [item.topic.name for item in only(News, events)]


def up(run):
    return run.viewer.table().up


def named(run, players):
    return run.night.table.roster.names_of(players)


def opted_out(*, no_alcohol=(), clothed=(), own_limits=None, **care):
    """Care for a table that has said so already."""
    said = [(player, Kind.NO_ALCOHOL, 0) for player in no_alcohol]
    said += [(player, Kind.CLOTHES_ON, 0) for player in clothed]
    said += [(player, Kind.LIMIT, drinks) for player, drinks in (own_limits or {}).items()]
    profiles = {player: Profile(player, (OptOut(player, *what),)) for player, *what in said}
    return Care(profiles=profiles, **care)
