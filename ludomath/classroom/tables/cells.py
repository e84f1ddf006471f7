"""A table's cells, from pasted or typed text, or from the rows of a workbook."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ludomath.classroom.tables.headings import PUPIL, ROLL, TIMES, heading, says_only, stem
from ludomath.words import LudomathError
from ludomath.words.numbers import number
from ludomath.words.reading import plain

MOST_ROLLS = 1_000_000
LARGEST_FILE = 20_000_000
MOST_CELLS = 5 * MOST_ROLLS  # room for names, row numbers and gaps
_NUMBER = re.compile(
    r"[-+−]?(?:\d{1,15}|\d{1,3}(?:\s\d{3})+)(?:[.,]\d{1,20})?(?:[eE][-+]?\d{1,2})?(?:\s?%| ?fois| ?times?)?"
)
_LIST = re.compile(r"\d{1,3}(?:[\s,;]+\d{1,3})+[,;.]?|\d(?:\s?[-/|]\s?\d){2,}")
_BEFORE_A_COLON = re.compile(
    r"(?:[-*•–] *)?"  # a bullet
    r"([^\W\d][^:;=]{0,80}?|\d+(?= ?: ))"  # a name, or a face
    r"\s*(?:[:;=→](?<!\d:(?=\d\d))|[-=]>|(?<= )[-–—](?= ))\s*"  # a colon (not in 10:05), an arrow, a dash
    r"(\d.*)"
)
_HEADINGS = re.compile(r"(\S+ |)(([^\W\d]+) 1(?: \3 \d+)+)")  # Name Roll 1 Roll 2
_BLANK = {"", "–", "—", "abs", "absent", "absente", "na", "n/a"}


@dataclass(frozen=True)
class Sheet:
    """A rectangle of cells, less its empty rows and columns."""

    rows: NDArray[np.intp]
    """The number of each row in the file, from 1."""
    columns: NDArray[np.intp]
    """Likewise. Where a cell holds a list, its column's number comes once for each item."""
    numbers: NDArray[np.float64]
    """NaN for a text or a blank."""
    texts: NDArray[Any]
    name: str = ""

    @property
    def has_numbers(self) -> bool:
        return not np.isnan(self.numbers).all()


def too_many() -> LudomathError:
    return LudomathError("That is more than {limit} rolls, which is the limit.", limit=number(MOST_ROLLS))


