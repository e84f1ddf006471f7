"""Five dice as they lie before the player. Kept dice stay in their places."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from markupsafe import Markup

from ludomath.draw.dice import die
from ludomath.draw.markup import button, tag
from ludomath.tabletop.dice import Dice
from ludomath.words import say
from ludomath.yams.moves import check_keep


@dataclass(frozen=True)
class Hand:
    dice: Dice
    held: frozenset[int] = frozenset()

    @property
    def kept(self) -> Dice:
        return tuple(sorted(self.dice[place] for place in self.held))

    def toggled(self, place: int) -> Hand:
        return Hand(self.dice, self.held ^ {place})

    def holding(self, kept: Dice) -> Hand:
        check_keep(kept, self.dice)
        wanted, held = Counter(kept), set()
        for place in sorted(range(len(self.dice)), key=lambda place: place not in self.held):
            if wanted[self.dice[place]]:
                wanted[self.dice[place]] -= 1
                held.add(place)
        return Hand(self.dice, frozenset(held))

    def rolled(self, dice: Dice) -> Hand:
        """`dice` are as a game lists them: those kept, then those thrown."""
        thrown = iter(dice[len(self.held) :])
        return Hand(
            tuple(face if place in self.held else next(thrown) for place, face in enumerate(self.dice)),
            self.held,
        )

    def draw(self, *, frozen: bool = False, tumbling: bool = False) -> Markup:
        buttons = [
            button(
                f"die:{place}",
                die(face, "thrown" if tumbling and place not in self.held else ""),
                say("kept") if place in self.held else "\N{NO-BREAK SPACE}",
                style="held",
                pressed=place in self.held,
                disabled=frozen,
                aria_label=say("Keep die {n}, showing {face}", n=place + 1, face=face),
            )
            for place, face in enumerate(self.dice)
        ]
        return tag("div.hand", buttons, role="group", aria_label=say("Dice"))
