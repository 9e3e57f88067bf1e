"""One step of the night: decide what a command answers, and hand it to whoever deals with it."""

from dataclasses import replace

from engine.commands import Certainty, Command
from engine.events import Event, News, news
from engine.game import Style
from engine.night import choosing, clock, moves, requests, seating, serving
from engine.night.expect import expectation
from engine.night.state import Handler, Night, Step, check

_HANDLERS: dict[str, Handler] = {
    "open": choosing.open_night,
    "afresh": choosing.afresh,
    "carry_on": choosing.carry_on,
    "play_game": choosing.choose_game,
    "again": choosing.choose_game,
    "yes": choosing.choose_game,
    "real_cards": choosing.choose_cards,
    "virtual_cards": choosing.choose_cards,
    "starts": choosing.choose_starter,
    "pick_player": choosing.join_lineup,
    "settle_clothes": choosing.settle_clothes,
    "quit": choosing.close_night,
    "no": choosing.close_night,
    "name": seating.take_seat,
    "add_player": seating.take_seat,
    "wrong_name": seating.wrong_name,
    "name_clash": seating.name_clash,
    "rename": seating.another_nickname,
    "head_count": seating.head_count,
    "same_table": seating.same_table,
    "seating_done": seating.seating_done,
    "remove_player": seating.leave,
    "undo": moves.undo,
    "pass": serving.take_pass,
    "go": clock.go,
    "start_over": clock.go,
    "stop": clock.stop,
    "how_long": clock.how_long,
    "pause": clock.pause,
    "resume": clock.resume,
    "whose_turn": requests.whose_turn,
    "score": requests.score,
    "whats_left": requests.whats_left,
    "how_to_play": requests.how_to_play,
    "limits": requests.limits,
    "give_dare": requests.give_dare,
    "time_dare": requests.time_dare,
    "no_alcohol": requests.no_alcohol,
    "clothes_on": requests.clothes_on,
    "go_easy": requests.go_easy,
    **dict.fromkeys(("repeat", "okay", "stands"), requests.tell),
    **dict.fromkeys(
        ("language", "strict", "relax", "louder", "quieter", "slower", "faster"),
        requests.change_manner,
    ),
}
# The host sends these itself, to have something said.
_NOTICES = ("device_back", "wait")
# These leave the host's question standing.
_ASIDES = ("repeat", "whose_turn", "language", "louder", "quieter", "slower", "faster", "how_long")


def step(night: Night, command: Command) -> Step:
    night = replace(night, now=max(night.now, command.until or command.at))
    if command.intent == "quiet":
        return clock.quiet(night), []
    if command.intent == "tick":
        night, events = clock.tick(night)
    elif command.intent in _NOTICES:
        events = [] if command.intent == "wait" else [news(command.intent)]
    elif moves.is_heckle(night, command) and not command.correction:
        echoed = night.last and night.last.move == command.move
        if echoed or command.certainty is Certainty.UNSURE:
            return night, []
        night, events = moves.heckled(night)
    elif command.intent == "hail" and command.until is not None and not night.asleep:
        return replace(night, hailed=True, quiet_since=None), []
    else:
        night, events = _take(replace(night, hailed=False, reminded=False), command)
    return replace(night, quiet_since=None), [*events, *_question(night, events)]


def _question(night: Night, events: list[Event]) -> list[News]:
    """Every reply ends with what the host is waiting for, unless it is busy counting."""
    counting = night.timer and night.timer.started and not night.paused and not night.over
    asking = night.question and night.question.ask and not _is_count(events)
    return [] if counting and not asking else [expectation(night).turn.question]


def _is_count(events: list[Event]) -> bool:
    return any(isinstance(e, News) and e.topic in ("count", "time_left") for e in events)


