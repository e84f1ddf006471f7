"""A class's real rolls, pooled: their frequencies settle on the law, and each pupil has a band."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from ludomath.classroom.tables.cells import (
    LARGEST_FILE,
    MOST_CELLS,
    MOST_ROLLS,
    Sheet,
    check_size,
    no_number,
    sheet_of_text,
    too_many,
)
from ludomath.classroom.tables.roles import AXES, KINDS, ROLES, Place, Role, read_place
from ludomath.classroom.tables.survey import Tallies, counts_of
from ludomath.classroom.tables.workbooks import MOST_SHEETS, check_sheets, sheets_of_file
from ludomath.classroom.trials import Trials
from ludomath.draw.laws import chance, law_chart
from ludomath.draw.markup import button, join, note, tag
from ludomath.panels.controls import Choice, Text
from ludomath.panels.dropped import FILE_READERS, Delivery, Dropped
from ludomath.panels.memory import Memory
from ludomath.panels.panel import Panel, read_index
from ludomath.panels.pool_charts import MOST_DRAWN, each_pupil, fairness, settling
from ludomath.panels.pool_grid import MOST_UNFOLDINGS, View, questions, reading, recalled_view
from ludomath.panels.pool_table import ClassTable, recalled_table
from ludomath.panels.pooling import real_rolls
from ludomath.probability.chance import below
from ludomath.tabletop.dice import D6, FACES
from ludomath.words import LudomathError, Phrase, say, say_count
from ludomath.words.numbers import number
from ludomath.words.reading import excerpt, named, whole_number

_MOST_STORED = 1000  # pupils
_LONGEST_DRAFT = 20_000


class PooledRolls(Panel):
    """Until a table is pasted or opened, it shows a simulated class of `pupils` with `rolls` each.

    >>> pool = PooledRolls()
    >>> reply = pool.respond({"pasted": "1 2 2 6\\n3 2 5 6"}, "read")
    >>> pool.counts[2]
    3
    """

    is_for_pooling = True
    packages = FILE_READERS

    def __init__(self, pupils: int = 30, rolls: int = 60, seed: int | None = None) -> None:
        self.pupils = whole_number(pupils, Phrase("The number of pupils"), 1, MOST_DRAWN)
        self.rolls = whole_number(rolls, Phrase("The number of rolls"), 1, 1000)
        self.pasted = Text(
            "pasted",
            say("Paste the class’s table, or type your own rolls on one line"),
            placeholder="3 1 6 6 2 …\n5 4 4 1 3 …",
            submit="read",
            longest=LARGEST_FILE,
            lines=3,
        )
        self.face = Choice("face", say("Face to follow"), [(str(face), face) for face in FACES])
        self.face.choose(6)
        super().__init__(say("The whole class’s rolls"), self.pasted, self.face)
        self.use_seed(seed)
        self.real: Tallies | None = None
        """The class's own rolls. They stay while a simulated class is on show, or a new table is in doubt."""
        self.earlier: Tallies | None = None
        """Those that the last table replaced."""
        self.is_real = False
        self.table: ClassTable | None = None
        self.view = View(sheet=0)
        self._delivery = Delivery()
        self._last_read = ""

    def __getstate__(self) -> dict[str, Any]:
        """No name leaves the screen."""
        return self.__dict__ | {"table": self.table and self.table.without_names, "_last_read": ""}

    @property
    def tallies(self) -> Tallies:
        if self.real and self.is_real:
            return self.real
        return _simulated(self.pupils, self.rolls, self.seed)

    @property
    def counts(self) -> Counter[int]:
        """How many times each face came, in the whole class."""
        return counts_of(self.tallies)

    def on_simulate(self, _: str) -> None:
        self.seed = below(10**6, self.seed, "next class")
        self.is_real = False
        if self.table and not self.table.survey.result:  # its questions are given up
            self.table = None

    def trials_made(self) -> list[Trials]:
        if not self.is_real:
            return []
        return real_rolls(self.tallies, learner=self.seed)

    def on_back(self, _: str) -> None:
        self.is_real = self.real is not None

    def on_add(self, _: str) -> None:
        """A pupil who types their rolls in batches stays one pupil."""
        if not (self._can_add and self.earlier and self.real):
            raise LudomathError("Paste or open a table first.")
        both = self.earlier + self.real
        if len(self.earlier) == len(self.real) == 1:
            both = (tuple(map(sum, zip(*both, strict=True))),)
        if counts_of(both).total() > MOST_ROLLS:
            raise too_many()
        self.real = both
        self.earlier = None
        self.table = None

    @property
    def _can_add(self) -> bool:
        is_read = self.is_real and self.table is not None and bool(self.table.survey.result)
        return is_read and self.earlier is not None and self.earlier != self.real

    def on_read(self, _: str) -> None:
        if not self.pasted.text.strip():
            raise LudomathError("Copy the cells in your spreadsheet, and paste them in the box first.")
        self._last_read = self.pasted.text
        self._open([sheet_of_text(self.pasted.text)])

    def on_files(self, argument: str) -> None:
        """Several files are read as the sheets of one."""
        files = self._delivery.receive(argument)
        if files is None:
            return
        check_size(sum(file.size for file in files))
        sheets: list[Sheet] = []
        for file in files:
            sheets += _sheets_of(file, is_alone=len(files) == 1)
            check_sheets(sheets)
        self._open(sheets)

    def _open(self, sheets: list[Sheet]) -> None:
        table = ClassTable(sheets)
        found = table.survey
        places = [place.sheet for place in found.doubts]
        self.view = View(sheet=[*places, *found.faults, *found.layouts][0])
        self.earlier = self.real
        self._take(table)

    def _take(self, table: ClassTable) -> None:
        tallies = table.survey.result
        self.table = table
        if tallies:  # until then, the text stays in its box, to be mended
            self.real = tallies
            self.is_real = True
            if self.pasted.text == self._last_read:
                self.pasted.text = ""

    def _opened(self) -> ClassTable:
        if self.table is None:
            raise LudomathError("Paste or open a table first.")
        return self.table

    def on_as(self, argument: str) -> None:
        if argument in AXES:
            self._take(replace(self._opened(), pupils=AXES[argument]))
        else:
            kind = named(argument, KINDS, Phrase("The kind of table"))
            self._take(replace(self._opened(), kind=kind, pupils=None))

    def on_role(self, argument: str) -> None:
        role, _, place = argument.partition(":")
        self._choose({read_place(place): named(role, ROLES, Phrase("The role"))})

    def on_switch(self, argument: str) -> None:
        """A second click gives a line back the role that it had."""
        table = self._opened()
        place = read_place(argument)
        is_counted = table.survey.role_of(place) == "count"
        as_it_was = replace(table, roles={each: role for each, role in table.roles.items() if each != place})
        if place in table.roles and (as_it_was.survey.role_of(place) == "count") != is_counted:
            self._take(as_it_was)
        elif is_counted:
            self._choose({place: "skip"})
        else:
            self._choose({place: "count"})
        self.view.picked = place

    def on_agree(self, _: str) -> None:
        self._choose({place: verdict.role for place, verdict in self._opened().survey.doubts.items()})

    def _choose(self, roles: dict[Place, Role]) -> None:
        table = self._opened()
        self._take(replace(table, roles=table.roles | roles))

    def on_reset(self, _: str) -> None:
        self._take(ClassTable(self._opened().sheets))
        self.view.picked = None

    def on_sheet(self, argument: str) -> None:
        number = read_index(argument, MOST_SHEETS + 1)
        if number in self._opened().survey.layouts:
            self.view = View(sheet=number)

    def on_fold(self, _: str) -> None:
        self.view.is_open = not self.view.is_open

    def on_unfold(self, argument: str) -> None:
        axis, _, line = argument.partition(":")
        gap = named(axis, AXES, Phrase("The choice")), read_index(line, MOST_CELLS)
        self.view.unfolded = [*self.view.unfolded, gap][-MOST_UNFOLDINGS:]

    def remember(self) -> dict[str, Any]:
        memory = super().remember()
        draft = self.pasted.text
        if len(draft) > _LONGEST_DRAFT or any(sign.isalpha() for sign in draft):  # names are never stored
            memory["controls"]["pasted"] = ""
        memory["readings"] = {}
        for name, tallies in {"real": self.real, "earlier": self.earlier}.items():
            if tallies and len(tallies) <= _MOST_STORED:
                memory["readings"][name] = {"tallies": _write_tallies(tallies)}
        if self.table and self.table.without_names:
            memory["table"] = self.table.without_names.remember()
            memory["view"] = self.view.remember()
        return memory | {"real": self.is_real}

    def recall(self, memory: Memory) -> None:
        super().recall(memory)
        readings = memory.part("readings")
        self.real = None
        if "real" in readings:
            self.real = _read_tallies(readings.part("real").text("tallies"))
        self.earlier = None
        if "earlier" in readings:
            self.earlier = _read_tallies(readings.part("earlier").text("tallies"))
        self.is_real = memory.flag("real") and self.real is not None
        self.table = None
        if "table" in memory:
            table = recalled_table(memory.part("table"))
            self.view = recalled_view(memory.part("view"), table)
            self.table = table

    def recall_format_1(self, text: str) -> None:
        self.real = _read_tallies(text)
        self.is_real = True

    def picture(self) -> Markup:
        chooser = tag(
            "input",
            type="file",
            multiple=True,
            accept=".csv,.tsv,.txt,.xlsx,.ods",
            data_files="files",
            data_largest=LARGEST_FILE,
        )
        buttons = [
            button("read", say("Read the table"), style="primary"),
            tag("label.button.upload", say("Open a CSV, xlsx or ods file"), chooser),
            button("simulate", say("Simulate a class")),
        ]
        face = self.face.value
        counts = self.counts
        seen = [tally[face - 1] for tally in self.tallies]
        rolls = [sum(tally) for tally in self.tallies]
        law = law_chart(D6, FACES, say("Face"), counts, face)
        whose = say("Face {face}, in the whole class:", face=face)
        if len(rolls) == 1:
            whose = say("Face {face}, in these rolls:", face=face)
        whole = tag("p", whose, chance(counts[face], counts.total()))
        fit = fairness([counts[each] for each in FACES], self.is_real)
        return join(
            tag("div.buttons", buttons),
            self.refusal_note(),
            self._report(),
            tag("div.split", tag("div", each_pupil(seen, rolls)), tag("div", settling(seen, rolls))),
            tag("div.split", tag("div", law), tag("div.pooled", whole, fit)),
        )

    def _report(self) -> Markup:
        if self._delivery.pieces:
            return note("info", say("Reading…"))
        size = say(
            "{pupils}, {rolls}.",
            pupils=say_count("{n} pupil", "{n} pupils", len(self.tallies)),
            rolls=say_count("{n} roll", "{n} rolls", self.counts.total()),
        )
        table = self.table
        if table and not table.survey.result:
            charted = say("This table is not counted yet. Below is a simulated class: {size}", size=size)
            if self.is_real:
                charted = say("This table is not counted yet. Below is the last reading: {size}", size=size)
            return join(questions(table), reading(table, self.view), note("info", charted))
        if self.is_real:
            grid = table and reading(table, self.view)
            return join(note("right", tag("b", size), " ", " ".join(self._remarks())), self._replaced(), grid)
        last: object = say("You can also drop a file here. Names are never stored.")
        if self.real:
            last = button("back", say("Back to your class’s rolls"), style="link")
        return note("info", tag("b", say("A simulated class:")), " ", size, " ", last)

    def _replaced(self) -> Markup | None:
        if not self._can_add or not self.earlier:
            return None
        told = say_count(
            "This replaces the {n} roll that was read before.",
            "This replaces the {n} rolls that were read before.",
            counts_of(self.earlier).total(),
        )
        return note("info", told, " ", button("add", say("Keep both"), style="link"))

    def _remarks(self) -> list[str]:
        if self.table is None:
            return []
        remarks = self.table.survey.remarks()
        if len(self.tallies) > _MOST_STORED:
            remarks.append(say("A table of more than {n} pupils is not stored.", n=number(_MOST_STORED)))
        elif self.table.without_names is None:
            remarks.append(say("The counts are stored, but not the table."))
        return remarks


