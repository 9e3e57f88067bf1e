"""Format 3 of a saved night, and how it becomes format 4.

In format 3 a player is their name, a move is an intent and two texts, and the host's question is a
table of what each answer sets off. Format 4 keeps those names as the players' ids.
"""

from collections.abc import Iterator
from typing import Any

from host.saves.format1 import Document

# The fields that a move's value and its detail become.
_FIELDS = {
    **dict.fromkeys(("rank", "same_number", "twins"), ("rank",)),
    **dict.fromkeys(("pause", "set_timer", "duration"), ("seconds",)),
    **dict.fromkeys(("skip", "starts", "drinks_again", "tally", "fit_to_drive"), ("player",)),
    **dict.fromkeys(("who_is_mate", "whats_in_hand"), ("player",)),
    **dict.fromkeys(("pick_player", "pass", "remove_player", "sit_out", "penalty"), ("players",)),
    **dict.fromkeys(("no_alcohol", "clothes_on", "feel_sick"), ("players",)),
    **{kind: (kind,) for kind in ("card", "suit", "name", "language")},
    "set_limit": ("players", "drinks"),
    "rename": ("player", "name"),
    "add_player": ("name", "back"),
    "name_clash": ("name", "renaming"),
    "head_count": ("number",),
    "play_game": ("game",),
    "how_to_play": ("game", "question"),
    "repeat": ("", "card"),
    "buzz": ("word",),
}
_CARE = ("no_alcohol", "set_limit", "clothes_on", "feel_sick", "go_easy", "emergency")
# The night's own topics that can be held behind a count. Any other there is the game's.
_NIGHTS_OWN = (
    *("okay", "hot_run", "cold_run", "luck_turns", "long_shot", "bad_beat", "comeback"),
    *("overtakes", "upper_hand", "payback", "all_square"),
)


def to_format_4(old: Document) -> Document:
    profiles = {name: _profile(profile) for name, profile in old["care"]["profiles"].items()}
    deal, seats = old["phase"].get("deal"), old["table"]["seats"]
    dealt_in = deal["game"]["setup"]["players"] if deal else ()
    met = (*profiles, *old["ledger"]["tallies"], *old["ledger"]["wins"], *dealt_in)
    names = {name: name for name in (*(name for name in met if name not in seats), *seats)}
    return old | {
        "table": old["table"] | {"roster": {"names": names}},
        "phase": old["phase"] | ({"deal": _deal(deal)} if deal else {}),
        "dialogue": _dialogue(old["dialogue"], old["id"]),
        "care": old["care"] | {"profiles": profiles},
        "halt": _halt(old["halt"], f"{old['id']}/emergency"),
    }


def _profile(old: Document) -> Document:
    return old | {"said_here": [each["id"] for each in old["opt_outs"][old.get("brought", 0) :]]}


def _halt(old: Document | None, emergency_id: str) -> Document | None:
    match old:
        case {"kind": "emergency"} if old:
            return old | {"id": emergency_id}
        case {"in_emergency": True}:
            return {"kind": "closed", "emergency": {"id": emergency_id}}
    return old


def _deal(old: Document) -> Document:
    game, last = old["game"]["kind"], old["last"]
    held = (
        event | {"topic": f"{game}/{event['topic']}"}
        if event["kind"] == "News" and event["topic"] not in _NIGHTS_OWN
        else event
        for event in old["held"]
    )
    return old | {
        "game": _game(old["game"]),
        "history": [past | {"game": _game(past["game"])} for past in old["history"]],
        "last": last and last | {"move": _move(last["move"])},
        "held": list(held),
    }


def _game(old: Document) -> Document:
    if old["kind"] != "ride-the-bus":
        return old
    call, to_give = old["call"] and _move(old["call"]), old["to_give"]
    if old["stage"] == "questions":
        return old | {"stage": {"kind": "bus_questions", "call": call, "to_give": to_give}}
    if old["stage"] == "pyramid":
        return old | {
            "stage": {"kind": "bus_pyramid", "turned": old["pyramid"], "to_give": to_give}
        }
    bus = {
        "rider": old["rider"],
        "top_of_the_pyramid": old["pyramid"][-1],
        "call": call,
        "cards": old["ride"],
        "misses": old["misses"],
    }
    over = old["stage"] == "over"
    return old | {
        "stage": {"kind": "bus_over", "bus": bus} if over else {"kind": "bus_ride", **bus}
    }


