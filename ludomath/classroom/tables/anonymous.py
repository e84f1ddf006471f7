"""A sheet without its names, fit to be stored: only its numbers and the usual words of headings stay."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np

from ludomath.classroom.tables.cells import MOST_ROLLS, Sheet
from ludomath.classroom.tables.headings import heading, is_usual

_STAND_IN = re.compile(r"\bhidden[a-j]+\b")


def anonymous(sheet: Sheet) -> Sheet:
    """Equal words get equal stand-ins, so that the sheet still reads the same way.

    >>> from ludomath.classroom.tables.cells import sheet_of_text
    >>> sheet = anonymous(sheet_of_text("Name;Roll 1\\nSam (table 2);6\\n12/03/2010;5"))
    >>> [shown(text) for text in sheet.texts.flat]
    ['Name', 'Roll 1', '••• (table 2)', '6', '•••', '5']
    """
    fresh = _stand_ins()
    given: dict[str, str] = {}

    def stand_in(text: str) -> str:
        if text not in given:
            given[text] = next(fresh)
        return given[text]

    def word_or_stand_in(word: re.Match[str]) -> str:
        if is_usual(word[0]):
            return word[0]
        return stand_in(word[0])

    def hidden(text: str) -> str:
        words = re.findall(r"\w+", text)
        if len(text) > 100 or (words and not any(is_usual(word) and not word.isdigit() for word in words)):
            return stand_in(heading(text) or text)
        return re.sub(r"\w+", word_or_stand_in, text)

    # A number that is too large to count anything may stand for a pupil.
    is_text = (np.isnan(sheet.numbers) & (sheet.texts != "")) | (sheet.numbers > MOST_ROLLS)
    texts = sheet.texts.copy()
    texts[is_text] = [hidden(text) for text in texts[is_text]]
    return replace(sheet, texts=texts, numbers=np.where(is_text, np.nan, sheet.numbers), name="")


def _stand_ins() -> Iterator[str]:
    """In letters, for labels that differ by a number alone would make a series."""
    letters = str.maketrans("0123456789", "abcdefghij")
    return ("hidden" + str(rank).translate(letters) for rank in count())


def shown(text: str) -> str:
    return _STAND_IN.sub("•••", text)
