"""What a game asks the screen to remember for the table, in no language and at no size."""

from dataclasses import dataclass

from engine.cards import Card
from engine.news import News, Topic, Topics


class BoardLabels(Topics):
    """Worded under `shows` in the languages' files. A game adds its own in a subclass."""

    CARDS_LEFT = Topic[int]("cards")
    RANKS_GONE = Topic[tuple[str, ...]]("ranks")
    CARD_RULE = Topic[str, str, str]("game", "card", "choice", worded=("title",))
    MADE_RULE = Topic[News]("rule")


@dataclass(frozen=True)
class Row:
    """A few words, and any cards that go with them. Only what the whole table may know."""

    label: News
    cards: tuple[Card | None, ...] = ()  # None lies face down
    centred: bool = False  # on the centred rows next to it, as in a pyramid


Board = tuple[Row, ...]
