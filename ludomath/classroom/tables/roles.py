"""The role of each row and column of a table, why it has it, and what is still in doubt."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludomath.words import LudomathError, Phrase, say
from ludomath.words.reading import excerpt, named, plain, short_text

Kind = Literal["rolls", "tally"]
Axis = Literal["rows", "columns"]
Role = Literal["count", "skip", "names", "faces"]
KINDS: dict[str, Kind] = {"rolls": "rolls", "tally": "tally"}
AXES: dict[str, Axis] = {"rows": "rows", "columns": "columns"}
ROLES: dict[str, Role] = {"count": "count", "skip": "skip", "names": "names", "faces": "faces"}
LONGEST_RUN = 10_000  # lines


class Place(NamedTuple):
    """A row, a column, or with no `line` a whole sheet. The only sheet of a file is sheet 0."""

    sheet: int
    line: str = ""
    number: int = 0

    @property
    def key(self) -> str:
        """As `read_rolls` takes it, in any language."""
        words = []
        if self.sheet:
            words.append(f"sheet {self.sheet}")
        if self.line:
            words.append(f"{self.line} {self.number}")
        return " ".join(words)

    def __str__(self) -> str:
        words = []
        if self.sheet:
            words.append(say("sheet {n}", n=self.sheet))
        if self.line == "row":
            words.append(say("row {n}", n=self.number))
        if self.line == "column":
            words.append(say("column {n}", n=self.number))
        return ", ".join(words).capitalize()


def read_place(text: object) -> Place:
    """
    >>> read_place("Row 4"), read_place("sheet 2, column 3").key
    (Place(sheet=0, line='row', number=4), 'sheet 2 column 3')
    """
    found = re.fullmatch(r"(?:sheet (\d+),? ?)?(?:(row|column) (\d+))?", plain(short_text(text)))
    if not found or not found[0]:
        raise LudomathError(
            "“{place}” is not a place. Write it like {examples}.",
            place=excerpt(text),
            examples='"row 4", "rows 4 to 9", "column 2", "sheet 2", "sheet 2 row 4"',
        )
    return Place(int(found[1] or 0), found[2] or "", int(found[3] or 0))


def read_places(text: object) -> list[Place]:
    """
    >>> [place.key for place in read_places("sheet 2 rows 4 to 5")]
    ['sheet 2 row 4', 'sheet 2 row 5']
    """
    found = re.fullmatch(r"(.*(?:row|column))s? (\d+) (?:to )?(\d+)", plain(short_text(text)))
    if not found or not 0 <= int(found[3]) - int(found[2]) < LONGEST_RUN:
        return [read_place(text)]
    return [read_place(f"{found[1]} {number}") for number in range(int(found[2]), int(found[3]) + 1)]


def read_roles(roles: object) -> dict[Place, Role]:
    if not isinstance(roles, Mapping):
        raise LudomathError("The roles are a dictionary, such as {example}.", example='{"row 4": "skip"}')
    chosen: dict[Place, Role] = {}
    for text, role in roles.items():
        chosen |= dict.fromkeys(read_places(text), named(role, ROLES, Phrase("The role")))
    return chosen


@dataclass(frozen=True)
class Verdict:
    role: Role
    why: Phrase | None = None
    """What was checked, or what is odd. It quotes no text from the table, for names are not kept."""
    is_sure: bool = True
    needs_a_warning: bool = False
    """It is not asked about, though rolls could look so."""
    is_for_a_block: bool = False
    """It is given to neighbouring lines together, which make a table of their own."""

    @property
    def aside(self) -> Role:
        """Its role, if it is not to be counted."""
        if self.role == "count":
            return "skip"
        return self.role


@dataclass
class Side:
    """A sheet's rows, or its columns: each is a line, known by its index. One rule serves for both."""

    sheet: int
    axis: Axis
    in_file: NDArray[np.intp]
    numbers: NDArray[np.float64]
    texts: NDArray[Any]
    verdicts: dict[int, Verdict] = field(default_factory=dict)
    """A line that has none is counted."""
    faces: NDArray[np.intp] | None = None
    """The face that each line would count in a tally, or 0."""

    def __post_init__(self) -> None:
        self.is_counted = np.ones(len(self.in_file), dtype=bool)
        self.is_chosen = np.zeros(len(self.in_file), dtype=bool)
        """The lines whose role was given by the teacher."""
        self.labels = np.full(len(self.in_file), "", dtype=object)
        self.is_number = ~np.isnan(self.numbers)
        self.is_word = (self.texts != "") & ~self.is_number
        self.headings = np.full(len(self.in_file), "", dtype=object)
        """The labels, as they were typed."""
        self.phrases: set[str] = set()
        """The labels that are not written as names are."""
        self.corner = ""
        """The label of the line that names or numbers these lines."""
        self.is_numbered = False

    @property
    def counted(self) -> NDArray[np.intp]:
        return np.flatnonzero(self.is_counted)

    @property
    def words(self) -> list[str]:
        """The different labels of the counted lines."""
        return [label for label in dict.fromkeys(self.labels[self.is_counted]) if label]

    def place(self, line: int) -> Place:
        return Place(self.sheet, self.axis.removesuffix("s"), int(self.in_file[line]))

    def has(self, place: Place) -> bool:
        """Whether the place is on this sheet, and is a row if these are rows."""
        return place._replace(number=0) == self.place(0)._replace(number=0)

    def with_role(self, role: Role) -> list[int]:
        return [line for line, verdict in self.verdicts.items() if verdict.role == role]

    def give(self, line: int, verdict: Verdict) -> None:
        """The first verdict stands, and the teacher's come first."""
        if line not in self.verdicts:
            self.verdicts[int(line)] = verdict
            self.is_counted[line] = verdict.role == "count"

    def decide(self, line: int, role: Role, why: Phrase | None = None, is_sure: bool = True) -> None:
        self.give(line, Verdict(role, why, is_sure))

    def doubt(self, line: int, role: Role, why: Phrase) -> None:
        self.decide(line, role, why, is_sure=False)
