"""How long the host keeps quiet after a line, so that the table can do as it says."""

from engine.events import Unit
from engine.news import News
from engine.topics import Say

# To lift a glass, and then for each of the unit. A timed drink has its count for that.
_LIFT_SECONDS = 0.7
_SECONDS_EACH = {Unit.SIPS: 0.3, Unit.SHOTS: 0.6, Unit.GLASS: 3.0, Unit.SECONDS: 0.0}
_LONGEST_SECONDS = 4.0
_ROUNDS = (Say.DRINK, Say.DRINK_TIMED, Say.DRINK_GLASS, Say.WATER)


def time_to_drink(news: News) -> float:
    """Nil for news that calls no drink."""
    if news.topic is Say.DRINK_THE_CUP:
        return _LONGEST_SECONDS
    if news.topic not in _ROUNDS:
        return 0
    each, amount = _SECONDS_EACH[Unit(str(news.facts["unit"]))], int(str(news.facts["amount"]))
    return min(_LIFT_SECONDS + each * amount, _LONGEST_SECONDS)
