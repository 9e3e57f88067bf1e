"""Format 1 of a saved night, and where each of its keys goes in format 2.

Format 1 is one flat object, with flags where format 2 has a phase. Nothing here knows the
engine's classes: these are the files that users already have, whatever the engine becomes.
"""

from typing import Any

Document = dict[str, Any]

_GAMES_WITH_RULE = {
    "ace": ("higher-or-lower", "stacks"),
    **dict.fromkeys(("match", "extra_sip"), ("higher-or-lower",)),
    **dict.fromkeys(("guesser", "streak"), ("stacks",)),
    **dict.fromkeys(("same_suit", "faces", "pairs", "ties"), ("same-color",)),
    **dict.fromkeys(("wrap", "rounds"), ("spit",)),
}
_TIPS = ("go_easy_tip", "offer_strict")  # "said_once" also holds "clothes", and games' names


def to_format_2(old: Document) -> Document:
    said, rules = old["said_once"], old["rules"].items()
    return {
        **_taken(old, "opened_at now timer"),
        "played_for": old["now"],
        "house": {
            **_taken(old, "seed real_cards top games_started dares_given"),
            "rules": {
                f"{g}.{name}": value for name, value in rules for g in _GAMES_WITH_RULE[name]
            },
            "introduced": [game for game in said if game not in (*_TIPS, "clothes")],
        },
        "table": _taken(old, "seats starter nicknames"),
        "phase": _phase(old),
        "dialogue": {
            **_taken(old, "hailed quiet_since reminded name_misses corrections"),
            **_open_question(old),
            "said_once": [topic for topic in said if topic in _TIPS],
        },
        "care": old["care"] | ({} if "clothes" in said else {"clothes_in_play": None}),
        "ledger": _ledger(old["standing"]),
        "preferences": old["manner"],
        "halt": {"kind": "closed"}
        if old["over"]
        else {"kind": "paused"}
        if old["paused"]
        else None,
    }


def _taken(old: Document, keys: str) -> Document:
    return {key: old[key] for key in keys.split()}


def _ledger(standing: Document) -> Document:
    runs = (standing["game"] or {}).get("streaks", {})
    return {**_taken(standing, "tallies finished wins"), "form": {"runs": runs}}


def _phase(old: Document) -> Document:
    game, lineup = old["standing"]["game"], old["lineup"]
    if _is_asking(old, "clothes"):
        return {"kind": "choosing", "wanted": old["wanted"], "lineup": lineup or []}
    if lineup is not None:
        return {"kind": "choosing", "wanted": old["wanted"], "lineup": lineup, "picking": True}
    if old["seating"]:
        return {"kind": "seating", **_taken(old, "wanted last_table")}
    if not game:
        return {"kind": "choosing"}
    history = [{"game": past["game"], "ledger": _ledger(past)} for past in old["history"]]
    deal = {
        "game": game,
        "history": history,
        "held": old["after_timer"],
        **_taken(old, "last owed"),
    }
    return {
        "kind": "between_games" if _has_ended(game) and not deal["held"] else "playing",
        "deal": deal,
    }


def _has_ended(game: Document) -> bool:
    match game["kind"]:
        case "higher-or-lower":
            return len(game["seen"]) == 52 and not game["picking"]
        case "same-color":
            return not game["queue"]
    return bool(game["stage"] == "over")


def _is_asking(old: Document, topic: str) -> bool:
    ask = old["question"] and old["question"]["ask"]
    return bool(ask and ask["topic"] == topic)


def _open_question(old: Document) -> Document:
    if not old["question"] or _is_asking(old, "clothes"):
        return {}  # the phase asks about clothes
    request = old["question"]["answers"].get("pick_player")
    if request and request["intent"] == "no_alcohol":
        return {"unclaimed": [request]}
    return {"question": _question(old["question"])}


def _question(old: Document) -> Document:
    ask = old["ask"]
    if ask and ask["topic"] == "really_leave":
        ask = ask | {"facts": {"players": [ask["facts"]["player"]]}}
    if ask and "intent" in ask["facts"]:
        ask = ask | {"facts": {"move": ask["facts"]}}
    answers = {intent: _command(command) for intent, command in old["answers"].items()}
    return {"ask": ask, "answers": answers, "about": old["about"]}


def _command(old: Document) -> Document:
    match old:
        case {"intent": "rename"}:
            return old | {"intent": "another_nickname"}
        case {"intent": "name", "value": None}:
            return old | {"intent": "name_retried", "correction": False}
    return old
