"""A prediction that locks, to be compared with the truth later."""

from collections.abc import Sequence

from markupsafe import Markup

from ludomath.classroom import read_number
from ludomath.draw.markup import button, join, note, tag
from ludomath.draw.prose import prose
from ludomath.panels.controls import Text
from ludomath.panels.options import option_list, read_options
from ludomath.panels.panel import Panel, read_index
from ludomath.words import LudomathError, say


class Prediction(Panel):
    """The learner picks one of `options`, or types a number if there are none. `outcome` tells the truth."""

    key = "Prediction"

    def __init__(self, text: str, options: Sequence[str] = (), outcome: str = "", *, title: str = "") -> None:
        self.options, self.outcome = read_options(options), prose(outcome)
        self.field = Text("guess", say("Your prediction"), submit="lock")
        super().__init__(
            title or say("Your prediction"), *([] if options else [self.field]), prompt=prose(text)
        )
        self.chosen: int | None = None
        self.locked = self.revealed = False

    def on_choose(self, argument: str) -> None:
        if self.locked:
            raise LudomathError("Your prediction is locked.")
        self.chosen = read_index(argument, len(self.options))

    def on_lock(self, _: str) -> None:
        if not self.options:
            read_number(self.field.value)
        elif self.chosen is None:
            raise LudomathError("Choose an answer first.")
        self.locked = self.field.disabled = True

    def on_reveal(self, _: str) -> None:
        if not self.locked:
            raise LudomathError("Lock your prediction first.")
        self.revealed = True

    @property
    def is_done(self) -> bool:
        return self.locked

    def memory(self) -> str:
        guess = self.chosen if self.options else self.field.text
        return f"{int(self.revealed)} {guess}" if self.locked else ""

    def on_recall(self, memory: str) -> None:
        revealed, _, guess = memory.partition(" ")
        self.on_choose(guess) if self.options else self.field.set(guess)
        self.on_lock("")
        self.revealed = revealed == "1"

    def answers(self) -> Markup:
        return self.outcome and note("info", self.outcome)

    def picture(self) -> Markup:
        parts = [option_list(self.options, self.chosen, self.locked)] if self.options else []
        if not self.locked:
            lock = button("lock", say("Lock my prediction"), style="primary")
            return join(parts, tag("div.buttons", lock), self.refusal_note())
        if self.revealed:
            return join(parts, note("info", self.outcome))
        parts.append(note("info", say("Locked. Carry on, and see whether you were right.")))
        return join(
            parts, self.outcome and tag("div.buttons", button("reveal", say("I have finished: compare")))
        )
