"""The table that was pasted or opened, and what the teacher has settled about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ludomath.classroom.tables.anonymous import anonymous
from ludomath.classroom.tables.cells import MOST_CELLS, Sheet, check_size, no_number, sheet_of_grid
from ludomath.classroom.tables.roles import AXES, KINDS, ROLES, Axis, Kind, Place, Role, read_place
from ludomath.classroom.tables.survey import Survey, survey
from ludomath.classroom.tables.workbooks import check_sheets, sheets_of_file
from ludomath.panels.dropped import Dropped
from ludomath.panels.memory import Memory, damaged
from ludomath.words import LudomathError
from ludomath.words.reading import excerpt

MOST_STORED_CELLS = 5000
_VERSION = 1


@dataclass(frozen=True)
class ClassTable:
    sheets: Sequence[Sheet]
    kind: Kind | None = None
    pupils: Axis | None = None
    roles: dict[Place, Role] = field(default_factory=dict)

    @cached_property
    def survey(self) -> Survey:
        return survey(self.sheets, self.kind, self.roles, self.pupils)

    @property
    def has_choices(self) -> bool:
        return bool(self.kind or self.pupils or self.roles)

    def with_roles(self, roles: dict[Place, Role]) -> "ClassTable":
        return replace(self, roles=self.roles | roles)

    def switched(self, place: Place) -> "ClassTable":
        """A line is left out or counted. A second click gives it back the role that it had."""
        is_counted = self.survey.role_of(place) == "count"
        as_it_was = replace(self, roles={each: role for each, role in self.roles.items() if each != place})
        if place in self.roles and (as_it_was.survey.role_of(place) == "count") != is_counted:
            return as_it_was
        if is_counted:
            return self.with_roles({place: "skip"})
        return self.with_roles({place: "count"})

    @cached_property
    def without_names(self) -> "ClassTable | None":
        """None if it is too large to store, or would then read another way."""
        if sum(sheet.texts.size for sheet in self.sheets) > MOST_STORED_CELLS:
            return None
        table = replace(self, sheets=[anonymous(sheet) for sheet in self.sheets])
        if not any(sheet.has_numbers for sheet in table.sheets):
            return None
        if table.survey.result != self.survey.result or list(table.survey.doubts) != list(self.survey.doubts):
            return None
        return table

    def remember(self) -> dict[str, Any]:
        sheets = {
            str(rank): {
                "rows": sheet.rows.tolist(),
                "columns": sheet.columns.tolist(),
                "cells": "\t".join(" ".join(text.split()) for text in sheet.texts.flat),
            }
            for rank, sheet in enumerate(self.sheets)
        }
        roles = {place.key: role for place, role in self.roles.items()}
        choices = {"kind": self.kind, "pupils": self.pupils, "roles": roles}
        return {"version": _VERSION, "sheets": sheets, **choices}


def sheets_of_files(files: Sequence[Dropped]) -> list[Sheet]:
    """Several files are read as the sheets of one."""
    check_size(sum(file.size for file in files))
    sheets: list[Sheet] = []
    for file in files:
        sheets += _sheets_of(file, is_alone=len(files) == 1)
        check_sheets(sheets)
    return sheets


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


def recalled_table(memory: Memory) -> ClassTable:
    memory.whole("version", _VERSION, _VERSION)
    sheets = memory.part("sheets")
    roles = memory.part("roles")
    return ClassTable(
        [_recalled_sheet(sheets.part(str(rank))) for rank in range(len(sheets.values))],
        kind=memory.one_of("kind", [None, *KINDS.values()]),
        pupils=memory.one_of("pupils", [None, *AXES.values()]),
        roles={read_place(key): roles.one_of(key, ROLES.values()) for key in roles.values},
    )


def _recalled_sheet(memory: Memory) -> Sheet:
    rows = memory.wholes("rows", 1, MOST_CELLS, most=MOST_STORED_CELLS)
    columns = memory.wholes("columns", 1, MOST_CELLS, most=MOST_STORED_CELLS)
    size = len(rows) * len(columns)
    cells = memory.text("cells").split("\t")[:size]
    if len(cells) != size or size > MOST_STORED_CELLS or rows != sorted(rows) or columns != sorted(columns):
        raise damaged("cells")
    return sheet_of_grid(rows, columns, cells)
