"""Everything that a table can mean, each declared once with its value's type and its traits.

An intent's name is its key in the languages' files and its `intent` in the JSON events. A game
declares the intents that only it has in its own module, as another subclass of `Intent`.
"""

from enum import Enum, Flag, StrEnum, auto
from typing import Self


class Value(Enum):
    """What an intent's value is. It travels as text, and may be missing."""

    NOTHING = auto()
    PLAYER = auto()  # someone who is seated
    NAME = auto()  # someone who may not be
    RANK = auto()
    SUIT = auto()
    CARD = auto()
    GAME = auto()
    LANGUAGE = auto()
    NUMBER = auto()
    SECONDS = auto()
    RULE = auto()  # NAME=VALUE
    WORD = auto()  # from a list in the game's own file


class Trait(Flag):
    PLAIN = 0
    WHILE_SEATING = auto()
    WHILE_PAUSED = auto()
    ALWAYS = WHILE_SEATING | WHILE_PAUSED
    ASIDE = auto()  # it leaves the host's question standing
    DRASTIC = auto()  # in mid-game it needs the host's name, and then a yes
    HAILED = auto()  # it needs the host's name, and after that name it wins a shared phrase
    NEVER_ASKED_BACK = auto()  # "No?" could not be answered
    SEVERAL = auto()  # it may name several players at once
    CARE = auto()  # a wish to drink or bare less: never dropped, never shown, and an aside
    PRIVATE = auto()  # never shown, though it is no such wish
    URGENT = auto()  # live even asleep, and in strict mode without the host's name
    TAKES_BACK = auto()  # a game's move that may also be made in place of the last one


class Intent(StrEnum):
    takes: Value
    traits: Trait

    def __new__(cls, name: str, takes: Value = Value.NOTHING, traits: Trait = Trait.PLAIN) -> Self:
        intent = str.__new__(cls, name)
        intent._value_, intent.takes, intent.traits = name, takes, traits
        return intent

    @property
    def private(self) -> bool:
        return bool(self.traits & (Trait.CARE | Trait.PRIVATE))


class Call(Intent):
    """Moves that several games have. Each game has its own phrases for them."""

    HIGHER = "higher"
    LOWER = "lower"
    DRAW = "draw"
    RANK = "rank", Value.RANK
    CARD = "card", Value.CARD


class Answer(Intent):
    """These mean something only while the host is waiting for them."""

    YES = "yes", Value.NOTHING, Trait.NEVER_ASKED_BACK
    NO = "no", Value.NOTHING, Trait.NEVER_ASKED_BACK
    PICK_PLAYER = "pick_player", Value.PLAYER
    NAME = "name", Value.NAME
    HEAD_COUNT = "head_count", Value.NUMBER
    SEATING_DONE = "seating_done"
    GO = "go"
    START_OVER = "start_over"
    RESUME = "resume"
    DURATION = "duration", Value.SECONDS


_AN_ASIDE = Value.NOTHING, Trait.ALWAYS | Trait.ASIDE
_A_QUESTION = Value.NOTHING, Trait.WHILE_PAUSED | Trait.ASIDE
_AN_OPT_OUT = Value.PLAYER, Trait.ALWAYS | Trait.CARE | Trait.SEVERAL


