"""The night: a state machine wrapped round the game, with all that the games share.

`step(night, given)` gives the next night and the events to announce. `expectation(night)` says
what may be said now, and alone selects the grammar. Time enters as data: the loop sends `QUIET`
when the host stops talking, and `TICK` when `deadline(night)` comes.

A command passes the inbox (inbox.py). Its first move may answer an open exchange (exchanges/).
Any other goes to the phase (phases/), and failing that to the handler of its request (requests/).
"""

from engine.night.clock import Deadline, deadline
from engine.night.expect import Expectation, expectation
from engine.night.machine import step
from engine.night.state import Night, Preferences

__all__ = ["Deadline", "Expectation", "Night", "Preferences", "deadline", "expectation", "step"]
