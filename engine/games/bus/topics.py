"""What the host can say and show in Ride the Bus."""

from engine.board import BoardLabels
from engine.cards import Card, Pile
from engine.news import Audience, Topic
from engine.players import Player, Players
from engine.topics import GameTopics, Plain


class Tell(GameTopics):
    RED_OR_BLACK = Topic[Player]("player")
    HIGHER_OR_LOWER = Topic[Player, Card]("player", "card")
    INSIDE_OR_OUTSIDE = Topic[Player, Card, Card]("player", "low", "high")
    WHICH_SUIT = Topic[Player]("player")
    WHICH_CARD = Topic[Player]("player")
    WHICH_CARD_AND_SUIT = Topic[Player]("player")
    SEEN_ALREADY = Topic[Card]("card")
    RIGHT = Topic[Player, Card]("player", "card")
    WRONG = Topic[Player, Card]("player", "card")
    SAME_RANK = Topic[Card]("card")
    DEALT = Topic[Player, Card]("player", "card")
    GIVE = Topic[Player, int]("player", "sips")
    GIVE_ONE_EACH = Topic[Players]("givers", audience=Audience.EVERYONE)
    TOO_FEW_SIPS = Topic[Player, int]("player", "sips")

    PYRAMID = Plain(audience=Audience.THE_TABLE_TOO)
    LAY_THE_PYRAMID = Plain(audience=Audience.THE_TABLE_TOO)
    TURN_ONE = Topic[int]("sips")
    NAME_ONE = Topic[int]("sips")
    NOBODY_HOLDS = Topic[Pile]("cards")
    HELD = Topic[Card, Players]("card", "players")

    RIDES = Topic[Player, int]("player", "cards")
    RIDES_ON_HIGH_CARD = Topic[Player, Card]("player", "card")
    RIDES_BY_SEAT = Topic[Player]("player")
    ALL_ABOARD = Plain()
    SHUFFLE = Plain()
    START_AGAIN = Topic[int]("tries")
    FEW_TRIES_LEFT = Topic[int]("tries")
    LAST_TRY = Plain()
    HALFWAY = Topic[Player]("player")
    ONE_TO_GO = Topic[Player]("player")
    SO_CLOSE = Topic[Player]("player")
    MADE_IT = Topic[Player, int]("player", "tries")
    END_OF_THE_LINE = Topic[Player]("player")
    GETS_OFF = Topic[Player]("player")
    THE_REST_WIN = Topic[Players]("players")

    HAND = Topic[Player, Pile]("player", "cards")
    EMPTY_HAND = Topic[Player]("player")
    QUESTIONS_LEFT = Topic[int]("questions")
    PYRAMID_LEFT = Topic[int]("cards")
    TRIES_LEFT = Topic[int]("tries")


class Show(BoardLabels):
    HAND = Topic[Player]("player")
    PYRAMID_ROW = Topic[int]("sips")
    BUS = Topic[Player, int]("player", "tries")
