"""Choose the next prompt: one that suits the table, and that it has not had.

A list is all of the table's own prompts, or one kind of Barkeep's. One that has run out comes
back at the start of the next game, or as soon as nothing else is left.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.events import Cued, Dare, Event
from engine.game import PROMPTS, SPICE, Game
from engine.moves import SetRule
from engine.night.serving import release
from engine.night.state import Night, Step
from engine.prompts import (
    PERSONAL_KINDS,
    Cue,
    Prompt,
    PromptKind,
    Prompts,
    PromptWanted,
    Spice,
)
from engine.timer import Timer
from engine.topics import Say

OWN_SHARE = 0.5  # of the prompts, for as long as the table's own last
SPICIER = SetRule(SPICE.name, Spice.CHEEKY)


def spice(night: Night) -> Spice:
    """As the table has chosen, but mild for as long as anyone under 18 has a seat."""
    chosen = (value for key, value in night.house.rules.items() if key.endswith(f".{SPICE.name}"))
    is_cheeky = set(chosen) == {Spice.CHEEKY} and not night.has_a_minor
    return Spice.CHEEKY if is_cheeky else Spice.MILD


def with_its_prompt(night: Night, game: Game) -> tuple[Night, Game, list[Event]]:
    """Give a game the prompt that its last move has asked for, if it has."""
    if not (wanted := game.prompt_wanted()):
        return night, game, []
    night, cue = next_cue(night, wanted)
    game, events = game.given(cue)
    is_not_theirs = cue and not cue.prompt.pack and _wants_only_its_own(night)
    if is_not_theirs and Say.NO_OWN_PROMPTS not in night.dialogue.said_once:
        return night.having_said(Say.NO_OWN_PROMPTS), game, [Say.NO_OWN_PROMPTS(), *events]
    return night, game, events


def another_dare(night: Night) -> Step:
    """In place of the host's dare that is on the clock. Whatever waits for that goes on waiting."""
    timer = night.timer
    assert timer
    assert timer.cue
    players = tuple(dict.fromkeys((*timer.players, *night.table.playing)))
    night, cue = next_cue(
        night, PromptWanted({PromptKind.DARE: 1}, players, after=timer.cue.prompt)
    )
    if not cue:
        return replace(night, timer=None), [Say.NO_DARE()]
    seconds = cue.prompt.dare_seconds
    night = replace(night, timer=Timer(seconds, timer.players, is_dare=True, cue=cue))
    return night, [Say.ANOTHER_CUE(), Cued(cue), Dare((), timer.players, seconds, cue)]


def toned_down(night: Night) -> Step:
    """Take away whatever has become too cheeky for the table. Undo does not stop at this."""
    deal = night.deal
    if not deal or spice(night) is Spice.CHEEKY:
        return night, []
    events: list[Event] = []
    if deal.game.awaits and (game := deal.game.toned_down()) != deal.game:
        night, game, prompted = with_its_prompt(night, game)
        night = night.dealing(replace(deal, game=game))
        night, events = release(night, prompted) if prompted else (night, [])
        has_lost_any = prompted or game.made_rules != deal.game.made_rules
        events = [Say.TONED_DOWN(), *events] if has_lost_any else []
    if night.timer and night.timer.cue and night.timer.cue.prompt.is_cheeky:
        night, dare = another_dare(night)
        events += dare
    return night, events


def next_cue(night: Night, wanted: PromptWanted) -> tuple[Night, Cue | None]:
    """None if no pack has anything that will do."""
    if not (suitable := _suitable(night, wanted)):
        return night, None
    prompts, kinds = night.prompts, tuple(wanted.kinds)
    used = _with_lists_back(prompts.used, suitable, in_a_new_game=kinds not in prompts.asked_for)
    dice = random.Random(f"{night.house.seed}/prompt/{night.house.prompts_given}")
    prompt = _chosen([it for it in suitable if it.id not in used], wanted, dice)
    first, *others = wanted.players
    players = (first, *dice.sample(others, len(others)))[: prompt.players_needed]
    night = replace(
        night,
        house=replace(night.house, prompts_given=night.house.prompts_given + 1),
        prompts=Prompts(prompts.all, used | {prompt.id}, prompts.asked_for | {kinds}),
    )
    return night, Cue(prompt, players)


def _suitable(night: Night, wanted: PromptWanted) -> Sequence[Prompt]:
    is_mild = spice(night) is Spice.MILD
    picked = None if wanted.for_anyone else wanted.players[0]
    languages = {
        kind: (None, night.language_of(picked if kind in PERSONAL_KINDS else None))
        for kind in wanted.kinds
    }
    playable = [
        it
        for it in night.prompts.all
        if it.kind in languages and it.players_needed <= len(wanted.players)
        if not (is_mild and it.is_cheeky)
    ]
    prompts = _preferably(playable, lambda it: it.language in languages[it.kind])
    return _preferably(prompts, lambda it: bool(it.pack)) if _wants_only_its_own(night) else prompts


def _wants_only_its_own(night: Night) -> bool:
    return bool(night.game and night.mid_game and night.game.rule(PROMPTS) == "own")


def _with_lists_back(
    used: frozenset[str], suitable: Sequence[Prompt], *, in_a_new_game: bool
) -> frozenset[str]:
    lists: dict[str | None, set[str]] = defaultdict(set)
    for prompt in suitable:
        lists[None if prompt.pack else prompt.kind].add(prompt.id)
    run_out = [ids for ids in lists.values() if ids <= used]
    return used.difference(*run_out) if in_a_new_game or len(run_out) == len(lists) else used


def _chosen(fresh: Sequence[Prompt], wanted: PromptWanted, dice: random.Random) -> Prompt:
    if last := wanted.after:
        fresh = _preferably(
            _preferably(fresh, lambda it: it != last), lambda it: it.kind != last.kind
        )
    own, built_in = [it for it in fresh if it.pack], [it for it in fresh if not it.pack]
    if own and (not built_in or dice.random() < OWN_SHARE):
        return dice.choice(own)
    kinds = sorted({prompt.kind for prompt in built_in})
    (kind,) = dice.choices(kinds, [wanted.kinds[kind] for kind in kinds])
    return dice.choice([prompt for prompt in built_in if prompt.kind is kind])


def _preferably(prompts: Sequence[Prompt], is_better: Callable[[Prompt], bool]) -> Sequence[Prompt]:
    return list(filter(is_better, prompts)) or prompts
