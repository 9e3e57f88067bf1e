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
    CARD = auto()
    GAME = auto()
    LANGUAGE = auto()
    NUMBER = auto()
    WORD = auto()  # from a list in the game's own file


class Trait(Flag):
    PLAIN = 0
    WHILE_SEATING = auto()
    WHILE_PAUSED = auto()
    ALWAYS = WHILE_SEATING | WHILE_PAUSED
    ASIDE = auto()  # it leaves the host's question standing
    DRASTIC = auto()  # in mid-game it needs the host's name, and then a yes
    NEVER_ASKED_BACK = auto()  # "No?" could not be answered


class Intent(StrEnum):
    takes: Value
    traits: Trait

    def __new__(cls, name: str, takes: Value = Value.NOTHING, traits: Trait = Trait.PLAIN) -> Self:
        intent = str.__new__(cls, name)
        intent._value_, intent.takes, intent.traits = name, takes, traits
        return intent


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


_AN_ASIDE = Value.NOTHING, Trait.ALWAYS | Trait.ASIDE


class Request(Intent):
    """What anyone may say unasked. Where two share a phrase, the earlier wins."""

    PASS = "pass", Value.PLAYER, Trait.WHILE_PAUSED
    UNDO = "undo"
    PAUSE = "pause", Value.NOTHING, Trait.WHILE_SEATING
    STOP = "stop"
    GIVE_DARE = "give_dare"

    ADD_PLAYER = "add_player", Value.NAME, Trait.WHILE_SEATING
    REMOVE_PLAYER = "remove_player", Value.PLAYER, Trait.WHILE_SEATING | Trait.DRASTIC
    STARTS = "starts", Value.PLAYER

    PLAY_GAME = "play_game", Value.GAME, Trait.WHILE_SEATING | Trait.DRASTIC
    AGAIN = "again", Value.NOTHING, Trait.DRASTIC
    REAL_CARDS = "real_cards", Value.NOTHING, Trait.WHILE_SEATING | Trait.DRASTIC
    VIRTUAL_CARDS = "virtual_cards", Value.NOTHING, Trait.WHILE_SEATING | Trait.DRASTIC
    QUIT = "quit", Value.NOTHING, Trait.ALWAYS | Trait.DRASTIC

    REPEAT = "repeat", *_AN_ASIDE
    WHOSE_TURN = "whose_turn", Value.NOTHING, Trait.WHILE_PAUSED | Trait.ASIDE
    HOW_LONG = "how_long", Value.NOTHING, Trait.WHILE_PAUSED | Trait.ASIDE
    SCORE = "score", Value.NOTHING, Trait.WHILE_PAUSED
    WHATS_LEFT = "whats_left"
    HOW_TO_PLAY = "how_to_play", Value.GAME

    NO_ALCOHOL = "no_alcohol", Value.PLAYER, Trait.ALWAYS
    CLOTHES_ON = "clothes_on", Value.PLAYER, Trait.ALWAYS
    GO_EASY = "go_easy", Value.NOTHING, Trait.ALWAYS
    LIMITS = "limits", Value.NOTHING, Trait.ALWAYS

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
