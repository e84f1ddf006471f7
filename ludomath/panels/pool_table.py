"""The table that was pasted or opened, and what the teacher has settled about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ludomath.classroom.tables.anonymous import anonymous
from ludomath.classroom.tables.cells import MOST_CELLS, Sheet, sheet_of_grid
from ludomath.classroom.tables.roles import AXES, KINDS, ROLES, Axis, Kind, Place, Role, read_place
from ludomath.classroom.tables.survey import Survey, survey
from ludomath.panels.memory import Memory, damaged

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
