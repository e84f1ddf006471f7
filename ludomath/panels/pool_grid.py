"""A class's table as it was read: its cells, each line's role, and what is still to be settled."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from markupsafe import Markup

from ludomath.classroom.tables.anonymous import shown
from ludomath.classroom.tables.cells import MOST_CELLS
from ludomath.classroom.tables.counting import MOST_QUOTED, strays
from ludomath.classroom.tables.layout import Layout
from ludomath.classroom.tables.roles import AXES, Axis, Place, Role, Side, Verdict, read_place
from ludomath.classroom.tables.runs import Run
from ludomath.draw.markup import button, join, note, tag
from ludomath.panels.memory import Memory
from ludomath.panels.pool_table import ClassTable
from ludomath.words import Phrase, say, say_count
from ludomath.words.reading import excerpt

_ROLE_NAMES: dict[Role, Phrase] = {
    "count": Phrase("Counted"),
    "skip": Phrase("Left out"),
    "names": Phrase("Labels"),
    "faces": Phrase("Faces"),
}
_AT_FIRST = {"rows": 6, "columns": 8}
_AT_THE_END = 2
_SHORTEST_GAP = 5
_MOST_NOTED = 20  # lines that show wherever they stand, as they are not simply counted
_UNFOLDED = 30  # lines, at each click
MOST_UNFOLDINGS = 3


@dataclass
class View:
    """What is on show. It changes no count."""

    sheet: int
    is_open: bool = True
    picked: Place | None = None
    unfolded: list[tuple[Axis, int]] = field(default_factory=list)
    """The first line of each gap that was opened."""

    def remember(self) -> dict[str, Any]:
        unfolded = {axis: [line for each, line in self.unfolded if each == axis] for axis in AXES}
        picked = self.picked and self.picked.key
        return {"sheet": self.sheet, "open": self.is_open, "picked": picked or "", **unfolded}


def recalled_view(memory: Memory, table: ClassTable) -> View:
    view = View(sheet=memory.one_of("sheet", table.survey.layouts), is_open=memory.flag("open"))
    if memory.text("picked"):
        view.picked = read_place(memory.text("picked"))
    for axis in AXES.values():
        view.unfolded += [(axis, line) for line in memory.wholes(axis, 0, MOST_CELLS, most=MOST_UNFOLDINGS)]
    return view


def questions(table: ClassTable) -> Markup:
    """What stands in the way of counting."""
    found = table.survey
    if found.reads_both_ways:
        question = say("This table reads both ways. Which did you mean?")
        return note("info", question, tag("div.buttons", _kinds(None)))
    runs = found.questions
    if not runs:
        return note("refusal", found.fault, " ", say("You can also change a role in the table below."))
    asked = [_question(run) for run in runs[:MOST_QUOTED]]
    if len(runs) > MOST_QUOTED:
        asked.append(tag("p", say("The table below shows the rest.")))
    if len(runs) > 1:
        agree = say("Take all {n} roles as shown below", n=len(runs))
        asked.append(tag("div.buttons", button("agree", agree)))
    title = say_count("{n} point to settle first", "{n} points to settle first", len(runs))
    return note("info", tag("b", title), asked)


def _question(run: Run) -> Markup:
    aside = say("Leave it out")
    count = say("Count it")
    if run.first != run.last:
        aside = say("Leave them out")
        count = say("Count them")
    if run.verdict.role == "faces":
        aside = say("These are the faces")
    answers = [
        button(f"role:{role}:{run.key}", words, aria_label=f"{words} – {run.where}")
        for role, words in ((run.verdict.aside, aside), ("count", count))
    ]
    return tag("div.to-settle", tag("span", str(run)), tag("div.buttons", answers))


def _kinds(kind: str | None) -> list[Markup]:
    kinds = {"rolls": say("Each number is a roll"), "tally": say("Each number counts a face")}
    return [button(f"as:{each}", words, pressed=each == kind) for each, words in kinds.items()]


def reading(table: ClassTable, view: View) -> Markup:
    if not view.is_open:
        return tag("p", button("fold", say("Show the table"), style="link", aria_expanded="false"))
    layout = table.survey.layouts[view.sheet]
    links = [button("fold", say("Hide the table"), style="link", aria_expanded="true")]
    if table.has_choices:
        links.append(button("reset", say("Undo my choices"), style="link"))
    parts = [_sheets(table, view)]
    if view.sheet in table.survey.counted:
        parts += [_grid(layout, view), _picked(table, view), _ways(layout)]
    else:
        parts.append(_grid(layout, view, is_counted=False))
    # Patched in place, the grid stays scrolled where it was.
    return tag("div.class-table", parts, tag("div.class-table-links", links), data_patched=True)


def _ways(layout: Layout) -> Markup:
    if layout.kind is None:
        return Markup()
    ways = [tag("div.picks", _kinds(layout.kind))]
    if layout.kind == "rolls":
        axes = {"rows": say("A row for each pupil"), "columns": say("A column for each pupil")}
        choices = [button(f"as:{axis}", words, pressed=axis == layout.pupils) for axis, words in axes.items()]
        ways.append(tag("div.picks", choices))
    return tag("div.ways", ways)


def _sheets(table: ClassTable, view: View) -> Markup:
    found = table.survey
    if len(found.layouts) == 1 and found.counted:
        return Markup()
    tabs = []
    for number in found.layouts:
        place = Place(number)
        name = excerpt(table.sheets[number - 1].name)
        tab = button(f"sheet:{number}", place, name and f" · {name}", pressed=number == view.sheet)
        tabs.append(tag("div.picks", tab, _switch(place, found.sheets.get(number, Verdict("count")))))
    return tag("div.ways", tabs)


def _switch(place: Place, verdict: Verdict, *label: object) -> Markup:
    """One click counts a line, or leaves it out."""
    role = str(_ROLE_NAMES[verdict.role])
    style = f"role.as-{verdict.role}"
    if not verdict.is_sure:
        role = say("{role}?", role=role)
        style += ".in-doubt"
    title = None
    if verdict.why:
        title = str(Run(place, place, verdict))
    said = f"{place} – {role}"
    return button(f"switch:{place.key}", *label, role, style=style, title=title, aria_label=said)


def _picked(table: ClassTable, view: View) -> Markup:
    place = view.picked
    if place is None or not place.line or place.sheet != view.sheet:
        return tag("p.aside", say("Click the head of a row or a column to count it, or to leave it out."))
    now = table.survey.role_of(place)
    roles = [
        button(f"role:{role}:{place.key}", name, pressed=role == now) for role, name in _ROLE_NAMES.items()
    ]
    return tag("div.ways", tag("div.picks", tag("b", place), roles, role="group", aria_label=place))


def _grid(layout: Layout, view: View, is_counted: bool = True) -> Markup:
    rows = layout.rows
    columns = layout.columns
    faulty = []
    if layout.kind and is_counted:
        faulty = strays(layout)
    down = _on_show(rows, view, [row for row, _ in faulty[:MOST_QUOTED]])
    across = _on_show(columns, view, [column for _, column in faulty[:MOST_QUOTED]])
    is_faulty = set(faulty)

    def head(side: Side, line: int | range) -> Markup:
        if isinstance(line, range):
            return _gap(side, line)
        number = tag("small", side.in_file[line])
        if not is_counted:
            return number
        return _switch(side.place(line), side.verdicts.get(line, Verdict("count")), number)

    def cell(row: int | range, column: int | range) -> Markup:
        if isinstance(row, range) or isinstance(column, range):
            return tag("td.folded")
        text = excerpt(shown(rows.texts[row, column]))
        if (row, column) in is_faulty:
            return tag("td.stray", tag("mark", text))
        if is_counted and rows.is_counted[row] and columns.is_counted[column]:
            return tag("td.is-counted", text)
        return tag("td", text)

    top = tag("tr", tag("td"), [tag("th", head(columns, column), scope="col") for column in across])
    lines = [
        tag("tr", tag("th", head(rows, row), scope="row"), [cell(row, column) for column in across])
        for row in down
    ]
    grid = tag("table.cells", tag("thead", top), tag("tbody", lines))
    return tag("div.cells-frame", grid, role="group", tabindex=0, aria_label=say("The table, as it was read"))


def _gap(side: Side, lines: range) -> Markup:
    more = say("{n} more", n=len(lines))
    label = f"{side.place(lines[0])} – {more}"
    return button(f"unfold:{side.axis}:{lines[0]}", join("… ", more), style="link", aria_label=label)


def _on_show(side: Side, view: View, faulty: list[int]) -> list[int | range]:
    """The first lines, the last and those of note, with a range for each gap between them."""
    size = len(side.in_file)
    noted = sorted(side.verdicts, key=lambda line: side.verdicts[line].is_sure)[:_MOST_NOTED]
    wanted = {*range(_AT_FIRST[side.axis]), *range(size - _AT_THE_END, size), *noted, *faulty}
    if view.picked and side.has(view.picked):
        wanted.add(int(np.searchsorted(side.in_file, view.picked.number)))
    for axis, first in view.unfolded:
        if axis == side.axis:
            wanted.update(range(first, first + _UNFOLDED))
    result: list[int | range] = []
    after = 0
    for line in sorted(line for line in wanted if 0 <= line < size):
        if line - after >= _SHORTEST_GAP:
            result.append(range(after, line))
        else:
            result += range(after, line)
        result.append(line)
        after = line + 1
    return result
