"""Which moves need a yes first, and the question that names all that a yes will change."""

from collections.abc import Iterator, Sequence

from engine import moves
from engine.card_rules import RANK_OF_RULE, words_of
from engine.commands import Command
from engine.intents import Answer, Request
from engine.moves import Move, Trait
from engine.news import News
from engine.night import turns
from engine.night.dealing import on_offer
from engine.night.prompting import SPICIER, spice
from engine.night.requests.care import raised_by
from engine.night.requests.house_rules import game_with_card_rules, rule_meant
from engine.night.requests.phones import changes_hands
from engine.night.requests.seats import would_end_the_game
from engine.night.requests.timers import USUAL_CHANGE_SECONDS
from engine.night.state import Choosing, Emergency, Night
from engine.players import Player, Stranger
from engine.profiles import Kind
from engine.prompts import Spice
from engine.topics import Action, Say

_PLAIN_ACTIONS: dict[Move, News] = {
    Request.UNDO: Action.UNDO(),
    Request.REAL_CARDS: Action.USE_REAL_CARDS(),
    Request.VIRTUAL_CARDS: Action.USE_VIRTUAL_CARDS(),
    Request.SAVE_RULES: Action.SAVE_RULES(),
    Request.FORGET_RULES: Action.FORGET_RULES(),
    Request.QUIT: Action.QUIT(),
    Request.STOP: Action.STOP_THE_CLOCK(),
    Request.GIVE_DARE: Action.GIVE_A_DARE(),
    Request.GO_EASY: Action.GO_EASY(),
    Request.FULL_POURS: Action.FULL_POURS(),
    Request.STRICT: Action.STRICT(),
    Request.RELAX: Action.RELAX(),
}
_SEAT_ACTIONS = {
    moves.Place.AFTER: Action.SEAT_AFTER,
    moves.Place.BEFORE: Action.SEAT_BEFORE,
    moves.Place.SWAP: Action.SWAP_SEATS,
}


def needs_a_yes(night: Night, command: Command) -> bool:
    """Does the command's first move need a yes, however clearly it was heard?"""
    match move := command.move:
        case Request.QUIT | Request.FORGET_RULES:
            return True
        case moves.Leave() if move.players:
            return True
    return (
        needs_the_word_yes(night, move)
        or _gives_up_the_game(night, move)
        or bool(turns.objection(night, command))
    )


def needs_the_word_yes(night: Night, move: Move) -> bool:
    """Is this a move for which saying it again is no yes?"""
    stopped = isinstance(night.halt, Emergency) and not night.halt.earlier
    spices_it_up = move == SPICIER and spice(night) is Spice.MILD and not night.has_a_minor
    shuts_out = isinstance(move, moves.TakeSeat) and changes_hands(night, move)
    plays_on = stopped and move is Answer.RESUME
    return pours_more(night, move) or spices_it_up or shuts_out or plays_on


def says_yes_by_repeating(night: Night, asked: tuple[Move, ...], command: Command) -> bool:
    """Is this what the host has asked about, said again, and may that stand for a yes?"""
    insists = any(needs_the_word_yes(night, move) or words_kept(move) for move in asked)
    return command.moves == asked and not insists


def words_kept(move: Move) -> str:
    """Any words of a player's own that it would have the host keep."""
    if isinstance(move, moves.SetRule):
        return words_of(move.choice) or ""
    return move.words or "" if isinstance(move, moves.MakeRule) else ""


def pours_more(night: Night, move: Move) -> bool:
    """Does it end a player's opt-out, or raise their limit?"""
    if isinstance(move, moves.Limit):
        return bool(raised_by(night, move))
    if not isinstance(move, moves.DrinksAgain | moves.OfAge) or not move.player:
        return False
    return night.profile(move.player).has(Kind.UNDER_AGE) == isinstance(move, moves.OfAge)


def about_the_newcomer(move: Move, newcomer: Player) -> Move:
    """A request that follows an introduction and names nobody, as in "add Luis, he's driving"."""
    is_personal = Trait.CARE in move.intent.traits or isinstance(move, moves.Speaks)
    if isinstance(move, moves.AboutSeveral) and is_personal and not move.players:
        return move.about([newcomer])
    return move.about([newcomer]) if isinstance(move, moves.MoveSeat) else move


def question_about(night: Night, command: Command) -> News:
    if Request.EMERGENCY in command.moves:
        return Say.NEED_HELP()
    if command.move is Answer.RESUME and night.in_emergency:
        return Say.EVERYONE_SAFE()
    if not command.moves[1:] and (objection := turns.objection(night, command)):
        return objection
    match command.moves:
        case (moves.MakeRule(str(words)),):
            return Say.IS_THE_RULE(words)
    actions = tuple(_actions(night, command.moves))
    one_name = isinstance(command.move, moves.Name) and not command.moves[1:]
    if any(action.topic is not Action.TAKE_AS for action in actions) and not one_name:
        return Say.SHALL_I(actions)
    asks = all(_only_asks(move) for move in command.moves)
    return (Say.DID_YOU_ASK if asks else Say.DID_YOU_SAY)(command.moves)


