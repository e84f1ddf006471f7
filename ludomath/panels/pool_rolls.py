"""The real rolls that were read last, and those that they replaced."""

from dataclasses import dataclass
from typing import Any

from ludomath.classroom.tables.cells import MOST_ROLLS, too_many
from ludomath.classroom.tables.counting import Tallies, counts_of
from ludomath.panels.memory import Memory
from ludomath.panels.panel import read_index
from ludomath.tabletop.dice import FACES
from ludomath.words import LudomathError

MOST_STORED_PUPILS = 1000


@dataclass(frozen=True)
class Readings:
    real: Tallies = ()
    earlier: Tallies = ()

    def together(self) -> "Readings":
        """A pupil who types their rolls in batches stays one pupil."""
        both = self.earlier + self.real
        if len(self.earlier) == len(self.real) == 1:
            both = (tuple(map(sum, zip(*both, strict=True))),)
        if counts_of(both).total() > MOST_ROLLS:
            raise too_many()
        return Readings(both)

    def remember(self) -> dict[str, Any]:
        return {
            name: {"tallies": " ".join(",".join(map(str, tally)) for tally in tallies)}
            for name, tallies in {"real": self.real, "earlier": self.earlier}.items()
            if 0 < len(tallies) <= MOST_STORED_PUPILS
        }


def recalled_readings(memory: Memory) -> Readings:
    names = [name for name in ("real", "earlier") if name in memory]
    return Readings(**{name: read_tallies(memory.part(name).text("tallies")) for name in names})


def read_tallies(text: str) -> Tallies:
    pupils = text.split()
    tallies = tuple(tuple(read_index(count, MOST_ROLLS + 1) for count in each.split(",")) for each in pupils)
    are_tallies = all(len(tally) == len(FACES) and 0 < sum(tally) <= MOST_ROLLS for tally in tallies)
    if not are_tallies or len(tallies) > MOST_STORED_PUPILS:
        raise LudomathError("The stored rolls are damaged. Paste the table again.")
    return tallies
