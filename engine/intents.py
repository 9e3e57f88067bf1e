"""Everything that a table can mean, each declared once with its traits and its record.

A game declares the intents that only it has in its own module, as another subclass of `Intent`.
"""

from engine import moves
from engine.moves import Intent, Trait


class Call(Intent):
    """Moves that several games have. Each game has its own phrases for them."""

    HIGHER = "higher"
    LOWER = "lower"
    DRAW = "draw"
    RANK = "rank", Trait.PLAIN, moves.Rank
    CARD = "card", Trait.PLAIN, moves.RankAndSuit
    NOBODY = "nobody"
    EVERYONE = "everyone"
    PENALTY = "penalty", Trait.HAILED | Trait.SEVERAL, moves.Penalty
    GIVE_SIPS = "give_sips", Trait.SEVERAL, moves.Give
    SWAP_CUE = "swap_cue"  # another category, say, in place of the one on offer


class Answer(Intent):
    """These mean something only while the host is waiting for them."""

    YES = "yes", Trait.NEVER_ASKED_BACK
    NO = "no", Trait.NEVER_ASKED_BACK
    PICK_PLAYER = "pick_player", Trait.PLAIN, moves.Pick
    NAME = "name", Trait.SEATS, moves.Name
    HEAD_COUNT = "head_count", Trait.SEATS, moves.HeadCount
    SEATING_DONE = "seating_done"
    GO = "go"
    START_OVER = "start_over"
    RESUME = "resume"
    DURATION = "duration", Trait.PLAIN, moves.Duration


_AN_ASIDE = Trait.ALWAYS | Trait.ASIDE
_A_QUESTION = Trait.WHILE_PAUSED | Trait.ASIDE | Trait.ASKS
_AN_OPT_OUT = Trait.ALWAYS | Trait.CARE | Trait.SEVERAL
_THEIR_SEATS = Trait.SEATS | Trait.SEVERAL