def left_undone(night: Night, said: Sequence[Move]) -> News:
    """What the host says of a question about these moves that got no answer."""
    actions = tuple(it for it in _actions(night, said) if it.topic is not Action.TAKE_AS)
    return Say.LEFT_UNDONE(actions) if actions else Say.NOTHING_CHANGED()


def _only_asks(move: Move) -> bool:
    settings = (Request.LOUDER, Request.QUIETER, Request.SLOWER, Request.FASTER, Request.REPEAT)
    aside = Trait.ASIDE in move.intent.traits and move.intent not in settings
    return aside or isinstance(move, moves.HowMuch)


def _gives_up_the_game(night: Night, move: Move) -> bool:
    match move:
        case moves.PlayGame() | Request.AGAIN:
            return night.mid_game
        case Request.REAL_CARDS | Request.VIRTUAL_CARDS if night.mid_game and night.deal:
            changes = night.deal.game.setup.real_cards != (move is Request.REAL_CARDS)
            return changes and night.deal.game.has_cards and bool(night.deal.history)
        case moves.SitOut(players) | moves.Leave(players):
            return would_end_the_game(night, players)
    return False


def _actions(night: Night, said: Sequence[Move]) -> Iterator[News]:
    if names := tuple(move.name for move in said if isinstance(move, moves.Name)):
        yield Action.SEAT(names)
    added = [move.name for move in said if isinstance(move, moves.AddPlayer) and move.name]
    for move in (move for move in said if not isinstance(move, moves.Name)):
        move = about_the_newcomer(move, Stranger(added[0])) if len(added) == 1 else move
        action = _action(night, move) or Action.TAKE_AS(move)
        if not _gives_up_the_game(night, move):
            yield action
        elif move.named:
            yield from (action, Action.GIVE_UP_THE_GAME())
        else:
            yield from (Action.GIVE_UP_THE_GAME(), action)


def _action(night: Night, move: Move) -> News | None:
    picking = isinstance(night.phase, Choosing) and night.phase.picking
    match move:
        case moves.AddPlayer(str(name)):
            return Action.SEAT((name,))
        case moves.TakeSeat(name):
            return Action.CHANGE_PHONES(name)
        case moves.HeadCount(number):
            return Action.SEAT_SO_MANY(number)
        case moves.Leave(players) if players:
            return Action.REMOVE(players)
        case moves.SitOut(players) if players:
            return Action.SIT_OUT(players)
        case moves.Rename(player, name) if player:
            return Action.RENAME(player, name)
        case moves.Starts(player) if player:
            return Action.START_WITH(player)
        case moves.Skip(player) if player:
            return Action.SKIP(player)
        case moves.MoveSeat(player, place, other) if player and other:
            return _SEAT_ACTIONS[place](player, other)

        case moves.PlayGame(str(game)):
            return Action.PLAY(game)
        case moves.PlayGame() if not picking and on_offer(night):
            return Action.PLAY(on_offer(night)[0])
        case Request.AGAIN if night.game:
            return Action.PLAY(night.game.name)
        case moves.SetRule(rule, choice) if games := rule_meant(night, move):
            return Action.SET_RULE(games[0], rule, choice)
        case moves.SetRule(rule, choice) if rule in RANK_OF_RULE:
            kind = game_with_card_rules(night)
            return Action.SET_CARD(kind.name, RANK_OF_RULE[rule], choice) if kind else None
        case moves.MakeRule(str(words)):
            return Action.MAKE_RULE(words)
        case moves.DropRule(str(words)):
            return Action.DROP_RULE(words)
        case moves.DropRule():
            return Action.DROP_ALL_RULES() if move.all else Action.DROP_THE_LAST_RULE()

        case moves.Pause(seconds):
            return Action.PAUSE_FOR(seconds) if seconds else Action.PAUSE()
        case moves.SetTimer(int(seconds)):
            return Action.SET_TIMER(seconds)
        case moves.LengthenTimer(seconds):
            return Action.LENGTHEN_TIMER(seconds or USUAL_CHANGE_SECONDS)
        case moves.ShortenTimer(seconds):
            return Action.SHORTEN_TIMER(seconds or USUAL_CHANGE_SECONDS)
        case moves.Speak(language):
            return Action.SPEAK(language)
        case moves.Speaks(players, language) if players:
            return Action.SPEAK_TO(players, language)

        case moves.NoAlcohol(players):
            return Action.NO_ALCOHOL(players) if players else Action.NO_ALCOHOL_FOR_YOU()
        case moves.Limit(players, drinks) if players and drinks:
            return (Action.RAISE_LIMIT if pours_more(night, move) else Action.LIMIT)(
                players, drinks
            )
        case moves.Limit(players) | moves.FeelSick(players) if players:
            return Action.WATER_ONLY(players)
        case moves.ClothesOn(players):
            return Action.CLOTHES_ON_FOR(players) if players else Action.CLOTHES_ON()
        case moves.UnderAge(players):
            return Action.UNDER_AGE(players) if players else Action.UNDER_AGE_FOR_YOU()
        case moves.OfAge(player) if player:
            return Action.OF_AGE(player)
        case moves.DrinksAgain(player) if player:
            return Action.SERVE_AGAIN(player)
    return _PLAIN_ACTIONS.get(move)
