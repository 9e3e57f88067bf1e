"""Make the view of one seat, for the phone that holds it."""

from collections.abc import Iterator

from engine.cards import Card
from engine.events import Pour, Strip
from engine.game import Style, Turn
from engine.moves import Move, Pick, PlayGame, Rank, RankAndSuit
from engine.night import Night, private_care
from engine.night.phone_rights import prompt_for, turn_for
from engine.players import Player
from engine.profiles import Kind
from grammars.language import Language
from grammars.loading import load_language
from grammars.meaning import meanings_of
from grammars.wording.facts import Context, worded
from grammars.wording.say_back import say_back
from grammars.wording.slots import fill
from host.seats.choices import answers
from host.trouble import printable
from host.view import Choice, SeatView, WordedDue


def seat_view(night: Night, player: Player) -> SeatView:
    phone, turn = night.phones.seats[player], turn_for(night, player)
    language, game = load_language(night.language_of(player)), night.game and night.game.name
    context = Context(language, game or None, night.table.roster)
    own = private_care.set_by(night, player, phone.id)
    kinds, offered = {opt_out.kind for opt_out in own}, answers(turn, context.roster).items()
    return SeatView(
        name=night.table.roster.name(player),
        language=language.code,
        prompt=prompt_for(night, player),
        step=night.steps,
        question=printable(worded(turn.question, context)) if turn else "",
        choices=tuple(_choice(key, move, turn, context) for key, move in offered) if turn else (),
        takes_several=bool(turn and turn.style is Style.NAMES),
        due=tuple(_due(night, player, language)),
        is_due_now=bool(private_care.still_owed(night, player, phone.id)),
        resting=player in night.table.resting,
        no_alcohol=Kind.NO_ALCOHOL in kinds,
        clothes_on=Kind.CLOTHES_ON in kinds,
        under_age=Kind.UNDER_AGE in kinds,
        limit=next((it.drinks for it in own if it.kind is Kind.LIMIT), None),
        highest_limit=int(night.care.limits.drinks_a_night),
        drinks=round(max(private_care.tab_of(night, player, phone.id).had, 0.0), 1),
    )


def _choice(key: str, move: Move, turn: Turn, context: Context) -> Choice:
    language = context.language
    match move:
        case Pick((player,)):
            return Choice(key, context.roster.name(player), "player")
        case PlayGame(str(game)):
            return Choice(key, language.games[game].title, "main")
        case Rank(rank):
            return Choice(key, rank, "card", Card(rank))
        case RankAndSuit(card):
            return Choice(key, str(card), "card", card)
    phrase = say_back(next(meanings_of(move, context.roster)), language, context.game)
    return Choice(key, phrase[:1].upper() + phrase[1:], "main" if move in turn.moves else "other")


def _due(night: Night, player: Player, language: Language) -> Iterator[WordedDue]:
    """As the room has heard it, but for this phone's care and any that was spoken since it came."""
    phone = night.phones.seats[player]
    spoken = (it for it in night.profile(player).opt_outs if it.id not in phone.earlier)
    is_dry = any(it.kind in (Kind.NO_ALCOHOL, Kind.UNDER_AGE) for it in spoken)
    for due in () if night.in_emergency else private_care.tab_of(night, player, phone.id).last:
        if isinstance(due, Strip):
            yield WordedDue("clothed" if due.stopped_by else "strip")
        elif served := due.in_the_glass:
            serving = fill(f"{{amount:{served.unit}}}", {"amount": served.amount}, language)
            if served.pour is Pour.WATER:
                yield WordedDue("water", serving)
            else:
                yield WordedDue("own" if due.stopped_by or is_dry else "called", serving)
