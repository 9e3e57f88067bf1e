"""The real espeak on a machine so busy that its thread is always a little behind."""

from pyttsx3.drivers import _espeak

_espeak.IsPlaying = lambda: 1
