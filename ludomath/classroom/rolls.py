"""A class's rolls, from a file."""

import os
import warnings
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, cast

from ludomath.words import LudomathError, Phrase, say
from ludomath.words.reading import excerpt, named


def read_rolls(
    path: str | os.PathLike[str],
    kind: Literal["rolls", "tally"] | None = None,
    *,
    roles: Mapping[str, str] | None = None,
) -> Counter[int]:
    """How many times each face came, in a CSV, xlsx or ods file.

    What is in doubt is refused, with the `kind` or the `roles` that would settle it.

    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = Path(folder, "class.csv")
    ...     _ = path.write_text("Name;Class;Roll 1;Roll 2;Roll 3\\nAli;4;6;2;6\\nSam;4;2;6;5")
    ...     read_rolls(path, roles={"column 2": "skip"})
    Counter({6: 3, 2: 2, 5: 1})
    """
    # These load NumPy, which a question, also of this package, has no use for.
    from ludomath.classroom.tables.cells import LARGEST_FILE
    from ludomath.classroom.tables.counting import Strays, counts_of
    from ludomath.classroom.tables.roles import KINDS, Place, read_roles
    from ludomath.classroom.tables.runs import Run
    from ludomath.classroom.tables.survey import survey
    from ludomath.classroom.tables.workbooks import sheets_of_file

    if kind is not None:
        kind = named(kind, KINDS, Phrase("The kind of table"))
    chosen = read_roles({} if roles is None else roles)
    data = _first_bytes(path, LARGEST_FILE + 1)  # enough to tell that it is too large
    found = survey(sheets_of_file(data), kind, chosen)
    try:
        tallies = found.tallies()
    except Strays as strays:
        place = cast(Place, strays.values["place"])
        choice = f'roles={{"{place.key}": "skip"}}'
        raise LudomathError("{why} Or leave a line out, with {choice}.", why=strays, choice=choice) from None
    for place, verdict in found.verdicts.items():
        is_a_sheet = not place.line
        if verdict.why and (is_a_sheet or verdict.needs_a_warning):
            warnings.warn(f"{say('Not counted:')} {Run(place, place, verdict)}", stacklevel=2)
    return counts_of(tallies)


def _first_bytes(path: str | os.PathLike[str], size: int) -> bytes:
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(size)
    except OSError as error:
        why = error.strerror
    except (TypeError, ValueError, RuntimeError):  # the last is for a "~name" that is nobody's home
        why = say("that is not the name of a file")
    raise LudomathError("Cannot read {path}: {why}.", path=excerpt(path), why=why)
