"""Format 2 of a saved night, and how it becomes format 3.

Format 2 lists the names of those who have opted out, where format 3 has a profile for each person.
Its tallies include those of the nights before it, with no way to tell them apart.
"""

from host.saves.format1 import Document


def to_format_3(old: Document) -> Document:
    care, tallies = dict(old["care"]), old["ledger"]["tallies"]
    night_id, away = str(old["opened_at"]), care.pop("last_played", {})
    opted_out = {key: care.pop(key, ()) for key in ("no_alcohol", "clothed", "own_limits")}
    names = (*old["table"]["seats"], *tallies, *(name for of in opted_out.values() for name in of))
    profiles = {name: _profile(night_id, name, opted_out) for name in names}
    # Those who were remembered from an earlier night, and never sat down in this one.
    records = [
        _record(name, profiles.pop(name), tallies.get(name), old["opened_at"], last_played)
        for name, last_played in away.items()
        if name in profiles
    ]
    deal = old["phase"].get("deal") or {"history": []}
    for ledger in (old["ledger"], *(past["ledger"] for past in deal["history"])):
        ledger["tallies"] = {name: t for name, t in ledger["tallies"].items() if name not in away}
    return old | {
        "id": night_id,
        "order": old["opened_at"] + old["played_for"],
        "care": care | {"profiles": profiles},
        "memory": {"records": records},
    }


def _profile(night_id: str, name: str, opted_out: Document) -> Document:
    limit = dict(opted_out["own_limits"]).get(name, 0)
    kinds = {"no_alcohol": "no_alcohol", "clothed": "clothes_on", "own_limits": "limit"}
    opt_outs = [
        {"id": f"{night_id}/{name}/{kind}", "kind": kind, "drinks": limit * (kind == "limit")}
        for key, kind in kinds.items()
        if name in opted_out[key]
    ]
    # One id for a name in every such night, so that their tallies are never added up.
    return {"id": f"format-2/{name.casefold()}", "opt_outs": opt_outs}


def _record(
    name: str, profile: Document, tally: Document | None, opened_at: float, last_played: float
) -> Document:
    if tally:
        recent = [[opened_at + at, drinks] for at, drinks in tally["recent"]]
        profile = profile | {"carried": {profile["id"]: tally | {"recent": recent}}}
    return {"name": name, "profile": profile, "last_played": opened_at + last_played}