class Request(Intent):
    """What anyone may say unasked. Where two share a phrase, the earlier wins."""

    EMERGENCY = "emergency", Value.NOTHING, Trait.ALWAYS | Trait.URGENT

    PASS = "pass", Value.PLAYER, Trait.WHILE_PAUSED | Trait.SEVERAL
    SKIP = "skip", Value.PLAYER
    UNDO = "undo", Value.NOTHING, Trait.WHILE_SEATING
    CANCEL = "cancel", Value.NOTHING, Trait.ALWAYS

    PAUSE = "pause", Value.SECONDS, Trait.ALWAYS
    STOP = "stop"
    GIVE_DARE = "give_dare"
    SET_TIMER = "set_timer", Value.SECONDS

    ADD_PLAYER = "add_player", Value.NAME, Trait.ALWAYS
    REMOVE_PLAYER = "remove_player", Value.PLAYER, Trait.ALWAYS | Trait.DRASTIC | Trait.SEVERAL
    SIT_OUT = "sit_out", Value.PLAYER, Trait.WHILE_PAUSED | Trait.SEVERAL
    RENAME = "rename", Value.PLAYER, Trait.ALWAYS  # the detail is the new name
    STARTS = "starts", Value.PLAYER

    PLAY_GAME = "play_game", Value.GAME, Trait.WHILE_SEATING | Trait.DRASTIC
    AGAIN = "again", Value.NOTHING, Trait.DRASTIC
    REAL_CARDS = "real_cards", Value.NOTHING, Trait.WHILE_SEATING | Trait.DRASTIC
    VIRTUAL_CARDS = "virtual_cards", Value.NOTHING, Trait.WHILE_SEATING | Trait.DRASTIC
    SET_RULE = "set_rule", Value.RULE, Trait.ALWAYS
    QUIT = "quit", Value.NOTHING, Trait.ALWAYS | Trait.DRASTIC

    REPEAT = "repeat", *_AN_ASIDE  # with the detail "card", only the card
    HELP = "help", *_AN_ASIDE
    WHO_PLAYS = "who_plays", *_AN_ASIDE
    LIST_GAMES = "list_games", *_AN_ASIDE
    HOW_TO_PLAY = "how_to_play", Value.GAME, Trait.ALWAYS | Trait.ASIDE  # the detail is a question
    WHOSE_TURN = "whose_turn", *_A_QUESTION
    WHO_DRINKS = "who_drinks", *_A_QUESTION
    WHO_DEALS = "who_deals", *_A_QUESTION
    HOW_LONG = "how_long", *_A_QUESTION
    SCORE = "score", *_A_QUESTION
    WHATS_LEFT = "whats_left", *_A_QUESTION

    NO_ALCOHOL = "no_alcohol", *_AN_OPT_OUT
    SET_LIMIT = "set_limit", *_AN_OPT_OUT  # the detail is the number of drinks
    CLOTHES_ON = "clothes_on", *_AN_OPT_OUT
    FEEL_SICK = "feel_sick", *_AN_OPT_OUT
    GO_EASY = "go_easy", Value.NOTHING, Trait.ALWAYS | Trait.CARE
    FULL_POURS = "full_pours", Value.NOTHING, Trait.ALWAYS
    DRINKS_AGAIN = "drinks_again", Value.PLAYER, Trait.ALWAYS | Trait.PRIVATE
    TALLY = "tally", Value.PLAYER, Trait.ALWAYS | Trait.PRIVATE
    FIT_TO_DRIVE = "fit_to_drive", Value.PLAYER, Trait.ALWAYS | Trait.PRIVATE | Trait.ASIDE
    LIMITS = "limits", *_AN_ASIDE

    LANGUAGE = "language", Value.LANGUAGE, Trait.ALWAYS | Trait.ASIDE
    LOUDER = "louder", *_AN_ASIDE
    QUIETER = "quieter", *_AN_ASIDE
    SLOWER = "slower", *_AN_ASIDE
    FASTER = "faster", *_AN_ASIDE
    STRICT = "strict", Value.NOTHING, Trait.ALWAYS
    RELAX = "relax", Value.NOTHING, Trait.ALWAYS


class Signal(Intent):
    """Commands that have no phrases."""

    # From the loop
    OPEN = "open"
    QUIET = "quiet"  # the host has stopped talking
    TICK = "tick"  # a deadline has come
    WAIT = "wait"  # only say what is awaited
    DEVICE_BACK = "device_back"

    # From reading
    HAIL = "hail"  # the host's name alone
    NOT_CAUGHT = "not_caught"
    NOT_NOW = "not_now"  # a command for some other moment
    WHICH_ONE = "which_one"  # it fits two players
    NAME_CLASH = "name_clash", Value.NAME

    # From the night to a game
    TIMEOUT = "timeout"

    # Set off by the answer to a question
    OKAY = "okay"
    STANDS = "stands"
    CARRY_ON = "carry_on"
    AFRESH = "afresh"
    SAME_TABLE = "same_table"
    WRONG_NAME = "wrong_name", Value.NAME
    NAME_RETRIED = "name_retried", Value.NAME
    ANOTHER_NICKNAME = "another_nickname", Value.NAME
    TIME_DARE = "time_dare"


# Said to the host, but no command for now.
NO_COMMAND = (Signal.NOT_CAUGHT, Signal.NOT_NOW)