class Request(Intent):
    """What anyone may say unasked. Where two share a phrase, the earlier wins."""

    EMERGENCY = "emergency", Trait.ALWAYS | Trait.URGENT

    PASS = "pass", Trait.WHILE_PAUSED | Trait.SEVERAL, moves.Pass
    SKIP = "skip", Trait.PLAIN, moves.Skip
    UNDO = "undo", Trait.WHILE_SEATING
    CANCEL = "cancel", Trait.ALWAYS

    PAUSE = "pause", Trait.ALWAYS, moves.Pause
    STOP = "stop"
    GIVE_DARE = "give_dare"
    SET_TIMER = "set_timer", Trait.PLAIN, moves.SetTimer
    LENGTHEN_TIMER = "lengthen_timer", Trait.PLAIN, moves.LengthenTimer
    SHORTEN_TIMER = "shorten_timer", Trait.PLAIN, moves.ShortenTimer

    ADD_PLAYER = "add_player", Trait.ALWAYS | Trait.SEATS, moves.AddPlayer
    REMOVE_PLAYER = "remove_player", Trait.ALWAYS | Trait.DRASTIC | _THEIR_SEATS, moves.Leave
    SIT_OUT = "sit_out", Trait.WHILE_PAUSED | _THEIR_SEATS, moves.SitOut
    RENAME = "rename", Trait.ALWAYS | Trait.SEATS, moves.Rename
    STARTS = "starts", Trait.PLAIN, moves.Starts
    MOVE_SEAT = "move_seat", Trait.ALWAYS | Trait.SEATS, moves.MoveSeat

    PLAY_GAME = "play_game", Trait.WHILE_SEATING | Trait.DRASTIC, moves.PlayGame
    AGAIN = "again", Trait.DRASTIC
    REAL_CARDS = "real_cards", Trait.WHILE_SEATING | Trait.DRASTIC
    VIRTUAL_CARDS = "virtual_cards", Trait.WHILE_SEATING | Trait.DRASTIC
    SET_RULE = "set_rule", Trait.ALWAYS, moves.SetRule
    MAKE_RULE = "make_rule", Trait.WHILE_PAUSED | Trait.A_SENTENCE, moves.MakeRule
    DROP_RULE = "drop_rule", Trait.WHILE_PAUSED | Trait.A_SENTENCE, moves.DropRule
    LIST_RULES = "list_rules", _AN_ASIDE | Trait.A_SENTENCE
    SAVE_RULES = "save_rules", _AN_ASIDE | Trait.A_SENTENCE
    FORGET_RULES = "forget_rules", Trait.ALWAYS | Trait.A_SENTENCE
    QUIT = "quit", Trait.ALWAYS | Trait.DRASTIC

    REPEAT = "repeat", _AN_ASIDE, moves.Repeat
    HELP = "help", _AN_ASIDE
    WHO_PLAYS = "who_plays", _AN_ASIDE
    HOW_TO_JOIN = "how_to_join", _AN_ASIDE
    LIST_GAMES = "list_games", _AN_ASIDE
    HOW_TO_PLAY = "how_to_play", _AN_ASIDE, moves.HowToPlay
    WHOSE_TURN = "whose_turn", _A_QUESTION
    WHO_DRINKS = "who_drinks", _A_QUESTION
    WHO_DEALS = "who_deals", _A_QUESTION
    HOW_LONG = "how_long", _A_QUESTION
    SCORE = "score", _A_QUESTION
    STANDINGS = "standings", _A_QUESTION | Trait.A_SENTENCE
    WHATS_LEFT = "whats_left", _A_QUESTION

    NO_ALCOHOL = "no_alcohol", _AN_OPT_OUT, moves.NoAlcohol
    SET_LIMIT = "set_limit", _AN_OPT_OUT, moves.Limit
    CLOTHES_ON = "clothes_on", _AN_OPT_OUT, moves.ClothesOn
    FEEL_SICK = "feel_sick", _AN_OPT_OUT, moves.FeelSick
    UNDER_AGE = "under_age", _AN_OPT_OUT, moves.UnderAge
    GO_EASY = "go_easy", Trait.ALWAYS | Trait.CARE
    FULL_POURS = "full_pours", Trait.ALWAYS
    DRINKS_AGAIN = "drinks_again", Trait.ALWAYS | Trait.PRIVATE, moves.DrinksAgain
    OF_AGE = "of_age", Trait.ALWAYS | Trait.PRIVATE, moves.OfAge
    TALLY = "tally", Trait.ALWAYS | Trait.PRIVATE, moves.HowMuch
    FIT_TO_DRIVE = "fit_to_drive", _AN_ASIDE | Trait.ASKS | Trait.PRIVATE, moves.FitToDrive
    WHICH_POURS = "which_pours", _AN_ASIDE | Trait.PRIVATE, moves.WhichPours
    WHICH_CLOTHES = "which_clothes", _AN_ASIDE
    LIMITS = "limits", _AN_ASIDE

    LANGUAGE = "language", _AN_ASIDE, moves.Speak
    SPEAKS = "speaks", Trait.ALWAYS | Trait.SEVERAL | Trait.A_SENTENCE, moves.Speaks
    LOUDER = "louder", _AN_ASIDE
    QUIETER = "quieter", _AN_ASIDE
    SLOWER = "slower", _AN_ASIDE
    FASTER = "faster", _AN_ASIDE
    STRICT = "strict", Trait.ALWAYS
    RELAX = "relax", Trait.ALWAYS


class Unlisted(Intent):
    """Moves that have no phrases of their own."""

    HAIL = "hail", Trait.ASIDE | Trait.NEVER_ASKED_BACK  # the host's name alone
    NAME_CLASH = "name_clash", Trait.PLAIN, moves.ConfusableName
    TAKE_SEAT = "take_seat", Trait.ASIDE, moves.TakeSeat
    LIFT = "lift", Trait.PRIVATE, moves.Lift
