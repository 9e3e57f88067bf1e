"""What the night is waiting for, and all that may be said meanwhile."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine.commands import Move, Player, Players
from engine.game import Style, Turn
from engine.intents import Answer, Intent, Request, Signal, Trait, Value
from engine.night.phases import conduct
from engine.night.requests import live_requests
from engine.night.state import Emergency, Night, Seating

Intents = tuple[Intent, ...]
_DRASTIC = tuple(request for request in Request if Trait.DRASTIC in request.traits)
_URGENT = tuple(request for request in Request if Trait.URGENT in request.traits)
_WITH_A_NAME = (Request.PLAY_GAME, Request.NO_ALCOHOL, Request.CLOTHES_ON, Request.GO_EASY)


@dataclass(frozen=True)
class Expectation:
    turn: Turn
    intents: Intents  # where two share a phrase, the earlier wins
    need_hail: Intents = ()
    correctable: Intents = ()  # what may follow "I said"
    chained: Intents = ()  # what may come several to a breath
    players: Players = ()
    game: str | None = None
    urgent: Intents = ()  # heard without the host's name even in strict mode
    by_name: Intents = ()  # these need the host's name even when they are typed
    newcomer: Player | None = None  # whose name may still be put right
    absent: Players = ()  # known to the night, and not seated
    read_back: Players = ()  # just named in a request for care, which may still be put right

    def allows(self, moves: Sequence[Move]) -> bool:
        """Can one speaker mean all of these? If not, somebody is heckling."""
        first, *rest = dict.fromkeys(moves)
        in_order = first.intent in self.turn.intents and len(rest) == 1
        if not rest or (in_order and rest[0].intent in self.turn.then):
            return True
        return self.turn.style is Style.RUN or self.is_about_several(moves)

    def is_about_several(self, moves: Sequence[Move]) -> bool:
        """Are these one request, or one answer, that names several players?"""
        intent = moves[0].intent
        correcting = bool(self.read_back) and intent not in self.turn.intents
        answer = intent is Answer.PICK_PLAYER and (self.turn.style is Style.NAMES or correcting)
        return all(m.intent is intent for m in moves) and (answer or Trait.SEVERAL in intent.traits)


def awaited(night: Night) -> Turn:
    """The host's question if it has asked one, and otherwise its phase's."""
    return _asked(night, conduct(night).turn(night))


def expectation(night: Night) -> Expectation:
    floor, question = conduct(night), night.dialogue.question
    behind = floor.turn(night)
    turn = _asked(night, behind)
    if night.over:
        return Expectation(turn, ())
    undone = night.deal.last_turn if night.deal and not night.stands_still else None
    unasked = (*(question.answers if question else ()), *behind.also)
    instead = [i for i in undone.also if Trait.TAKES_BACK in i.traits] if undone else []
    requests = live_requests(night, floor.admits)
    intents = _once(turn.intents, behind.intents, unasked, instead, requests, [Signal.HAIL])
    chained = _once(behind.intents, turn.intents if turn.style is not Style.PLAIN else ())
    if isinstance(night.phase, Seating):
        chained = _once(chained, _WITH_A_NAME)
    newcomer = night.dialogue.newcomer
    request = None if newcomer else night.dialogue.read_back
    names = [Answer.NAME] * bool(newcomer) + [Answer.PICK_PLAYER] * bool(request)
    about_help = question and question.about and question.about.intent in _URGENT
    return Expectation(
        turn,
        intents,
        need_hail=_once(_needing_a_hail(night), (i for i in requests if Trait.HAILED in i.traits)),
        correctable=_once(turn.intents, undone.intents if undone else (), names),
        chained=_once((intent for intent in chained if intent in intents), turn.then),
        players=night.seats,
        game=night.game.name if night.game else None,
        urgent=_once(_URGENT, turn.intents if about_help else ()),
        by_name=(Answer.RESUME,) if isinstance(night.halt, Emergency) else (),
        newcomer=newcomer,
        absent=night.known[len(night.seats) :],
        read_back=request.named if request else (),
    )


def _needing_a_hail(night: Night) -> Intents:
    in_earnest = night.mid_game or isinstance(night.halt, Emergency)
    return _DRASTIC if in_earnest else (Request.REMOVE_PLAYER,)


def _asked(night: Night, behind: Turn) -> Turn:
    question = night.dialogue.asked
    if not question or not question.ask:
        return behind
    values: dict[Value, Sequence[str | None]] = {
        Value.PLAYER: night.seats,
        Value.NAME: night.table.spare_nicknames[:1],
        Value.SECONDS: ["60"],
    }
    answers = question.answers
    moves = tuple(Move(i, value) for i in answers for value in values.get(i.takes, [None]))
    if not moves:
        return replace(behind, question=question.ask)
    if Answer.PICK_PLAYER in answers:
        style = (
            Style.NAMES
            if Trait.SEVERAL in answers[Answer.PICK_PLAYER].intent.traits
            else Style.PLAIN
        )
    else:
        style = Style.RUN if isinstance(night.phase, Seating) else Style.PLAIN
    return Turn(question.ask, moves, behind.player, style)


def _once(*groups: Iterable[Intent]) -> Intents:
    return tuple(dict.fromkeys(intent for group in groups for intent in group))
