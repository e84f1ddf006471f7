"""Neighbouring lines with one verdict, which are told of, or asked about, together."""

from collections.abc import Mapping
from dataclasses import dataclass

from ludomath.classroom.tables.roles import LONGEST_RUN, Place, Verdict
from ludomath.words import say
from ludomath.words.reading import excerpt

_SHORTEST = 3  # two columns, such as "Class" and "Red", may well need different answers


@dataclass(frozen=True)
class Run:
    first: Place
    last: Place
    verdict: Verdict
    heading: str = ""

    @property
    def key(self) -> str:
        """As `read_rolls` takes it."""
        if self.first == self.last:
            return self.first.key
        return f"{self.first.key} to {self.last.number}".replace(self.first.line, f"{self.first.line}s")

    @property
    def where(self) -> str:
        if self.first != self.last:
            where = say("rows {first} to {last}", first=self.first.number, last=self.last.number)
            if self.first.line == "column":
                where = say("columns {first} to {last}", first=self.first.number, last=self.last.number)
            if self.first.sheet:
                where = f"{Place(self.first.sheet)}, {where}"
            return where.capitalize()
        if self.heading:
            return say("{place} (“{heading}”)", place=self.first, heading=excerpt(self.heading))
        return str(self.first)

    def __str__(self) -> str:
        return say("{place}: {why}.", place=self.where, why=self.verdict.why or say("as you chose"))


def runs_of(verdicts: Mapping[Place, Verdict], headings: Mapping[Place, str]) -> list[Run]:
    """
    >>> verdicts = {Place(0, "row", number): Verdict("skip") for number in (1, 2, 4, 5, 6)}
    >>> [str(run) for run in runs_of(verdicts, {Place(0, "row", 2): "Demo"})]
    ['Row 1: as you chose.', 'Row 2 (“Demo”): as you chose.', 'Rows 4 to 6: as you chose.']
    """
    groups: list[list[Place]] = []
    expected = None
    for place, verdict in verdicts.items():
        said = verdict.role, str(verdict.why)
        if (place, said) != expected or len(groups[-1]) == LONGEST_RUN:
            groups.append([])
        groups[-1].append(place)
        expected = place._replace(number=place.number + 1), said
    runs = []
    for group in groups:
        verdict = verdicts[group[0]]
        if len(group) >= _SHORTEST or verdict.is_for_a_block:
            runs.append(Run(group[0], group[-1], verdict))
        else:
            runs += [Run(place, place, verdict, headings.get(place, "")) for place in group]
    return runs
