"""What a screen that the whole room can see may keep of the talk.

It shows commands as they were understood, never as they were worded, so nothing overheard can
reach it. A request about care, and all that the host says about one, is left out.
"""

from collections import deque
from collections.abc import Sequence

from engine.intents import Answer, Signal
from grammars.wording.say_back import say_back
from grammars.wording.script import Line
from host.heard import Heard, Verdict
from host.trouble import printable
from host.view import TableView

_REPLIES_KEPT = 12


class Talk:
    def __init__(self) -> None:
        self.said: deque[str] = deque(maxlen=_REPLIES_KEPT)
        self.command = ""
        self.private_question = ""  # for a typist who cannot hear it, until it is answered
        self._view: TableView | None = None

    def heard(self, heard: Heard) -> None:
        view = self._view
        if not view or not heard.reading or heard.verdict is Verdict.IGNORE:
            return
        moves = [move for move in heard.reading.moves if not isinstance(move.intent, Signal)]
        public = [m for m in moves if not m.intent.private and m.intent not in view.in_confidence]
        if public:
            phrases = ", ".join(say_back(move, view.language, view.game) for move in public)
            self.command = phrases + "?" * (heard.verdict is Verdict.CONFIRM)
        elif moves:
            self.command = view.language.facts.labels.private

    def reply(self, view: TableView, lines: Sequence[Line]) -> None:
        self._view = view
        shown = [line.text for line in lines if not line.private and not line.beat]
        asks_privately = lines and lines[-1].private and Answer.YES in view.expects
        if lines and not lines[-1].beat:
            self.private_question = printable(lines[-1].text) if asks_privately else ""
        if asks_privately:
            shown.append(view.language.facts.labels.sure)
        if shown:
            self.said.append(printable(" ".join(shown)))
