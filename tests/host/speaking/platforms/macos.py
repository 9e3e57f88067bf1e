"""Cocoa: speech is asynchronous, is written as AIFF, and reports back through the run loop."""

import os
import sys
import time
from types import SimpleNamespace

import numpy as np
import soundfile

VOICES = {  # in macOS's own order, with a pitch each
    "com.apple.speech.synthesis.voice.Albert": ("Albert", "en_US", 200),
    "com.apple.voice.compact.en-GB.Daniel": ("Daniel", "en_GB", 300),
    "com.apple.eloquence.en-US.Eddy": ("Eddy", "en_US", 400),
    "com.apple.eloquence.es-MX.Eddy": ("Eddy", "es_MX", 500),
    "com.apple.voice.compact.es-MX.Paulina": ("Paulina", "es_MX", 600),
    "com.apple.voice.compact.en-US.Samantha": ("Samantha", "en_US", 700),
    "com.apple.voice.compact.fr-FR.Thomas": ("Thomas", "fr_FR", 800),
}
pending, stoppers = [], []


class NSObject:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class Synthesizer(NSObject):
    availableVoices = VOICES.keys

    @staticmethod
    def attributesForVoice_(voice):
        name, locale, _ = VOICES[voice]
        return {"VoiceIdentifier": voice, "VoiceName": name, "VoiceLocaleIdentifier": locale}

    def initWithVoice_(self, _):
        self._voice = next(v for v in VOICES if v.endswith(os.environ["SYSTEM_VOICE"]))
        return self

    def setDelegate_(self, delegate):
        self._delegate = delegate

    def voice(self):
        return self._voice

    def setVoice_(self, voice):
        self._voice = voice

    def startSpeakingString_toURL_(self, text, path):
        def finish():
            seconds = np.arange(len(text) * 800) / 16_000
            tone = np.sin(2 * np.pi * VOICES[self._voice][2] * seconds) / 2
            soundfile.write(path, tone, 16_000, format="AIFF")
            self._delegate.speechSynthesizer_didFinishSpeaking_(self, True)

        pending.append(finish)

    def stopSpeaking(self):
        pending.clear()

    def _unheard(self, *_):
        return 1

    rate = setRate_ = volume = setVolume_ = _unheard


class RunLoop:
    def limitDateForMode_(self, _):
        return None

    def runMode_beforeDate_(self, *_):
        if pending:
            pending.pop(0)()
        time.sleep(0.001)
        return True


class Stopper(NSObject):
    def shouldRun(self):
        return not self.shouldStop

    @staticmethod
    def addRunLoopStopper_toRunLoop_(stopper, _):
        stoppers.append(stopper)

    @staticmethod
    def removeRunLoopStopperFromRunLoop_(_):
        stoppers.pop()


def schedule(_interval, target, selector, *_):
    pending.append(lambda: getattr(target, selector.replace(":", "_"))(None))


def stop_event_loop():
    for stopper in stoppers:
        stopper.stop()


helper = SimpleNamespace(PyObjCAppHelperRunLoopStopper=Stopper, stopEventLoop=stop_event_loop)
sys.modules |= {
    "objc": SimpleNamespace(python_method=lambda method: method, super=super),
    "AppKit": SimpleNamespace(NSSpeechSynthesizer=Synthesizer),
    "Foundation": SimpleNamespace(
        NSURL=SimpleNamespace(fileURLWithPath_=str),
        NSDate=SimpleNamespace(dateWithTimeIntervalSinceNow_=float),
        NSDefaultRunLoopMode="default",
        NSObject=NSObject,
        NSRunLoop=SimpleNamespace(currentRunLoop=RunLoop),
        NSTimer=SimpleNamespace(
            scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_=schedule
        ),
    ),
    "PyObjCTools": SimpleNamespace(AppHelper=helper),
    "PyObjCTools.AppHelper": helper,
}
sys.platform = "darwin"
