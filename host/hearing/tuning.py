"""Hearing's tuned numbers, a record for each stage, with the unit in each name.

A hop is 16 ms, and `odds` are natural log odds. A `share` or a `chance` lies between 0 and 1.
After changing one, run `python -m benchmarks.hearing` on the tuning half of the speakers.
Numbers that are facts of a library or of arithmetic stay beside the code that needs them.
"""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Cutting:
    lull_hops: int = 8  # of quiet: worth starting the recogniser
    pause_hops: int = 14  # of quiet: the call is over
    lead_hops: int = 14  # kept before a call, since a soft first consonant lies under the cut
    overlap_hops: int = 16  # the puff at the end of "up" would bring the whole word back in
    brief_seconds: float = 1.2  # a lone word
    murmur_db: float = 6.5  # any less above the talk before it is only more talk
    lone_db: float = 5  # any less above the sound on either side, a word is a part of talk
    tail_seconds: float = 1.0  # within this of a call,
    tail_db: float = 17.0  # and this much fainter, a sound is the call's echo
    ended_db: float = 18.0  # below its peak, a sentence has surely ended,
    ended_near_room_db: float = 6.0  # as it has within this of the room
    held_seconds: float = 0.9  # the longest that a stretch waits for the rest of its sentence
    under_way_share: float = 0.05  # of its peak: so loud a first sample is the middle of a word


@dataclass(frozen=True)
class Bursts:
    band_hertz: tuple[int, int] = (160, 6250)  # above the bass of the music
    smoothing_hops: int = 3
    room_hops: int = 190  # what a burst is compared with
    onset_hops: int = 4  # just before a burst, and no part of the room
    least_room_hops: int = 20
    clink_hops: int = 10  # the room's level leaves out its loudest moments
    shortest_hops: int = 4
    word_hops: int = 80
    longest_hops: int = 220
    cuts_db: tuple[float, ...] = (24, 19, 15, 12, 9, 7, 5, 3.5)  # below the peak, deepest first
    cut_clearance_db: float = 1.0  # between a cut and the room
    clear_rise_db: float = 6.0  # needed to cut across a sound that goes on
    core_db: float = 8.0  # below the peak: the one word that stands out of a longer stretch
    raised_db: float = 3.0  # above the room: the host ducks


@dataclass(frozen=True)
class Pauses:
    start_chance: float = 0.5  # of speech, by Silero
    keep_chance: float = 0.35
    shortest_hops: int = 8
    longest_hops: int = 250
    gain_hops: int = 188  # over which the loudness is evened out
    even_peak: float = 0.3
    most_gain: float = 100
    stirring_ratio: float = 2  # to the quietest energy of late


@dataclass(frozen=True)
class Echoes:
    longest_delay_seconds: float = 0.6  # a Bluetooth speaker
    ringing_seconds: float = 1.0  # the canceller runs on for this long
    shut_seconds: float = 0.2  # with no canceller, the microphone stays shut for this long
    audible_peak: float = 1e-3
    coupling_seconds: float = 3.0  # over which the echo's usual strength is judged
    drowning_ratio: float = 6  # to the echo's usual amplitude; its own peaks reach three
    cancelled_share: float = 0.25  # of the microphone's energy: any less left, and it was all echo
    alike: float = 0.5  # the correlation with what was played that marks the host's own voice
    alike_uncleaned: float = 0.68  # the same before cleaning, with any player still in the echo
    misled_ratio: float = 1.3  # of the energy after subtraction to the energy before
    pattern_db: float = 40  # below the peak, the depth of spectrogram that is compared


@dataclass(frozen=True)
class EchoPathLearning:
    """A frame is 10 ms."""

    check_frames: int = 5  # between looks at whether the subtraction works
    lost_share: float = 0.25  # of the energy: with more left, the delay is looked for again
    compared_frames: int = 40  # to find the delay, and to learn from afresh
    peak_ratio: float = 14  # of the true delay's correlation to the mean of all
    rival_ratio: float = 2  # of a new delay's correlation to the present one's
    partitions: int = 20  # frames of ringing
    fading_share: float = 0.7  # of the echo's energy, expected from each partition to the next
    noise_share: float = 0.2  # of each frame, in the running estimate of the near sound
    drift_share: float = 0.005  # by which the path may change in a frame


@dataclass(frozen=True)
class Listening:
    late_seconds: float = 1.0  # live, an older call gets no second try while a newer waits,
    stale_seconds: float = 2.0  # and after this long it is not heard at all
    hailed_seconds: float = 6.0  # after the host's name alone
    same_cut_seconds: float = 0.2  # edges no further apart are two cuts of one call
    duck_seconds: float = 0.4  # after a raised voice


@dataclass(frozen=True)
class Deciding:
    """A call is accepted from odds of zero, after these handicaps and bonuses."""

    ask_odds: float = -0.8
    clear_odds: float = 3.0
    lead_odds: float = 1.0  # over the next meaning
    request_handicap_odds: float = 1.5  # "what?" and "stop" are far commoner in chatter
    murmur_handicap_odds: float = 2.5
    murmur_fades_db: tuple[float, float] = (5, 9)  # of rise: from the whole handicap to none
    hail_bonus_odds: float = 1.0


