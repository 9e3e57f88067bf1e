"""What the host can be told to say, with the slots that each needs.

A game declares its own topics in its module, in a subclass of `GameTopics`.
"""

from collections.abc import Mapping

from engine.cards import Card, Pile
from engine.moves import Move
from engine.news import News, Topic, Topics
from engine.players import Player, Players

Plain = Topic[()]
Words = tuple[str, ...]
Listing = tuple[News, ...]
Moves = tuple[Move, ...]
Rules = Mapping[str, str]
_Round = Topic[Players, int, str]


class GameTopics(Topics):
    """Every game has its own lines for these."""

    OPENING = Plain()
    WHO_STARTS = Topic[Player]("player")  # someone to use as an example
    SCORE = Topic[Listing]("scores")


class Say(Topics):
    """The night's own. Only one that is `overridable` can be worded otherwise by a game."""

    # Drinks and dares
    DRINK = _Round("players", "amount", "unit", worded=("serving",))
    DRINK_TIMED = _Round("players", "amount", "unit", worded=("serving",))
    DRINK_GLASS = _Round("players", "amount", "unit", worded=("serving",))
    WATER = _Round("players", "amount", "unit", worded=("serving",), private=True)
    DRINK_IN_TURN = Topic[int]("seconds")  # the longest
    DRINK_THE_CUP = Topic[Player]("player")
    CUP_SPARED = Plain(private=True)
    STRIP = Topic[Player]("player")
    DARE = Topic[Players, Players, int]("by", "on", "seconds")
    GAME_OVER = Plain()
    HINT_HIGHER = Plain()
    HINT_LOWER = Plain()
    SAY_GO = Plain()
    DARE_CARD = Topic[int, int]("seed", "number", worded=("dare",))
    TIME_IT = Plain()
    NOBODY_DRINKS = Plain()

    # What the host notices
    HOT_RUN = Topic[Player, int]("player", "run", overridable=True)
    COLD_RUN = Topic[Player, int]("player", "run", overridable=True)
    LUCK_TURNS = Topic[Player]("player", overridable=True)
    LONG_SHOT = Topic[Player, int]("player", "one_in", overridable=True)
    BAD_BEAT = Topic[Player, int]("player", "one_in", overridable=True)
    COMEBACK = Topic[Player, int]("player", "behind", overridable=True)
    OVERTAKES = Topic[Player, Player]("player", "rival", overridable=True)
    UPPER_HAND = Topic[Player, Player]("player", "rival", overridable=True)
    PAYBACK = Topic[Player, Player]("player", "rival", overridable=True)
    ALL_SQUARE = Topic[Players, int]("players", "each", overridable=True)
    BEST_RUN = Topic[Players, int]("players", "run")
    BEST_COMEBACK = Topic[Players, int]("players", "behind")
    BEST_RIVALRY = Topic[Players, int]("players", "each")
    BEST_ODDS = Topic[Players, int]("players", "one_in")

    # The timer
    GO = Plain()
    COUNT = Topic[int]("seconds")
    COUNTED_OUT = Topic[Players, int]("players", "seconds")
    TIME_LEFT = Topic[int]("seconds")
    TIME = Plain()
    DRUNK = Plain(overridable=True)
    HOW_LONG = Topic[int]("seconds")
    COUNTING = Plain()
    FROM_THE_TOP = Plain()
    STOPPED = Plain()
    TIMER_AGAIN = Topic[Players, int]("players", "seconds")
    TIMER_SET = Topic[int]("seconds")
    FOR_HOW_LONG = Plain()
    TIME_OUT_OF_RANGE = Topic[int, int]("least", "most")

    # Hearing and mishearing
    HEARD = Topic[Move]("move")
    DID_YOU_SAY = Topic[Moves]("moves")
    DID_YOU_ASK = Topic[Moves]("moves")
    SHALL_I = Topic[Listing]("actions")
    LEFT_UNDONE = Topic[Listing]("actions")
    NOTHING_CHANGED = Plain()
    SAY_AGAIN = Plain(passing=True)
    PARDON = Topic[Player]("player", passing=True)
    WHICH_IS_IT = Topic[Player]("player")
    WHICH_ONE = Plain()
    NOT_CAUGHT = Plain(passing=True)
    ASK_AGAIN_THEN = Plain(passing=True)
    TAKEN_BACK = Plain(passing=True)
    REST_NOT_DONE = Plain()
    PART_MISSED = Topic[str]("words", private=True)  # they may be about anything
    NOT_NOW = Plain(passing=True)
    LISTENING = Plain(passing=True)
    SORRY = Plain()
    HEARD_THAT = Topic[Move]("move")
    ASK_TABLE = Topic[Move]("move")
    STANDS = Plain()
    UNDONE = Plain()
    NOTHING_TO_UNDO = Plain()
    LOUD_IN_HERE = Plain()
    FIFTH_CARD = Topic[Card]("card")

    # Seats
    WELCOME = Plain()
    WHO_IS_PLAYING = Plain()
    SEATED = Topic[Player]("player")
    NEXT_NAME = Plain()
    ANYONE_ELSE = Plain()
    YOUR_NAME = Plain()
    NAME_AGAIN = Plain()
    NAME_FIRST = Plain()
    MY_FAULT = Plain()
    NAME_CLASH = Topic[str]("name")
    NICKNAME = Topic[str]("name")
    NICKNAMED = Topic[Players]("players")
    SEAT_NUMBER = Topic[Player, str]("player", "phrase")
    SEATED_ALREADY = Topic[Player]("player")
    TABLE_FULL = Plain()
    DEALT_IN = Topic[Player]("player")
    SEATED_NEXT_GAME = Topic[Player]("player")
    LEFT = Topic[Players]("players")
    UNSEATED = Topic[Players]("players")
    SITTING_OUT = Topic[Players]("players")
    RENAMED = Topic[str, Player]("old", "player")
    NAME_TAKEN = Topic[str]("name")
    NEED_TWO = Plain()
    AT_THE_TABLE = Topic[Players]("players")
    NOBODY_SEATED = Plain()
    ABANDONED = Plain()
    OFFER_TABLE = Topic[Words]("names")
    OFFER_RESUME = Topic[Words]("names")
    CARRYING_ON = Plain()

    # Games
    WHICH_GAME = Topic[Words]("games")
    ANOTHER_GAME = Plain()
    TOO_FEW = Topic[str, int]("game", "fewest")
    WHO_PLAYS = Topic[str, int]("game", "most")
    WHO_ELSE_PLAYS = Plain()
    WHO_SITS_OUT = Topic[str, int, int]("game", "most", "too_many")
    BENCHED = Topic[Players]("players")
    GAMES = Topic[Words]("games")
    MORE_GAMES = Topic[Words]("games")
    WILL_START = Topic[Player]("player")
    REAL_CARDS = Plain()
    VIRTUAL_CARDS = Plain()
    HOW_TO_PLAY = Topic[str]("game", worded=("rules",))
    RULE = Topic[str, str, Rules]("game", "question", "rules", worded=("answer",))
    RULE_OF_A_GAME = Topic[str, str, Rules]("game", "question", "rules", worded=("answer",))
    RULE_SET = Topic[str, str, str]("game", "name", "value", worded=("rule",))
    FROM_THE_NEXT_GAME = Plain()
    NO_SUCH_RULE = Topic[str]("game")
    OUT_OF_RANGE = Topic[int, int]("least", "most")
    NO_GAME = Plain()
    LAST_CARDS = Topic[Pile]("cards", overridable=True)
    NO_CARD_YET = Plain()
    DEALER = Topic[Player]("player")
    I_DEAL = Plain()
    NO_DEALER = Plain()
    SKIPPED = Topic[Player]("player")
    WILL_SKIP = Topic[Player]("player")
    NO_TURN_TO_SKIP = Plain()
    CARDS_LEFT = Topic[int]("cards")
    RANKS_GONE = Topic[Words]("ranks")
    NO_RANK_GONE = Plain()
    PICK_ANOTHER = Plain()
    NO_SUCH_CHOICE = Plain()
    UP_NEXT = Topic[Player]("player")
    POINTS = Topic[Player, int]("player", "points")
    RECAP = Topic[int, Players, int]("games", "players", "wins")
    RECAP_NO_WINNER = Topic[int]("games")
    GOODBYE = Plain()
    SOBER_GOODBYE = Plain()
    ASLEEP = Plain()

    # Care
    CLOTHES = Topic[str]("game")
    CLOTHES_ON = Plain(private=True)
    CLOTHES_ON_FOR = Topic[Players]("players", private=True)
    OWN_GLASS = Topic[Players]("players", private=True)
    NOT_SEATED = Topic[Players]("players", private=True)
    WILL_ASK = Plain()
    ASKED_TWICE = Plain()
    CLOTHES_IN_PLAY = Plain()
    NOT_UNTIL_ANSWERED = Plain()
    WHO_SAID = Topic[Move]("move")
    WAS_IT_THEM = Topic[Players, Move]("players", "move", private=True)
    KEPT_WORD = Topic[Players]("players", private=True)
    KEPT_TALLY = Topic[Players]("players", private=True)
    OWN_LIMIT = Topic[Players, int]("players", "drinks", private=True)
    LIMIT_OUT_OF_RANGE = Topic[int]("most", private=True)
    WATER_ONLY = Topic[Players]("players", private=True)
    DRINKING_AGAIN = Topic[Player]("player", private=True)
    TALLY = Topic[Player, int]("player", "drinks", private=True)
    TALLY_NO_ALCOHOL = Topic[Player]("player", private=True)
    TALLY_BEFORE_THAT = Topic[Player, int]("player", "drinks", private=True)
    NEAR_A_LIMIT = Topic[Players]("players", private=True)
    CANNOT_JUDGE_DRIVING = Plain()
    UNDER_AGE = Topic[Players]("players", private=True)
    OF_AGE = Topic[Player]("player", private=True)
    POURS_ARE_LIGHT = Plain()
    POURS_ARE_FULL = Plain()
    AS_THE_RULES_HAVE_IT = Topic[Player]("player", private=True)
    CLOTHES_ARE_IN = Plain()
    CLOTHES_ARE_OUT = Plain()
    HAVE_WATER = Plain(private=True)
    NEED_HELP = Plain()
    EMERGENCY = Plain()
    STOPPED_FOR_HELP = Plain()
    SAFE_SINCE = Plain()
    EVERYONE_SAFE = Plain()
    OFFER_LIGHT = Plain()
    FULL_POURS = Plain()
    GOING_EASY = Plain(private=True)
    GO_EASY_TIP = Plain()
    LIMITS = Topic[str, str, str, str](
        "drinks_an_hour", "drinks_a_night", "sips_a_drink", "seconds_a_drink"
    )
    WHO = Plain()
    WHO_IS_ME = Plain()
    OKAY = Plain()

    # The host's own ways
    REPEAT = Plain(worded=("last",), passing=True)
    REMINDER = Plain(passing=True)
    HELP = Topic[Moves]("moves", examples=True)
    PAUSED = Plain()
    PAUSED_FOR = Topic[int]("seconds")
    BREAK_OVER = Plain()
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


