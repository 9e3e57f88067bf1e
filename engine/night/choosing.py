"""Opening the night, choosing a game and who plays it, and closing."""

from dataclasses import replace

from engine.commands import Command
from engine.events import Event, news
from engine.game import Setup, leaders
from engine.games import GAMES
from engine.night.serving import release
from engine.night.state import FEWEST_SEATS, Night, Question, Step, check


def open_night(night: Night, command: Command) -> Step:
    welcome: list[Event] = [news("welcome")]
    night = replace(night, asleep=False)
    if night.seats:
        # A table that was set up on the command line is asked nothing.
        night = replace(night.having_said("clothes"), starter=night.wanted and night.seats[0])
        night, events = start_wanted(night)
        return night, welcome + events
    night = replace(night, seating=True)
    if night.earlier:
        ask = news("offer_resume", players=night.earlier.seats)
        return night.asking(check(Command("carry_on"), ask, Command("afresh"))), welcome
    return afresh(night, command)[0], welcome


def afresh(night: Night, command: Command) -> Step:
    if len(night.last_table) < FEWEST_SEATS:
        return night, []
    ask = news("offer_table", players=night.last_table)
    return night.asking(check(Command("same_table"), ask)), []


def carry_on(night: Night, command: Command) -> Step:
    """Pick up the earlier night, under today's limits. A running timer starts again."""
    earlier = night.earlier
    assert earlier
    timer = earlier.timer
    if timer and timer.started:
        timer = timer.from_the_top()
    resumed = replace(
        earlier,
        now=max(earlier.now, night.opened_at + night.now - earlier.opened_at),
        care=replace(earlier.care, limits=night.care.limits),
        timer=timer,
        paused=False,
        hailed=False,
        over=False,
    )
    events: list[Event] = [news("carrying_on")]
    if timer and timer.started:
        events.append(news("timer_again", players=timer.players, seconds=timer.seconds))
    return resumed, events


def choose_game(night: Night, command: Command) -> Step:
    if night.mid_game and not command.agreed:
        return night.asking(check(command, news("really_abandon"))), []
    wanted = command.value or (night.game.name if night.game else night.wanted)
    if wanted and len(night.seats) < GAMES[wanted].fewest_players:
        return night, [_too_few(wanted)]
    lineup = night.game.players if night.game and not command.value else ()
    if not set(lineup) <= set(night.seats) or (wanted and GAMES[wanted].seats(len(night.seats))):
        lineup = ()
    night = replace(without_game(night), wanted=wanted, seating=False, lineup=lineup or None)
    return start_wanted(night)


def choose_cards(night: Night, command: Command) -> Step:
    real = command.intent == "real_cards"
    told: list[Event] = [news(command.intent)]
    if not night.game or not night.mid_game or night.game.setup.real_cards == real:
        return replace(night, real_cards=real), told
    if night.history and not command.agreed:
        return night.asking(check(command, news("really_abandon"))), []
    night, events = _restart(replace(night, real_cards=real))
    return night, told + events


def choose_starter(night: Night, command: Command) -> Step:
    if not night.game or not night.mid_game:
        return replace(night, starter=command.value), [news("will_start", player=command.value)]
    if command.value not in night.game.players:
        return night, [news("pick_another")]
    return _restart(replace(night, starter=command.value))


def join_lineup(night: Night, command: Command) -> Step:
    lineup = night.lineup or ()
    if command.value and command.value not in lineup:
        lineup = (*lineup, command.value)
    night = replace(night, lineup=lineup)
    if not command.value:
        return start_wanted(night)
    full = len(lineup) == GAMES[str(night.wanted)].most_players
    night, events = start_wanted(night) if full else (night, [])
    return night, [news("seated", player=command.value), *events]


def settle_clothes(night: Night, command: Command) -> Step:
    care = replace(night.care, clothes_in_play=command.value == "yes")
    night, events = start_wanted(replace(night.having_said("clothes"), care=care))
    # One no is enough, even after a yes.
    late_no = Question(None, {"no": Command("clothes_on")}) if care.clothes_in_play else None
    return replace(night, question=late_no), events


def start_wanted(night: Night) -> Step:
    """Start the game that was asked for, or ask what has to be asked first."""
    if not night.wanted:
        return night, []
    kind = GAMES[night.wanted]
    players = tuple(seat for seat in night.seats if not night.lineup or seat in night.lineup)
    if len(players) < kind.fewest_players:
        return replace(night, wanted=None, lineup=None), [_too_few(kind.name)]
    if len(players) > kind.most_players:
        return replace(night, lineup=()), []
    if kind.has_clothes and "clothes" not in night.said_once:
        answers = {answer: Command("settle_clothes", answer) for answer in ("yes", "no")}
        answers["clothes_on"] = answers["no"]
        return night.asking(Question(news("clothes"), answers, blocking=True)), []
    first = players.index(night.starter) if night.starter in players else 0
    setup = Setup(
        players[first:] + players[:first],
        seed=f"{night.seed}/{night.games_started}",
        top=night.top if night.games_started == 0 else (),
        rules=night.rules,
        real_cards=kind.real_by_default if night.real_cards is None else night.real_cards,
        starter_chosen=night.starter in players,
        played=night.standing.finished.get(kind.name, 0),
    )
    game, events = kind.start(setup)
    opening: list[Event] = [news("opening")]
    if not setup.starter_chosen and kind.name not in night.said_once:
        opening.append(news("who_starts", player=players[-1]))
        night = night.having_said(kind.name)
    night = replace(
        without_game(night),
        standing=replace(night.standing, game=game),
        wanted=None,
        lineup=None,
        starter=None,
        games_started=night.games_started + 1,
    )
    return release(night, opening + events)


def _restart(night: Night) -> Step:
    """Deal again. Before the first move that is the same shuffle, so `--deck` still holds."""
    assert night.game
    game = night.game
    started = night.games_started - (not night.history)
    starter = night.starter or (game.setup.players[0] if game.setup.starter_chosen else None)
    night = replace(
        night, wanted=game.name, lineup=game.players, starter=starter, games_started=started
    )
    return start_wanted(without_game(night))


def without_game(night: Night) -> Night:
    standing = replace(night.standing, game=None)
    return replace(
        night, standing=standing, history=(), last=None, owed=(), timer=None, after_timer=()
    )


def close_night(night: Night, command: Command) -> Step:
    if not command.agreed:
        return night.asking(check(Command("quit"), news("really_quit"))), []
    wins, games = night.standing.wins, sum(night.standing.finished.values())
    recap: list[Event] = []
    if games:
        best = leaders(wins)
        recap.append(news("recap", games=games, players=best, wins=wins[best[0]]))
    return replace(night, over=True, timer=night.timer and night.timer.held(night.now)), recap


def _too_few(game: str) -> Event:
    return news("too_few", game=game, fewest=GAMES[game].fewest_players)