def no_number() -> LudomathError:
    return LudomathError(
        "There is no number in this table that could be a roll or a count. "
        "Give each a cell of its own, or put spaces between them: 3 1 6."
    )


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise LudomathError("That is more than {limit} MB, which is the limit.", limit=LARGEST_FILE // 10**6)


def sheet_of_text(text: str) -> Sheet:
    check_size(len(text))
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if _lone_faces(text) > MOST_ROLLS + 1000 or sum(map(text.count, "\n\t;,")) > MOST_CELLS:
        raise too_many()
    if "[" in text:
        text = re.sub(r"(?m)^ *\[\d+\] +(?=\d)", "", text)  # R numbers its lines so
    if re.search(r"\[\s*\d[\d\s,;]*\]", text[:20_000]) or re.match(r"\s*\[+\s*\d", text):
        text = re.sub(r"\],? *(?=\[)", "\n", text)  # lists, as Python prints them: one a row
        text = text.replace("[", "").replace("]", "")
    lines = [line for line in text[:20_000].split("\n") if line.strip()]
    separator = _separator(lines)
    if separator:
        return _with_its_corner(sheet_of_rows(_separated(text, separator)))
    # In "Léa 3" the number is a roll if most lines are like it. Alone, as "Die 1" above a column, it is not.
    are_named = 2 * sum(line.lstrip()[0].isalpha() for line in lines) > max(2, len(lines))
    return _with_its_corner(sheet_of_rows([_opened(line, fewest=2 - are_named) for line in text.split("\n")]))


def _with_its_corner(sheet: Sheet) -> Sheet:
    """R and pandas leave out the cell above the names. The headings then move one to the right."""
    if sheet.texts.shape[1] < 3 or not sheet.texts.size or sheet.texts[0, -1]:
        return sheet
    headings = sheet.texts[0, :-1].tolist()
    rows = sheet.numbers[1:][~np.isnan(sheet.numbers[1:, 1:]).all(axis=1)]
    if not len(rows) or np.isnan(rows[:, -1]).any():
        return sheet
    below = rows[:, 0]
    has_labels = np.isnan(below).all() or np.array_equal(below, np.arange(len(below)))  # names, or 0, 1, 2…
    numbers = [re.sub(r"\D", "", text) for text in headings]
    ranks = [str(rank) for rank in range(len(headings) + 1)]
    is_a_series = numbers in (ranks[1:], ranks[:-1]) and len({stem(heading(text)) for text in headings}) == 1
    if has_labels and is_a_series:
        sheet.texts[0] = np.roll(sheet.texts[0], 1)
        sheet.numbers[0] = np.roll(sheet.numbers[0], 1)
    return sheet


def _separator(lines: list[str]) -> str:
    """The first of a tab, a semicolon, a bar and a comma that sets a number apart, or parts most lines."""
    sample = "\n".join(lines)
    separators = ["\t", ";", "|", ","]
    # In "3,0" the comma is a decimal one, if no other comma parts two cells.
    if re.search(r"\d,0", sample) and not re.search(r",(?! |0*(\s|$))", sample):
        separators.remove(",")
    for separator in separators:
        parts_most = 2 * sum(separator in line for line in lines) > len(lines)
        sign = re.escape(separator)
        if parts_most or re.search(rf'{sign} *"?\d+"? *({sign}|$)', sample, re.MULTILINE):
            return separator
    return ""


def _lone_faces(text: str) -> int:
    """How many digits from 1 to 6 stand alone: a quick count, before any parsing."""
    signs = np.frombuffer(f" {text} ".encode("ascii", "replace"), np.uint8)
    is_face = (signs >= ord("1")) & (signs <= ord("6"))
    is_digit = (signs >= ord("0")) & (signs <= ord("9"))
    is_letter = (signs >= ord("A")) & (signs <= ord("z"))
    is_gap = ~(is_digit | is_letter)
    return int(np.count_nonzero(is_gap[:-2] & is_face[1:-1] & is_gap[2:]))


def _separated(text: str, separator: str) -> Iterator[Sequence[str]]:
    try:
        yield from csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    except csv.Error:
        raise LudomathError("A cell is far too long: a quotation mark may be left open.") from None


def _opened(cell: str, fewest: int = 2) -> list[str]:
    """The name and the numbers that were typed at the start of a line.

    >>> _opened("Élève 2 : 3, 1"), _opened("Jean Noël 3 1 6"), _opened("Élève 2")
    (['Élève 2', '3', '1'], ['Jean Noël', '3', '1', '6'], ['Élève 2'])
    """
    cell = cell.strip()
    if len(cell) < 3 or _NUMBER.fullmatch(cell):
        return [cell]
    if found := _BEFORE_A_COLON.fullmatch(cell):
        return [found[1], *_items(found[2])]
    if _LIST.fullmatch(cell):
        return _items(cell)
    if found := _HEADINGS.fullmatch(cell):
        return [*found[1].split(), *re.findall(r"\S+ \d+", found[2])]
    words = cell.split()
    start = next((place for place, word in enumerate(words) if _NUMBER.fullmatch(word)), len(words))
    numbers = sum(bool(_NUMBER.fullmatch(word)) for word in words[start:])
    if numbers < fewest or 2 * numbers <= len(words) - start:  # as many words as numbers make a title
        return [cell]
    if start == 0:
        return words
    is_a_header = words[start : start + 3] == ["1", "2", "3"]
    name = heading(" ".join(words[:start]))
    is_one_roll = numbers == 2 and says_only(name, ROLL) and not name.endswith("s")
    if is_one_roll or (numbers > 1 and not is_a_header and says_only(name, PUPIL)):
        start += 1  # the name has a number, as in "Table 4 3 1 6" and "Roll 2 5"
    return [" ".join(words[:start]), *words[start:]]


def _items(cell: str) -> list[str]:
    if len(cell) > 2 and _LIST.fullmatch(cell) and not _NUMBER.fullmatch(cell):
        return re.findall(r"\d+", cell)
    return [cell]


def sheet_of_rows(table: Iterable[Sequence[str]], name: str = "") -> Sheet:
    cells: list[str] = []
    lengths = []
    for row in islice(table, MOST_CELLS + 1):
        if row and len(row[0]) > 2:
            row = [*_opened(row[0]), *row[1:]]
        cells += row
        lengths.append(len(row))
        if max(len(cells), len(lengths)) > MOST_CELLS:
            raise too_many()
    # A million cells hold few different texts: each is read once, and known by its place in this list.
    different = list(dict.fromkeys(["", *cells]))
    places = {text: place for place, text in enumerate(different)}
    items = [_items(_cleaned(text)) for text in different]
    codes = np.fromiter(map(places.__getitem__, cells), np.intp, len(cells))
    row_of = np.repeat(np.arange(len(lengths), dtype=np.intp), lengths)
    column_of = np.arange(len(cells), dtype=np.intp) - (np.cumsum(lengths, dtype=np.intp) - lengths)[row_of]
    is_filled = np.array([bool(each[0]) for each in items])[codes]
    rows, down = np.unique(row_of[is_filled], return_inverse=True)
    columns, across = np.unique(column_of[is_filled], return_inverse=True)
    codes = codes[is_filled]

    # A column is as wide as the longest list in its cells.
    sizes = np.array([len(each) for each in items], dtype=np.intp)[codes]
    widths = np.ones(len(columns), dtype=np.intp)
    np.maximum.at(widths, across[sizes > 1], sizes[sizes > 1])
    if len(rows) * int(widths.sum()) > MOST_CELLS:
        raise too_many()
    across = (np.cumsum(widths) - widths)[across]
    texts = np.full((len(rows), widths.sum()), "", dtype=object)
    numbers = np.full(texts.shape, np.nan)
    texts[down, across] = np.array([each[0] for each in items], dtype=object)[codes]
    numbers[down, across] = np.array([_value(each[0]) for each in items])[codes]
    for cell in np.flatnonzero(sizes > 1):
        listed = items[codes[cell]]
        span = down[cell], slice(across[cell], across[cell] + len(listed))
        texts[span] = listed
        numbers[span] = list(map(float, listed))
    return Sheet(rows + 1, np.repeat(columns + 1, widths), numbers, texts, name)


def sheet_of_grid(rows: Sequence[int], columns: Sequence[int], cells: Sequence[str]) -> Sheet:
    """From cells that were parted already, in reading order."""
    shape = len(rows), len(columns)
    numbers = np.array([_value(text) for text in cells], dtype=np.float64).reshape(shape)
    texts = np.array(cells, dtype=object).reshape(shape)
    return Sheet(np.array(rows, dtype=np.intp), np.array(columns, dtype=np.intp), numbers, texts)


def _cleaned(text: str) -> str:
    text = text.strip(" \t\n\u00a0\u202f\u200b\ufeff'")
    if len(text) < 10 and plain(text) in _BLANK:
        return ""
    return text


def _value(text: str) -> float:
    if not _NUMBER.fullmatch(text):
        return np.nan
    value = float(re.sub(r"[\s%]", "", TIMES.sub("", text)).replace(",", ".").replace("−", "-"))
    if text.endswith("%"):
        return value / 100
    return value