def _sheets_of(file: Dropped, is_alone: bool) -> list[Sheet]:
    try:
        if file.data is None:
            raise LudomathError("The file could not be read. Open it again.")
        sheets = sheets_of_file(file.data)
        if not any(sheet.has_numbers for sheet in sheets):
            raise no_number()
    except LudomathError as why:
        if is_alone:
            raise
        raise LudomathError("{name}: {why}", name=excerpt(file.name), why=why) from None
    if is_alone:
        return sheets
    return [replace(sheet, name=f"{file.name} {sheet.name}".strip()) for sheet in sheets]


@lru_cache(maxsize=8)
def _simulated(pupils: int, rolls: int, seed: int) -> Tallies:
    samples = [D6.sample(rolls, below(2**32, seed, "pupil", pupil)) for pupil in range(pupils)]
    return tuple(tuple(map(sample.count, FACES)) for sample in samples)


def _write_tallies(tallies: Tallies) -> str:
    return " ".join(",".join(map(str, tally)) for tally in tallies)


def _read_tallies(text: str) -> Tallies:
    pupils = text.split()
    tallies = tuple(tuple(read_index(count, MOST_ROLLS + 1) for count in each.split(",")) for each in pupils)
    are_tallies = all(len(tally) == len(FACES) and 0 < sum(tally) <= MOST_ROLLS for tally in tallies)
    if not are_tallies or len(tallies) > _MOST_STORED:
        raise LudomathError("The stored rolls are damaged. Paste the table again.")
    return tallies
