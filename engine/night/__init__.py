"""The night: a state machine wrapped round the game, with all that the games share.

`step(night, command)` gives the next night and the events to announce. `expectation(night)`
says what may be said now, and alone selects the grammar. Time enters as data: the loop sends
`quiet` when the host stops talking, and `tick` when `deadline(night)` comes.
"""

from engine.night.clock import Deadline, deadline
from engine.night.expect import Expectation, expectation
from engine.night.machine import step
from engine.night.state import Manner, Night

__all__ = ["Deadline", "Expectation", "Manner", "Night", "deadline", "expectation", "step"]
