"""What the night is waiting for, and all that may be said meanwhile."""

from dataclasses import dataclass, replace

from engine.commands import Move, Player
from engine.events import news
from engine.game import Style, Turn, each, either
from engine.games import GAMES
from engine.night.state import FEWEST_SEATS, Night, Question

# These need the host's name when spoken, and then a yes.
DRASTIC = ("quit", "remove_player", "play_game", "again", "real_cards", "virtual_cards")

_MANNER = ("hail", "language", "louder", "quieter", "slower", "faster", "strict", "relax")
_ALWAYS = ("repeat", "no_alcohol", "clothes_on", "go_easy", "limits", "quit", *_MANNER)
_SEATED = ("pass", "whose_turn", "score", "pause", "add_player", "remove_player", "give_dare")
_CHOOSING = ("play_game", "again", "real_cards", "virtual_cards", "how_to_play")


@dataclass(frozen=True)
class Expectation:
    turn: Turn
    intents: tuple[str, ...]  # where two share a phrase, the earlier wins
    need_hail: tuple[str, ...] = ()
    correctable: tuple[str, ...] = ()  # what may follow "I said"
    chained: tuple[str, ...] = ()  # what may come several to a breath
    players: tuple[Player, ...] = ()
    game: str | None = None


def expectation(night: Night) -> Expectation:
    turn = _turn(night)
    if night.asleep or night.over:
        return Expectation(turn, turn.intents)
    others = (*_requests(night), *_ALWAYS)
    chained = turn.intents
    if night.seating:
        chained = (*chained, "play_game", "no_alcohol")
    if question := night.question:
        if question.ask:
            asked = _question_turn(night, question, turn)
            others = others if question.blocking else (*turn.intents, *others)
            chained = (*chained, *asked.intents) if night.seating else chained
            turn = asked
        else:
            others = (*question.answers, *others)
    intents = tuple(dict.fromkeys((*turn.intents, *others)))
    before = night.history[-1].game if night.last and not night.paused else None
    undone = before.turn() if before else None
    return Expectation(
        turn,
        intents,
        need_hail=DRASTIC if night.mid_game else ("remove_player",),
        correctable=tuple(dict.fromkeys((*turn.intents, *(undone.intents if undone else ())))),
        chained=tuple(intent for intent in dict.fromkeys(chained) if intent in intents),
        players=night.seats,
        game=night.game.name if night.game else None,
    )


def _turn(night: Night) -> Turn:
    if night.over:
        return Turn(news("goodbye"), ())
    if night.asleep:
        return Turn(news("asleep"), either("hail"))
    if night.paused:
        return Turn(news("paused"), either("resume"))
    if timer := night.timer:
        if timer.started:
            return Turn(news("counting"), either("stop", "start_over"))
        return Turn(news("say_go"), either("go"))
    if night.lineup is not None:
        game = GAMES[str(night.wanted)]
        moves = each("pick_player", (seat for seat in night.seats if seat not in night.lineup))
        enough = either("seating_done") if game.seats(len(night.lineup)) else ()
        topic = "who_else_plays" if night.lineup else "who_plays"
        return Turn(news(topic, most=game.most_players), moves + enough, style=Style.RUN)
    if night.seating:
        return _seating_turn(night)
    return night.game_turn or _choosing_turn(night)


def _seating_turn(night: Night) -> Turn:
    spare = [name for name in night.nicknames if name not in night.seats]
    moves = each("name", spare[:1])
    if len(night.seats) >= FEWEST_SEATS:
        return Turn(news("anyone_else"), (Move("seating_done"), *moves), style=Style.RUN)
    if night.seats:
        return Turn(news("next_name"), moves, style=Style.RUN)
    return Turn(news("who_is_playing"), (*moves, Move("head_count", "3")), style=Style.RUN)


def _choosing_turn(night: Night) -> Turn:
    games = tuple(name for name, game in GAMES.items() if len(night.seats) >= game.fewest_players)
    if not games:
        return Turn(news("too_few_seats"), each("add_player", night.nicknames[:1]))
    if night.game and not night.wanted:
        return Turn(news("another_game"), (Move("again"), *each("play_game", games), Move("yes")))
    return Turn(news("which_game", games=games), each("play_game", games))


def _question_turn(night: Night, question: Question, behind: Turn) -> Turn:
    assert question.ask
    values = {"pick_player": night.seats, "name": night.nicknames[:1]}
    moves = tuple(
        Move(intent, value) for intent in question.answers for value in values.get(intent, [None])
    )
    if not moves:
        return replace(behind, question=question.ask)
    return Turn(question.ask, moves, behind.player, Style.RUN if night.seating else Style.PLAIN)


def _requests(night: Night) -> tuple[str, ...]:
    if night.paused:
        return ("whose_turn", "score", "pass", *(("how_long",) if night.timer else ()))
    if night.seating:
        done = ("play_game",) if len(night.seats) >= FEWEST_SEATS else ()
        return (*done, "add_player", "remove_player", "real_cards", "virtual_cards", "pause")
    requests = [*_SEATED, *_CHOOSING]
    if night.timer:
        requests += ["how_long", "stop"]
    elif not night.history or not night.game_turn:
        requests.append("starts")
    if night.game_turn:
        requests.append("whats_left")
    elif night.game and not night.timer:
        requests.append("no")
    return (*requests, "undo")
