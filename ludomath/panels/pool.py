"""A class's real rolls, pooled: their frequencies settle on the law, and each pupil has a band."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from ludomath.classroom.tables.cells import LARGEST_FILE, MOST_CELLS, Sheet, sheet_of_text
from ludomath.classroom.tables.counting import Tallies, counts_of
from ludomath.classroom.tables.roles import AXES, KINDS, read_place, read_roles
from ludomath.classroom.tables.workbooks import MOST_SHEETS
from ludomath.classroom.trials import Trials
from ludomath.draw.laws import chance, law_chart
from ludomath.draw.markup import button, join, note, tag
from ludomath.panels.controls import Choice, Text
from ludomath.panels.dropped import FILE_READERS, Delivery
from ludomath.panels.memory import Memory
from ludomath.panels.panel import Panel, read_index
from ludomath.panels.pool_charts import MOST_DRAWN, each_pupil, fairness, settling
from ludomath.panels.pool_grid import MOST_UNFOLDINGS, View, questions, reading, recalled_view
from ludomath.panels.pool_rolls import MOST_STORED_PUPILS, Readings, read_tallies, recalled_readings
from ludomath.panels.pool_table import ClassTable, recalled_table, sheets_of_files
from ludomath.panels.pooling import real_rolls
from ludomath.probability.chance import below
from ludomath.tabletop.dice import D6, FACES
from ludomath.words import LudomathError, Phrase, say, say_count
from ludomath.words.numbers import number
from ludomath.words.reading import named, whole_number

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
        self.readings = Readings()
        """They stay while a simulated class is on show, or a new table is in doubt."""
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
        if self.is_real:
            return self.readings.real
        return _simulated(self.pupils, self.rolls, self.seed)

    @property
    def counts(self) -> Counter[int]:
        """How many times each face came, in the whole class."""
        return counts_of(self.tallies)

    def on_simulate(self, _: str) -> None:
        self.seed = below(10**6, self.seed, "next class")
        self.is_real = False
        self._give_up_questions()

    def _give_up_questions(self) -> None:
        """Beside something else, they would seem to be about it."""
        if self.table and not self.table.survey.result:
            self.table = None

    def trials_made(self) -> list[Trials]:
        if not self.is_real:
            return []
        return real_rolls(self.tallies, learner=self.seed)

    def on_back(self, _: str) -> None:
        self.is_real = bool(self.readings.real)

    def on_add(self, _: str) -> None:
        if not self._can_add:
            raise LudomathError("Paste or open a table first.")
        self.readings = self.readings.together()
        self.table = None

    @property
    def _can_add(self) -> bool:
        is_read = self.is_real and self.table is not None and bool(self.table.survey.result)
        return is_read and self.readings.earlier not in ((), self.readings.real)

    def on_read(self, _: str) -> None:
        if not self.pasted.text.strip():
            raise LudomathError("Copy the cells in your spreadsheet, and paste them in the box first.")
        self._give_up_questions()
        self._last_read = self.pasted.text
        self._open([sheet_of_text(self.pasted.text)])

    def on_files(self, argument: str) -> None:
        files = self._delivery.receive(argument)
        if files is not None:
            self._give_up_questions()
            self._open(sheets_of_files(files))

    def _open(self, sheets: list[Sheet]) -> None:
        table = ClassTable(sheets)
        found = table.survey
        places = [place.sheet for place in found.doubts]
        self.view = View(sheet=[*places, *found.faults, *found.layouts][0])
        self.readings = replace(self.readings, earlier=self.readings.real)
        self._take(table)

    def _take(self, table: ClassTable) -> None:
        tallies = table.survey.result
        self.table = table
        if tallies:  # until then, the text stays in its box, to be mended
            self.readings = replace(self.readings, real=tallies)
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
        self._take(self._opened().with_roles(read_roles({place: role})))

    def on_switch(self, argument: str) -> None:
        place = read_place(argument)
        self._take(self._opened().switched(place))
        self.view.picked = place

    def on_agree(self, _: str) -> None:
        table = self._opened()
        self._take(table.with_roles({place: verdict.role for place, verdict in table.survey.doubts.items()}))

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
        memory["readings"] = self.readings.remember()
        if self.table and self.table.without_names:
            memory["table"] = self.table.without_names.remember()
            memory["view"] = self.view.remember()
        return memory | {"real": self.is_real}

    def recall(self, memory: Memory) -> None:
        super().recall(memory)
        self.readings = recalled_readings(memory.part("readings"))
        self.is_real = memory.flag("real") and bool(self.readings.real)
        self.table = None
        if "table" in memory:
            table = recalled_table(memory.part("table"))
            self.view = recalled_view(memory.part("view"), table)
            self.table = table

    def recall_format_1(self, text: str) -> None:
        self.readings = Readings(read_tallies(text))
        self.is_real = bool(self.readings.real)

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
        if self.readings.real:
            last = button("back", say("Back to your class’s rolls"), style="link")
        return note("info", tag("b", say("A simulated class:")), " ", size, " ", last)

    def _replaced(self) -> Markup | None:
        if not self._can_add:
            return None
        told = say_count(
            "This replaces the {n} roll that was read before.",
            "This replaces the {n} rolls that were read before.",
            counts_of(self.readings.earlier).total(),
        )
        return note("info", told, " ", button("add", say("Keep both"), style="link"))

    def _remarks(self) -> list[str]:
        if self.table is None:
            return []
        remarks = self.table.survey.remarks()
        if len(self.tallies) > MOST_STORED_PUPILS:
            remarks.append(
                say("A table of more than {n} pupils is not stored.", n=number(MOST_STORED_PUPILS))
            )
        elif self.table.without_names is None:
            remarks.append(say("The counts are stored, but not the table."))
        return remarks


@lru_cache(maxsize=8)
def _simulated(pupils: int, rolls: int, seed: int) -> Tallies:
    samples = [D6.sample(rolls, below(2**32, seed, "pupil", pupil)) for pupil in range(pupils)]
    return tuple(tuple(map(sample.count, FACES)) for sample in samples)