class Action(Topics):
    """What a yes would do, as a part of `Say.SHALL_I`. They are worded under `actions`."""

    TAKE_AS = Topic[Move]("move")  # for a move that has none of its own

    SEAT = Topic[Words]("names")
    SEAT_SO_MANY = Topic[int]("number")
    REMOVE = Topic[Players]("players")
    SIT_OUT = Topic[Players]("players")
    RENAME = Topic[Player, str]("player", "name")
    START_WITH = Topic[Player]("player")
    SKIP = Topic[Player]("player")
    UNDO = Plain()

    GIVE_UP_THE_GAME = Plain()
    PLAY = Topic[str]("game")
    USE_REAL_CARDS = Plain()
    USE_VIRTUAL_CARDS = Plain()
    SET_RULE = Topic[str, str, str]("game", "name", "value", worded=("rule",))
    QUIT = Plain()

    PAUSE = Plain()
    PAUSE_FOR = Topic[int]("seconds")
    SET_TIMER = Topic[int]("seconds")
    LENGTHEN_TIMER = Topic[int]("seconds")
    SHORTEN_TIMER = Topic[int]("seconds")
    STOP_THE_CLOCK = Plain()
    GIVE_A_DARE = Plain()

    NO_ALCOHOL = Topic[Players]("players", private=True)
    NO_ALCOHOL_FOR_YOU = Plain(private=True)
    LIMIT = Topic[Players, int]("players", "drinks", private=True)
    RAISE_LIMIT = Topic[Players, int]("players", "drinks", private=True)
    WATER_ONLY = Topic[Players]("players", private=True)
    CLOTHES_ON = Plain(private=True)
    CLOTHES_ON_FOR = Topic[Players]("players", private=True)
    UNDER_AGE = Topic[Players]("players", private=True)
    UNDER_AGE_FOR_YOU = Plain(private=True)
    OF_AGE = Topic[Player]("player", private=True)
    SERVE_AGAIN = Topic[Player]("player", private=True)
    GO_EASY = Plain(private=True)
    FULL_POURS = Plain()

    SPEAK = Topic[str]("language")
    STRICT = Plain()
    RELAX = Plain()
