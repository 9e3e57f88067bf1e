"""Hearing's tuned numbers, a record for each stage, with the unit in each name.

A hop is 16 ms, and `odds` are natural log odds. A `share` or a `chance` lies between 0 and 1.
After changing one, run `python -m benchmarks.hearing` on the tuning half of the speakers.
host/deciding.py has the chances from which the host acts. Numbers that are facts of a library or of
arithmetic stay beside the code that needs them.
"""

from dataclasses import dataclass

HOP_SECONDS = 0.016


@dataclass(frozen=True)
class Cutting:
    lull_hops: int = 8  # of quiet: worth starting the recogniser
    pause_hops: int = 14  # of quiet: the call is over
    lead_hops: int = 14  # kept before a call, since a soft first consonant lies under the cut
    shortest_hops: int = 4
    longest_hops: int = 250
    room_hops: int = 190  # what a sound is compared with
    brief_seconds: float = 1.2  # a call lasts no longer
    breath_seconds: float = 0.8  # after so long a gap, a speaker has finished
    murmur_db: float = 6.5  # any less above the talk before it is only more talk
    lone_db: float = 4  # any less above the sound on either side, a word is a part of talk
    far_below_db: float = 17  # so far under a voice's peak, what follows is a pause or an echo
    under_way_share: float = 0.05  # of its peak: so loud a first sample is the middle of a word


@dataclass(frozen=True)
class Bursts:
    band_hertz: tuple[int, int] = (160, 6250)  # above the bass of the music
    smoothing_hops: int = 3
    clink_hops: int = 10  # the room's level leaves out its loudest moments
    cuts_db: tuple[float, ...] = (24, 19, 15, 12, 9, 7, 5, 3.5)  # below the peak, deepest first
    core_db: float = 8.0  # below the peak: the one word that stands out of a longer stretch
    raised_db: float = 3.0  # above the room: the host ducks


@dataclass(frozen=True)
class Pauses:
    speech_chance: float = 0.4  # by Silero
    shortest_hops: int = 8  # any less is a scrap of a word
    even_peak: float = 0.3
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
    late_seconds: float = 1.0  # live, a call that keeps a newer one waiting gets no second try,
    stale_seconds: float = 2.0  # and after this long it is not heard at all
    window_seconds: float = 8  # in which a voice is for the host: after its question, or its name
    timely_seconds: float = 30  # after the host's question, in which an answer is likely
    overlap_seconds: float = 0.5  # the host may go on for so long after an early answer
    same_voice_db: tuple[float, float] = (-14, 7)  # from an utterance's peak
    duck_seconds: float = 0.4  # after a raised voice


@dataclass(frozen=True)
class PassChoice:
    """Which passes a clip is given."""

    sure_chance: float = 0.8  # of a phrase: no other pass is needed
    hopeless_chance: float = 0.04  # no other pass could make it likely
    call_words: int = 2  # more are seldom heard by accident, and are no lone call
    talk_words: int = 5  # so many are not searched for a phrase
    word_seconds: float = 0.7  # the longest that a word lasts,
    letter_seconds: float = 0.06  # with this for each letter
    slowest_encoding_seconds: float = (
        0.15  # by the second model, whose opinion takes four times that
    )


@dataclass(frozen=True)
class VoskScoring:
    """Set on the Korean model, the only one that has been measured."""

    alternatives: int = 8
    favour: int = 4  # how many times as likely as a decoy a call may be
    renewal_seconds: float = 60  # of free decoding, after which its memory is given back
    tie_odds: float = 0.8  # for a call, when other words fit the sound just as well
    odds_a_likelihood: float = 0.3  # less this for each unit by which they fit better
    surest_share: float = 0.99
    doubt_odds: float = 0.8  # against its shares, which are too sure
    trailing_seconds: float = 0.1


@dataclass(frozen=True)
class WhisperSearch:
    width_tokens: int = 40
    most_decodes: int = 4  # in one search, at some 15 ms each
    ahead_tokens: int = 2  # that each decode runs on by itself
    shortlist: int = 3
    least_chance: float = 0.02
    least_name_chance: float = 0.003
    check_least_chance: float = 2e-4  # the same, with no prompt
    least_share: float = 0.12  # of the best phrase so far, and of that for one of its spellings
    name_odds: float = 1.5  # there are too many names for the prompt to have helped


@dataclass(frozen=True)
class WhisperDictation:
    beam: int = 4
    tokens_a_second: float = 5.5  # it loops, so it is stopped by the clip's length
    spare_tokens: int = 4
    letters_a_second: float = 33  # nobody talks faster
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


@dataclass(frozen=True)
class Auditioning:
    first_cues: int = 6
    first_share: float = 1 / 3  # of what Whisper hears: a sound model may dislike these voices
    margin_share: float = 0.15  # by which Vosk may trail Whisper: six clips
    false_weight: float = 2  # a false command does more harm than a missed one


CUTTING = Cutting()
BURSTS = Bursts()
PAUSES = Pauses()
ECHOES = Echoes()
ECHO_PATH = EchoPathLearning()
LISTENING = Listening()
PASSES = PassChoice()
VOSK = VoskScoring()
SEARCH = WhisperSearch()
DICTATION = WhisperDictation()
DECLIPPING = Declipping()
AUDITION = Auditioning()

LEAD_SECONDS = CUTTING.lead_hops * HOP_SECONDS