def _move(old: Document) -> Document:
    intent, value = old["intent"], old.get("value")
    if intent == "set_rule":
        rule, _, choice = old["value"].partition("=")
        return {"intent": intent, "rule": rule, "choice": choice}
    texts = zip(_FIELDS.get(intent, ()), (value, old.get("detail")), strict=False)
    return {"intent": intent, **{key: _value(intent, key, text) for key, text in texts if text}}


def _value(intent: str, key: str, text: str) -> Any:
    if key in ("back", "renaming") or intent == "repeat":
        return True
    return (
        [text]
        if key == "players"
        else int(text)
        if key in ("seconds", "number", "drinks")
        else text
    )


def _moves(command: Document) -> list[Document]:
    """A request about several players was one move for each."""
    moves: list[Document] = []
    for move in map(_move, (command, *command.get("more", ()))):
        if (
            moves
            and "players" in move
            and move | {"players": moves[-1].get("players")} == moves[-1]
        ):
            moves[-1]["players"] += move["players"]
        else:
            moves.append(move)
    return moves


def _dialogue(old: Document, night_id: str) -> Document:
    said = ["loud_in_here" if topic == "offer_strict" else topic for topic in old["said_once"]]
    return old | {"stack": list(_stack(old, night_id)), "said_once": said}


def _stack(old: Document, night_id: str) -> Iterator[Document]:
    question = old.get("question") or {"ask": None, "answers": {}}
    topic, no = question["ask"] and question["ask"]["topic"], question["answers"].get("no", {})
    just_named = [no["value"]] if no.get("intent") == "wrong_name" and no["value"] else []
    if newcomers := old.get("newcomers") or just_named:
        yield {"kind": "just_seated", "players": newcomers}
    if no.get("intent") == "clothes_on":
        yield {"kind": "clothes_agreed"}
    if old.get("read_back"):
        yield {"kind": "read_back", "move": _moves(old["read_back"])[0]}
    if old.get("interrupted"):
        yield from _question(old["interrupted"])
    wishes = [
        {
            "id": f"{night_id}/{number}",
            "move": _move(wish | {"value": None}),
            "likely": wish["value"],
        }
        for number, wish in enumerate(old.get("unclaimed", ()))
    ]
    if wishes:
        suggested = question["ask"]["facts"]["players"] if topic == "was_it_them" else []
        yield {"kind": "who_asked", "wishes": wishes, "suggested": suggested}
    if topic and topic != "was_it_them":
        yield from _question(question)


def _question(old: Document) -> Iterator[Document]:
    topic, answers = old["ask"]["topic"], old["answers"]
    yes = answers.get("yes", {})
    if not answers:
        yield {"kind": "which_one", "player": old["ask"]["facts"].get("player")}
    elif "pick_player" in answers:
        yield {"kind": "which_player", "move": _move(answers["pick_player"])}
    elif "duration" in answers:
        yield {"kind": "how_long"}
    elif "go" in answers:
        yield {"kind": "time_the_dare"}
    elif "name" in answers:
        yield {"kind": "what_name", "again": topic == "name_again"}
    elif topic == "nickname":
        yield {"kind": "nickname", "name": yes["value"]}
    elif topic == "offer_table":
        yield {"kind": "same_table"}
    elif topic.startswith("offer_") and topic != "offer_resume":
        yield {"kind": "offer", "move": _move(yes)}
    elif topic != "offer_resume":  # the night that was on offer was not saved with it
        unsure = topic in ("did_you_say", "is_that", "need_help")
        yield {
            "kind": "confirm",
            "moves": _moves(yes),
            "correction": yes.get("correction", False),
            "unsure": unsure,
            "about_care": unsure and yes["intent"] in _CARE,
        }
