"""What the host can be told to say, with the slots that each needs.

A game declares its own topics in its module, in a subclass of `GameTopics`.
"""

from engine.cards import Card
from engine.commands import Move, Player, Players
from engine.news import Topic, Topics

Plain = Topic[()]
Words = tuple[str, ...]


class GameTopics(Topics):
    """Every game has its own lines for these."""

    OPENING = Plain()
    WHO_STARTS = Topic[Player]("player")  # someone to use as an example
    SCORE = Topic[Words]("scores")


class Say(Topics):
    # Drinks and dares
    DRINK = Topic[Players, str]("players", "serving")
    DRINK_TIMED = Topic[Players, str]("players", "serving")
    DRINK_GLASS = Topic[Players, str]("players", "serving")
    WATER = Topic[Players, str]("players", "serving")
    STRIP = Topic[Player]("player")
    DARE = Topic[Players, Players, int]("by", "on", "seconds")
    GAME_OVER = Plain()
    HINT_HIGHER = Plain()
    HINT_LOWER = Plain()
    SAY_GO = Plain()
    DARE_CARD = Topic[int, int]("seed", "number", worded=("dare",))
    TIME_IT = Plain()

    # The timer
    GO = Plain()
    COUNT = Topic[int]("seconds")
    TIME_LEFT = Topic[int]("seconds")
    TIME = Plain()
    DRUNK = Plain()
    HOW_LONG = Topic[int]("seconds")
    COUNTING = Plain()
    FROM_THE_TOP = Plain()
    STOPPED = Plain()
    TIMER_AGAIN = Topic[Players, int]("players", "seconds")

    # Hearing and mishearing
    HEARD = Topic[Move]("move")
    DID_YOU_SAY = Topic[Move]("move")
    SAY_AGAIN = Plain(passing=True)
    WHICH_IS_IT = Topic[Player]("player")
    WHICH_ONE = Plain()
    NOT_CAUGHT = Plain(passing=True)
    NOT_NOW = Plain(passing=True)
    LISTENING = Plain(passing=True)
    SORRY = Plain()
    HEARD_THAT = Topic[Move]("move")
    ASK_TABLE = Topic[Move]("move")
    STANDS = Plain()
    UNDONE = Plain()
    NOTHING_TO_UNDO = Plain()
    OFFER_STRICT = Plain()
    FIFTH_CARD = Topic[Card]("card")

    # Seats
    WELCOME = Plain()
    WHO_IS_PLAYING = Plain()
    SEATED = Topic[Player]("player")
    NEXT_NAME = Plain()
    ANYONE_ELSE = Plain()
    IS_THAT = Topic[Player]("player")
    YOUR_NAME = Plain()
    NAME_AGAIN = Plain()
    NAME_FIRST = Plain()
    MY_FAULT = Plain()
    NAME_CLASH = Topic[Player]("player")
    NICKNAME = Topic[Player]("player")
    NICKNAMED = Topic[Players]("players")
    SEAT_NUMBER = Topic[Player, str]("player", "phrase")
    SEATED_ALREADY = Topic[Player]("player")
    TABLE_FULL = Plain()
    DEALT_IN = Topic[Player]("player")
    SEATED_NEXT_GAME = Topic[Player]("player")
    REALLY_LEAVE = Topic[Player]("player")
    LEFT = Topic[Player]("player")
    ABANDONED = Plain()
    OFFER_TABLE = Topic[Players]("players")
    OFFER_RESUME = Topic[Players]("players")
    CARRYING_ON = Plain()

    # Games
    WHICH_GAME = Topic[Words]("games")
    ANOTHER_GAME = Plain()
    TOO_FEW = Topic[str, int]("game", "fewest")
    WHO_PLAYS = Topic[int]("most")
    WHO_ELSE_PLAYS = Plain()
    WILL_START = Topic[Player]("player")
    REALLY_ABANDON = Plain()
    REAL_CARDS = Plain()
    VIRTUAL_CARDS = Plain()
    HOW_TO_PLAY = Topic[str]("game", worded=("rules",))
    NO_GAME = Plain()
    CARDS_LEFT = Topic[int]("cards")
    RANKS_GONE = Topic[Words]("ranks")
    NO_RANK_GONE = Plain()
    PICK_ANOTHER = Plain()
    UP_NEXT = Topic[Player]("player")
    REALLY_QUIT = Plain()
    RECAP = Topic[int, Players, int]("games", "players", "wins")
    GOODBYE = Plain()
    ASLEEP = Plain()

    # Care
    CLOTHES = Plain()
    CLOTHES_ON = Plain()
    OWN_GLASS = Plain()
    GOING_EASY = Plain()
    GO_EASY_TIP = Plain()
    LIMITS = Topic[str, str, str, str](
        "drinks_an_hour", "drinks_a_night", "sips_a_drink", "seconds_a_drink"
    )
    WHO = Plain()
    OKAY = Plain()

    # The host's own ways
    REPEAT = Plain(worded=("last",), passing=True)
    REMINDER = Plain(passing=True)
    PAUSED = Plain()
    RESUMED = Plain()
    LANGUAGE = Plain()
    STRICT = Plain()
    RELAX = Plain()
    LOUDER = Plain()
    QUIETER = Plain()
    SLOWER = Plain()
    FASTER = Plain()
    NO_FURTHER = Plain()

    # When something breaks
    TESTING = Plain()
    DEVICE_BACK = Plain()
    NOT_SAVING = Plain()
