"""What anyone may ask at any time: the score, a dare, an opt-out, a louder host."""

from dataclasses import replace

from engine.commands import Command
from engine.events import Event, news
from engine.night.state import Night, Question, Step
from engine.timer import Timer

MANNER_STEPS = 3
SPARE_DARE_SECONDS = 60


def tell(night: Night, command: Command) -> Step:
    """An answer that is only words."""
    return night, [news(command.intent)]


def whose_turn(night: Night, command: Command) -> Step:
    # The reply ends with the question, which names whoever is up.
    turn = night.game_turn
    interrupted = turn and turn.player and (night.paused or night.timer)
    return night, [news("up_next", player=turn.player)] if turn and interrupted else []


def score(night: Night, command: Command) -> Step:
    if not night.game:
        return night, [news("no_game")]
    scores = tuple(f"{player} {points}" for player, points in night.game.score().items())
    return night, [news("score", scores=scores)]


def whats_left(night: Night, command: Command) -> Step:
    assert night.game
    return night, night.game.whats_left()


def how_to_play(night: Night, command: Command) -> Step:
    game = command.value or (night.game.name if night.game else night.wanted)
    return night, [news("how_to_play", game=game) if game else news("no_game")]


def limits(night: Night, command: Command) -> Step:
    facts = {name: f"{value:g}" for name, value in vars(night.care.limits).items()}
    return night, [news("limits", **facts)]


def give_dare(night: Night, command: Command) -> Step:
    dare: list[Event] = [news("dare_card", seed=night.seed, number=night.dares_given)]
    night = replace(night, dares_given=night.dares_given + 1)
    if night.timer:
        return night, dare
    return night.asking(Question(news("time_it"), {"go": Command("time_dare")})), dare


def time_dare(night: Night, command: Command) -> Step:
    timer = Timer(SPARE_DARE_SECONDS, night.seats, is_dare=True).from_the_top()
    return replace(night, timer=timer.running(night.now)), [news("go")]


def no_alcohol(night: Night, command: Command) -> Step:
    # While seating, "me" is whoever spoke last. Later, a wrong guess would serve them alcohol.
    player = command.value or (night.seats[-1] if night.seating and night.seats else None)
    if not night.seats:
        return night, [news("name_first")]
    if not player:
        return night.asking(Question(news("who"), {"pick_player": command})), []
    care = replace(night.care, no_alcohol=tuple(sorted({*night.care.no_alcohol, player})))
    return replace(night, care=care), [news("own_glass")]


def clothes_on(night: Night, command: Command) -> Step:
    if command.value:
        care = replace(night.care, clothed=tuple(sorted({*night.care.clothed, command.value})))
        return replace(night, care=care), [news("okay")]
    if "clothes" not in night.said_once:
        night = night.having_said("clothes")
    return replace(night, care=replace(night.care, clothes_in_play=False)), [news("clothes_on")]


def go_easy(night: Night, command: Command) -> Step:
    return replace(night, care=replace(night.care, easy=True)), [news("going_easy")]


def change_manner(night: Night, command: Command) -> Step:
    manner = night.manner
    match command.intent:
        case "language":
            manner = replace(manner, language=str(command.value))
        case "strict" | "relax":
            manner = replace(manner, strict=command.intent == "strict")
        case "louder" | "quieter":
            manner = replace(manner, volume=_nudge(manner.volume, up=command.intent == "louder"))
        case _:
            manner = replace(manner, speed=_nudge(manner.speed, up=command.intent == "faster"))
    at_its_end = manner == night.manner and command.intent not in ("language", "strict", "relax")
    return replace(night, manner=manner), [news("no_further" if at_its_end else command.intent)]


def _nudge(steps: int, *, up: bool) -> int:
    return min(steps + 1, MANNER_STEPS) if up else max(steps - 1, -MANNER_STEPS)
