"""What is listened for in a language other than that of whoever is being asked."""

from dataclasses import replace

from engine.intents import Answer, Request, Unlisted
from engine.moves import Intent
from engine.night import Expectation

_FROM_ANYONE = (Request.PASS, Request.UNDO, Answer.YES, Answer.NO, Answer.RESUME, Unlisted.HAIL)


def for_bystanders(expected: Expectation, language: str) -> Expectation:
    """An opt-out, a pass or a cry for help is heard from anyone, and so is an answer to the table.

    The table's own language keeps every request. One player's call is heard only in theirs, since
    a word of one language is too easily taken for a call in another. After "I said", it is
    heard in any, for the turn will have moved on.
    """
    is_the_tables = language == expected.table_language
    turn = expected.turn
    anyone_may_answer = turn.player is None or turn.aloud or Answer.YES in turn.intents

    def is_heard(intent: Intent) -> bool:
        if intent.spares or intent in _FROM_ANYONE:
            return True
        return anyone_may_answer if intent in turn.intents else is_the_tables

    calls = expected.behind.intents if expected.behind else ()
    intents = tuple(it for it in expected.intents if is_heard(it) and it not in calls)
    return replace(
        expected,
        intents=intents,
        chained=tuple(it for it in expected.chained if it in intents),
        languages=(language,),
    )