def _take(night: Night, command: Command) -> Step:
    """Take all that was said in one breath."""
    if command.intent in ("open", "carry_on"):
        return _HANDLERS[command.intent](night, command)
    turn = expectation(night).turn
    said = list(dict.fromkeys((command.move, *command.more)))
    if command.intent == "which_one" or (len(said) > 1 and turn.style is not Style.RUN):
        return moves.which_one(night, turn)
    if command.certainty is Certainty.UNSURE and not _repeats(night, command):
        return _ask_back(night, command)
    run = [command.move, *command.more] if turn.style is Style.RUN else said
    night, events = _route(night, replace(command, more=()))
    for move in run[1:]:
        now = expectation(night)
        asked = night.question and night.question.ask
        if asked or now.turn.player != turn.player or move.intent not in now.intents:
            break
        night, more = _route(night, replace(command, intent=move.intent, value=move.value, more=()))
        events += more
    return night, events


def _repeats(night: Night, command: Command) -> bool:
    return night.question is not None and night.question.about == command.move


def _ask_back(night: Night, command: Command) -> Step:
    if command.intent in ("yes", "no", "decline_chance"):
        return night, [news("say_again")]  # "No?" could not be answered
    if command.intent == "name":
        if night.question and night.question.about and night.question.about.intent == "name":
            night = replace(night, name_misses=night.name_misses + 1)
        if night.name_misses >= seating.MISSES_BEFORE_A_NICKNAME:
            return seating.wrong_name(night, Command("wrong_name"))
        ask = news("is_that", player=command.value)
        return night.asking(check(command, ask, Command("wrong_name"))), []
    ask = news("did_you_say", intent=command.intent, value=command.value)
    question = check(command, ask)
    # A yes says what was called, not that an impossible call is meant.
    settled = replace(question.answers["yes"], agreed=False, until=None)
    return night.asking(replace(question, answers={**question.answers, "yes": settled})), []


def _route(night: Night, command: Command) -> Step:
    expected, question = expectation(night), night.question
    if night.asleep and command.intent == "hail":
        return choosing.open_night(night, command)
    if command.intent == "not_caught" and "name" in expected.turn.intents:
        return seating.wrong_name(night, command)
    if command.intent in ("not_caught", "hail"):
        return night, [news("listening" if command.intent == "hail" else "not_caught")]
    if question and (answer := _answer(night, command)):
        answer = replace(answer, value=answer.value or command.value, at=command.at, until=None)
        if answer.more:
            return _take(replace(night, question=None), answer)
        return _act(replace(night, question=None), answer)
    clash = command.intent == "name_clash" and {"name", "add_player"} & set(expected.intents)
    correction = command.correction and command.intent in expected.correctable
    if command.intent not in expected.intents and not correction and not clash:
        return night, [news("not_now")]
    if question and question.ask and not question.answers:
        command = replace(command, correction=False)  # it answers "which is it?"
    stands = question and (command.intent in _ASIDES or (question.blocking and not correction))
    leaves = command.intent in ("play_game", "again", "pause", "quit", "remove_player")
    return _act(night if stands and not leaves else replace(night, question=None), command)


def _answer(night: Night, command: Command) -> Command | None:
    """What the pending question sets off, if this command answers it."""
    question = night.question
    assert question
    if not question.ask and command.intent in expectation(night).turn.intents:
        return None
    return question.answers.get("yes" if _repeats(night, command) else command.intent)


def _act(night: Night, command: Command) -> Step:
    before = moves.last_turn(night)
    if command.correction and before and command.intent in before.intents:
        return moves.correct(night, command)
    turn = night.game_turn
    if turn and command.intent in turn.intents and not night.timer and not night.paused:
        named_pass = command.intent == "pass" and command.value not in (None, turn.player)
        if not named_pass:
            return moves.make_move(night, command)
    if command.intent == "seating_done" and night.lineup is not None:
        return choosing.join_lineup(night, command)
    if command.intent not in _HANDLERS:
        return night, [news("not_now")]
    return _HANDLERS[command.intent](night, command)
