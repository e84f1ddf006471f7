"""Every sheet of a file: text, xlsx or ods."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from xml.etree import ElementTree

from ludomath.classroom.tables.cells import (
    LARGEST_FILE,
    MOST_CELLS,
    MOST_ROLLS,
    Sheet,
    check_size,
    sheet_of_rows,
    sheet_of_text,
    too_many,
)
from ludomath.words import LudomathError
from ludomath.words.reading import decoded

MOST_SHEETS = 200
_LARGEST_WORKBOOK = 10 * LARGEST_FILE  # once unzipped
_FACE_IN_XML = re.compile(rb'[^s]"><v>[1-6]<|office:value="[1-6]"')
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
Named = tuple[str, Iterable[Sequence[str]]]
"""A sheet's name and its rows."""


def sheets_of_file(data: bytes) -> list[Sheet]:
    check_size(len(data))
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data)
    text = decoded(data)
    if "\0" in text or data.startswith((b"\xd0\xcf\x11\xe0", b"\x89PNG", b"%PDF")):
        raise _other_format()
    return [sheet_of_text(text)]


def check_sheets(sheets: Sequence[Sheet]) -> None:
    if len(sheets) > MOST_SHEETS:
        raise LudomathError("That is more than {n} sheets, which is the limit.", n=MOST_SHEETS)
    if sum(sheet.numbers.size for sheet in sheets) > MOST_CELLS:
        raise too_many()


def _other_format() -> LudomathError:
    return LudomathError(
        "This file is neither CSV nor xlsx nor ods. Save it as one of those, or paste its cells."
    )


def _workbook(data: bytes) -> list[Sheet]:
    sheets: list[Sheet] = []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _check_unzipped(archive)
            tables = _xlsx(data)
            if "content.xml" in archive.namelist():
                tables = _ods(archive.read("content.xml"))
            for name, rows in tables:
                sheets.append(sheet_of_rows(rows, name))
                check_sheets(sheets)
    except LudomathError:
        raise
    except Exception:  # the readers fail in many ways on what is not a workbook
        raise _other_format() from None
    return sheets


def _check_unzipped(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > _LARGEST_WORKBOOK:
        raise too_many()
    contents = (archive.read(part) for part in parts if re.search("worksheets/|^content", part.filename))
    if sum(len(_FACE_IN_XML.findall(content)) for content in contents) > MOST_ROLLS + 1000:
        raise too_many()


def _xlsx(data: bytes) -> Iterator[Named]:
    import openpyxl

    for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # some programs state a wrong size
        rows = sheet.iter_rows(values_only=True)
        yield sheet.title, (["" if cell is None else str(cell) for cell in row] for row in rows)


def _ods(content: bytes) -> Iterator[Named]:
    """Equal neighbours are written once, with their number, and a sheet may end on a million empty rows."""
    rows: list[list[str]] = []
    gap = 0
    for _, element in ElementTree.iterparse(io.BytesIO(content)):
        if element.tag == f"{_TABLE}table-row":
            row = _ods_row(element)
            repeats = _repeats(element, "rows")
            if row:
                rows += [[]] * gap + [row] * repeats
                gap = 0
            else:
                gap += repeats
            if max(len(rows) * len(row), gap) > MOST_CELLS:
                raise too_many()
            element.clear()
        elif element.tag == f"{_TABLE}table":
            yield element.get(f"{_TABLE}name", ""), rows
            rows = []
            gap = 0


def _ods_row(row: ElementTree.Element) -> list[str]:
    cells: list[str] = []
    width = 0
    for cell in row:
        for space in cell.iter(f"{_TEXT}s"):
            space.text = " "
        shown = " ".join("".join(line.itertext()) for line in cell.findall(f"{_TEXT}p"))
        text = cell.get(f"{_OFFICE}value", shown)
        repeats = _repeats(cell, "columns")
        if width + repeats > MOST_CELLS:
            raise too_many()
        if text:
            cells += [""] * (width - len(cells)) + [text] * repeats
        width += repeats
    return cells


def _repeats(element: ElementTree.Element, axis: str) -> int:
    return min(int(element.get(f"{_TABLE}number-{axis}-repeated", 1)), MOST_CELLS + 1)
