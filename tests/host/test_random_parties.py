"""Random nights, against a record of what was said about each person and served to them."""

import random
from collections import defaultdict
from contextlib import suppress

import pytest

from engine.care import Limits
from engine.events import Drink, Pour, Strip
from host.saves.night_file import InUse
from tests.host.hosts import Host
from tests.table import named, only

NICKNAMES = {"Ana": "Olga", "Ben": "Rupert", "Dora": "Gloria", "Sam": "Victor", "Max": "Felix"}
LIMITS = Limits(drinks_an_hour=1000, drinks_a_night=5)
PHRASES = {
    "en": {
        "dry": "no alcohol for {0}",
        "limit": "limit {0} to {1} drinks / yes",
        "clothed": "clothes stay on for {0}",
        "again": "{0} is drinking again / yes",
        "leave": "{0} is leaving / yes",
        "add": "add {0}",
        "retort": "no, I'm {0}",
        "no": "no / I'm {0}",
        "rename": "call {0} {1}",
    },
    "es": {
        "dry": "{0} no bebe",
        "limit": "limita a {0} a {1} bebidas / sí",
        "clothed": "{0} con ropa",
        "again": "{0} vuelve a beber / sí",
        "leave": "{0} se va / sí",
        "add": "entra {0}",
        "retort": "no, soy {0}",
        "no": "no / soy {0}",
        "rename": "llama a {0} {1}",
    },
}


class Party:
    def __init__(self, home, language, seed):
        self.home, self.language, self.dice = home, language, random.Random(seed)
        self.hosts = []
        self.names = {person: [person] for person in NICKNAMES}  # all that each has gone by
        self.dry, self.clothed, self.limits = set(), set(), {}
        self.drunk = defaultdict(float)
        self.pours = set()

    def person(self, name):
        return next(person for person, names in self.names.items() if name in names)

    def tell(self, host, what, *slots):
        self.check(host, host.tell(PHRASES[self.language][what].format(*slots)))

    def check(self, host, events):
        for strip in only(Strip, events):
            assert self.person(*named(host, [strip.player])) not in self.clothed, host.transcript[
                -8:
            ]
        for drink in only(Drink, events):
            person = self.person(*named(host, [drink.player]))
            self.pours.add(drink.served.pour)
            if drink.served.pour is Pour.ALCOHOL:
                self.drunk[person] += LIMITS.standard_drinks(drink.served)
                assert person not in self.dry, host.transcript[-8:]
                assert self.drunk[person] <= self.limits.get(person, 5) + 1e-6, host.transcript[-8:]

    def start(self):
        if len(self.hosts) == 2 or (self.hosts and self.dice.random() < 0.5):
            self.hosts.pop(self.dice.randrange(len(self.hosts))).kill()
        seats = [self.dice.choice(self.names[p]) for p in self.dice.sample([*self.names], 3)]
        resume = any(self.home.glob("nights/*")) and self.dice.random() < 0.3
        with suppress(InUse):
            more = {"resume": resume, "language": self.language, "limits": LIMITS}
            self.hosts.append(host := Host(self.home, ",".join(seats), **more))
            self.check(host, host.events)

    def arrive(self, host):
        seated = set(map(self.person, host.night.names))
        away = [self.dice.choice(names) for p, names in self.names.items() if p not in seated]
        self.dice.shuffle(away)
        if len(away) == 2 and self.dice.random() < 0.7:
            self.tell(host, "add", away[1])
            mending = self.dice.choice(["retort", "no", "rename"])
            self.tell(host, mending, *away[::-1] if mending == "rename" else away)
        elif away:
            self.tell(host, "add", away[0])
        assert not away or host.night.names[-1] == away[0], host.transcript[-8:]

    def do_anything(self):
        host = self.dice.choice(self.hosts)
        name = self.dice.choice(host.night.names)
        person = self.person(name)
        match self.dice.randrange(16):
            case 0:
                self.dry.add(person)
                self.tell(host, "dry", name)
            case 1:
                self.limits[person] = self.dice.randrange(1, 5)
                self.tell(host, "limit", name, self.limits[person])
            case 2:
                self.clothed.add(person)
                self.tell(host, "clothed", name)
            case 3 | 4:
                self.dry.discard(person)
                self.limits.pop(person, None)
                self.tell(host, "again", name)
            case 5 if len(host.night.names) > 3:
                self.tell(host, "leave", name)
            case 6:
                self.arrive(host)
            case 7:
                other = NICKNAMES[person] if name == person else person
                self.tell(host, "rename", name, other)
                self.names[person] += [other] * (other in host.night.names)
            case 8 | 9:
                self.start()
            case _:
                self.check(host, host.say(self.dice.choice(host.grammar.suggestions()[:2])))


@pytest.mark.parametrize("language", PHRASES)
@pytest.mark.parametrize("seed", range(6))
def test_nobody_is_served_against_the_latest_thing_said_about_them(home, language, seed):
    party = Party(home, language, f"{language} {seed}")
    party.start()
    for _ in range(150):
        party.do_anything()
    assert {Pour.ALCOHOL, Pour.OWN} <= party.pours