@dataclass(frozen=True)
class Answers:
    """What is made of a voice that comes after the host's question."""

    window_seconds: float = 8  # after the host has stopped, in which a lone voice is asked about
    overlap_seconds: float = 0.5  # the host may go on for so long after an early answer
    wait_seconds: float = 0.9  # after that voice, to hear whether it goes on
    call_words: int = 2  # a voice that says more is talking
    choice_odds: float = 1.0  # for an answer, divided by the root of the number offered
    guess_odds: float = -2.5  # from which the host names its guess. Mere noise scores about -3.3
    second_try_odds: float = 1.0  # for the same guess again. A speaker is often misheard alike


@dataclass(frozen=True)
class Sentences:
    """What makes a sentence. host/deciding.py has the chances from which one is acted on."""

    breath_seconds: float = 0.8  # any shorter a gap is within one utterance
    same_voice_db: tuple[float, float] = (-14, 7)  # from an utterance's peak
    longest_seconds: float = 5.2  # Whisper's window, less its margins
    prompt_seconds: float = 30  # after the host's question, a sentence may be the answer
    word_seconds: float = 0.55  # a call lasts no longer than this,
    letter_seconds: float = 0.06  # and this for each letter, unless more was said with it
    quickest_letter_seconds: float = 0.03  # nobody talks faster
    alone_db: float = 25  # above the room: nobody else is talking
    talk_words: int = 5  # so many that mean nothing are not searched for a phrase
    listed_words: int = 3  # a listed request this long is taken as it is written down
    least_clarity: float = 0.25
    sure_clarity: float = 0.4
    sure_chance: float = 0.9  # of a meaning, below which a listed phrase that sounds alike is tried


@dataclass(frozen=True)
class VoskScoring:
    """Set on the Korean model, the only one that has been measured."""

    alternatives: int = 8
    favour: int = 4  # how many times as likely as a decoy a call may be
    checked_words: int = 2  # a longer command is seldom heard by accident
    name_seconds: float = 1.5  # the longest that a bare name's clip runs, margins included
    call_seconds: float = 1.15  # in a clip so short, an unknown word beside a call is only noise
    renewal_seconds: float = 60  # of free decoding, after which its memory is given back
    free_allowance: float = 2.0  # in log likelihood, by which other words may fit better
    odds_a_likelihood: float = 0.3
    surest_share: float = 0.99
    doubt_odds: float = 1.0  # acting begins at three to one on
    peak: float = 0.5
    trailing_seconds: float = 0.1


@dataclass(frozen=True)
class WhisperSearch:
    word_seconds: float = 1.15  # the longest that one word's clip runs, margins included
    sure_odds: float = 0.7  # below this, it is asked again with the requests in mind
    width_tokens: int = 40
    most_decodes: int = 4  # in one search, at some 20 ms each
    ahead_tokens: int = 2  # that each decode runs on by itself
    shortlist: int = 3
    least_chance: float = 0.02
    least_name_chance: float = 0.003
    least_share: float = 0.12  # of the best phrase so far
    least_spelling_share: float = 0.1  # of the least chance, since spellings are pooled
    check_least_chance: float = 2e-4  # the same limits, with no prompt
    check_least_share: float = 0.4
    name_bonus_odds: float = 1.5  # there are too many names for the prompt to have helped
    favourite_odds: float = 0.3  # against a rank, for each unit of its FAVOURITES
    unlisted_odds: float = 2.0  # for free decoding, less its surprise at each token
    unlisted_ahead_tokens: int = 5
    tokens_a_second: int = 8


@dataclass(frozen=True)
class WhisperDictation:
    beam: int = 4
    tokens_a_second: float = 5.5  # it loops, so it is stopped by the clip's length
    spare_tokens: int = 2
    repeat_share: float = 0.7  # of the letters, by which a loop is known
    sharpness: float = 8  # from a version's mean log chance to its weight among its rivals


@dataclass(frozen=True)
class Declipping:
    flat_share: float = 0.97  # of the peak
    clipped_share: float = 0.01  # of the samples; any fewer are left alone
    rounds: int = 16
    first_share: float = 0.25  # of the strongest partial: weaker ones are dropped,
    easing: float = 0.8  # and the share shrinks by this each round
    soften_hertz: float = 1200


# What each term of Whisper's evidence is worth.
CALIBRATION_FILE = Path(__file__).with_name("calibration.json")
CALIBRATION: dict[str, float] = json.loads(CALIBRATION_FILE.read_bytes())
# For each language, how much likelier than the median rank Whisper finds each in any sound at all.
FAVOURITES_FILE = Path(__file__).with_name("favourites.json")
FAVOURITES: dict[str, dict[str, float]] = json.loads(FAVOURITES_FILE.read_bytes())


@dataclass(frozen=True)
class Auditioning:
    first_cues: int = 6
    first_share: float = 1 / 3  # of what Whisper hears: a sound model may dislike these voices
    heard_margin_share: float = 0.15  # by which Vosk may trail Whisper: six clips
    false_weight: float = 2  # a false command does more harm than a missed one
    net_margin_share: float = 0.15


CUTTING = Cutting()
BURSTS = Bursts()
PAUSES = Pauses()
ECHOES = Echoes()
ECHO_PATH = EchoPathLearning()
LISTENING = Listening()
DECIDING = Deciding()
ANSWERS = Answers()
SENTENCES = Sentences()
VOSK = VoskScoring()
SEARCH = WhisperSearch()
DICTATION = WhisperDictation()
DECLIPPING = Declipping()
AUDITION = Auditioning()
