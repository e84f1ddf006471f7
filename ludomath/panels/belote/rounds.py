"""What the two lessons' games share: a choice is marked first, and only then does chance show its hand."""

from markupsafe import Markup

from ludomath.draw.markup import button, tag
from ludomath.panels.panel import Panel, read_index
from ludomath.probability.chance import read_seed
from ludomath.words import LudomathError, say


class Rounds(Panel):
    def __init__(self, title: str, count: int, options: list[str], seed: int | None) -> None:
        super().__init__(title)
        self.count, self.options, self.chosen_seed, self.seed = count, options, seed, read_seed(seed)
        self.played, self.revealed = 0, False
        self.choice: int | None = None

    def reopen(self) -> None:
        self.seed = read_seed(self.chosen_seed)

    def on_choose(self, argument: str) -> None:
        if self.choice is not None:
            raise LudomathError("Your choice is locked.")
        self.choice = read_index(argument, len(self.options))

    def on_step(self, _: str) -> None:
        if self.choice is None:
            raise LudomathError("Choose an answer first.")
        if self.revealed:
            self.played, self.choice = self.played + 1, None
        self.revealed = not self.revealed

    def layout(self, scene: object, question: str, reveal: str, mathematics: object) -> Markup:
        buttons = [button(f"choose:{place}", option) for place, option in enumerate(self.options)]
        if self.choice is not None:
            buttons = [button("step", say("Next case") if self.revealed else reveal, style="primary")]
        where = say("Case {n} of {total}", n=self.played % self.count + 1, total=self.count)
        left = [
            tag("div.status", where, data_announce=True),
            scene,
            tag("p", tag("b", question), data_announce=True),
        ]
        left += [tag("div.buttons", buttons), self.refusal_note()]
        halves = tag("div", left, data_focus=True, tabindex=-1), tag("div", mathematics)
        return tag("div.split.steady", *halves, data_phase=self.played)
