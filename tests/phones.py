"""Phones at a dry run, with no server between."""

from engine.night.phone_rights import seat_of
from host.seats.message import Message
from host.seats.seat_view import seat_view


class Phone:
    def __init__(self, run, name=None, id_=None):
        self.run, self.id = run, id_ or f"phone of {name}"
        if name:
            assert self.sit(name) is None

    @property
    def view(self):
        player = seat_of(self.run.night, self.id)
        return player and seat_view(self.run.night, player)

    @property
    def keys(self):
        return [choice.key for choice in self.view.choices]

    @property
    def due(self):
        return [(due.kind, due.serving) for due in self.view.due]

    def sit(self, name):
        return self.run.send(Message(self.id, name=name))

    def tap(self, *taps, prompt=None):
        return self._send(prompt, taps=taps)

    def type(self, line):
        return self._send(None, line=line)

    def _send(self, prompt, **what):
        return self.run.send(Message(self.id, prompt or (self.view and self.view.prompt), **what))


def phones_at(run):
    return [Phone(run, name) for name in run.night.names]
