import io
import subprocess
import sys
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludomath import LudomathError
from ludomath.classroom import read_rolls
from ludomath.classroom.tables.cells import sheet_of_text
from ludomath.classroom.tables.survey import survey
from ludomath.classroom.tables.workbooks import sheets_of_file
from tests.classroom.tables import (
    COUNTS,
    ROLLS,
    TABLES,
    TALLIES,
    workbook,
    written,
)


def read(text, kind=None):
    return survey([sheet_of_text(text)], kind)


@pytest.fixture
def file(tmp_path):
    def holding(data):
        (path := tmp_path / "lancers de dés").write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return holding


@pytest.mark.parametrize("separator", "\t;,")
@pytest.mark.parametrize("decimals", ["", ",0", ".0"])
@pytest.mark.parametrize("table", TABLES)
def test_each_layout_gives_each_pupils_tally(table, separator, decimals):
    assert read(written(TABLES[table], separator, decimals)).tallies() == TALLIES


@pytest.mark.parametrize("table", TABLES)
def test_each_layout_in_a_workbook(table):
    assert survey(sheets_of_file(workbook(TABLES[table]))).tallies() == TALLIES


@pytest.mark.parametrize("table", ["rows", "named rows", "a title, gaps and a note", "a tally"])
def test_spaces_may_separate(table):
    assert read(written(TABLES[table], " ")).tallies() == TALLIES


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252", "mac_roman"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(file, encoding, ending):
    assert (
        read_rolls(file(written(TABLES["named columns"], ";").replace("\n", ending).encode(encoding)))
        == COUNTS
    )


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("3,0\n5,0\n3,0\n", {3: 2, 5: 1}),
        ("Dé, lundi\n3,0\n5,0\n3,0\n", {3: 2, 5: 1}),
        ("sep=;\n3;5;3\n", {3: 2, 5: 1}),
        ("1\n2\n3\n4\n5\n6\n6\n", {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 2}),
        ("1,3\n2,3\n3,5\n", {1: 1, 2: 1, 3: 3, 5: 1}),
        ("n°,dé\n1,3\n2,3\n3,5\n", {3: 2, 5: 1}),
        ("Lancer;Résultat\n1;3\n2;5\n3;2\n4;6\n5;1\n6;3\n", {1: 1, 2: 1, 3: 2, 5: 1, 6: 1}),
        ("Lancer;Face\n1;3\n2;5\n3;2\n4;6\n5;1\n6;3\n", {1: 1, 2: 1, 3: 2, 5: 1, 6: 1}),
        ("Face;Effectif\n1;3\n2;0\n3;2\n4;6\n5;1\n6;3\n", {1: 3, 3: 2, 4: 6, 5: 1, 6: 3}),
        ("Face;Total\n1;3\n2;0\n3;2\n4;6\n5;1\n6;3\nTotal;15\n", {1: 3, 3: 2, 4: 6, 5: 1, 6: 3}),
        ("face,count\n6,2\n1,12\n3,4\n", {1: 12, 3: 4, 6: 2}),
        ("1,12\n2,9\n3,0\n4,10\n5,8\n6,11\n", {1: 12, 2: 9, 4: 10, 5: 8, 6: 11}),
        ("Face;1;2;3;4;5;6\nEffectif;1;2;0;0;0;3\n", {1: 1, 2: 2, 6: 3}),
        ("count,face\n2,6\n12,1\n4,3\n", {1: 12, 3: 4, 6: 2}),
        ("Effectif;1;2;0;0;0;9\nFace;1;2;3;4;5;6\n", {1: 1, 2: 2, 6: 9}),
        ("dé,n°\n3,1\n3,2\n5,3\n", {3: 2, 5: 1}),
        ("3.000000000000000000e+00,5.0e0\n3.0E+00,3\n", {3: 3, 5: 1}),
        ("Face\n3\n5\n3\n", {3: 2, 5: 1}),
    ],
)
def test_small_tables(file, text, counts):
    assert read_rolls(file(text)) == counts


def test_a_pupil_who_counted_nothing_is_no_pupil():
    table = [["Nom", *(f"Face {face}" for face in range(1, 7))], ["Léa", *TALLIES[0]], ["Ali", *[0] * 6]]
    assert read(written(table, ";")).tallies() == TALLIES[:1]


def test_it_says_how_the_table_was_read():
    assert read(written(TABLES["a tally with totals"], ";")).remarks() == [
        "Read as a tally: a column for each face.",
        "Not counted:",
        "Row 7: the sum of the others.",
        "Column 8: the sum of the others.",
    ]


@pytest.mark.parametrize(
    ("text", "rolls", "tally"),
    [
        ("1;3\n2;5\n3;2\n4;6\n5;1\n6;4\n", 6, 21),
        ("1;2;3;4;5;6\n2;1;3;1;2;1\n4;1;1;1;1;2\n", 12, 20),
        ("3 5 1 6 2 2", 6, 19),
        ("Léa;2;1;3;1;2;1\nSam;4;1;1;1;1;2\n", 12, 20),
    ],
)
def test_rolls_or_a_tally_is_asked(file, text, rolls, tally):
    with pytest.raises(LudomathError, match="rolls, or a tally"):
        read_rolls(file(text))
    assert [read_rolls(file(text), kind).total() for kind in ("rolls", "tally")] == [rolls, tally]


@pytest.mark.parametrize("stray", ["7", "0", "-3", "3.5", "x", "33", "=1+1"])
@pytest.mark.parametrize("table", ["rows", "named rows under numbers", "named columns", "an empty corner"])
def test_a_stray_is_reported_by_row_and_column(table, stray):
    lines = [list(line) for line in TABLES[table]]
    lines[2][3] = stray
    with pytest.raises(LudomathError, match="at row 4, column 4") as refusal:
        read("\n" + written(lines, ";")).tallies()
    assert f"“{stray}”" in str(refusal.value)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "no number"),
        ("Name,Face 1,Face 2,Face 3,Face 4,Face 5,Face 6\n", "no number"),
        ("Les lancers de la seconde 4\n", "no number"),
        ("3\n5\nS\n2\n", "“S” at row 3, column 1"),
        ("7\n5\n2\n", "“7” at row 1, column 1"),
        ("Léa;7;5;2\nSam;1;1;4\n", "“7” at row 1, column 2"),
        ("Léa;1;5;2\nSam;1;1;4;x\nZoé;2;2;2\n", "“x” at row 2, column 5"),
        ("Face;Effectif\n1;3\n2;-1\n", "a count"),
        ("Face;Effectif\n1;3\n2;2,5\n", "“2,5” at row 3"),
        ("Face;Effectif\n1;0\n2;0\n", "no roll"),
        ("Face;Effectif\n1;999999\n2;2\n", "1,000,000 rolls"),
        ("3;4\n" * 600_000, "1,000,000 rolls"),
        ("3;4\n" * 500_000 + "1", "1,000,000 rolls"),
        (" " * 20_000_001, "20 MB"),
        ('1;"' + "3" * 200_000, "quotation mark"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "neither CSV nor xlsx"),
        (b"PK\x03\x04 cut short", "neither CSV nor xlsx"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "neither CSV nor xlsx"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_refusal_names_its_cause(file, data, cause):
    with pytest.raises(LudomathError, match=cause):
        read_rolls(file(data))


def test_a_workbook_that_swells_is_refused_unread(file):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b'<c r="A1"><v>3</v></c>' * 1_100_000)
    with pytest.raises(LudomathError, match="1,000,000 rolls"):
        read_rolls(file(data.getvalue()))


@pytest.mark.parametrize(
    "path",
    [
        "missing.csv",
        ".",
        None,
        "a\0b",
        "~no such user/a.csv",
        "",
        0,
        True,
        1.5,
        b"a",
        [10**5000],
        ROLLS,
        io.StringIO("1"),
    ],
    ids=lambda path: type(path).__name__,
)
def test_what_is_not_a_file(path):
    with pytest.raises(LudomathError, match="Cannot read"):
        read_rolls(path)


@pytest.mark.parametrize("kind", ["", "counts", 0, True, ("rolls",), {"tally"}], ids=repr)
def test_what_is_not_a_kind(file, kind):
    with pytest.raises(LudomathError, match=r"Text is needed|kind of table"):
        read_rolls(file("1 2 2"), kind)


def test_a_sheet_that_is_left_out_is_told_of(file):
    with pytest.warns(UserWarning, match="Not counted: Sheet 2: the same rolls"):
        assert read_rolls(file(workbook(ROLLS, ROLLS))) == COUNTS


def test_a_question_loads_no_numpy():
    code = "import sys, ludomath.classroom; ludomath.panels.Question('?', '1/6').draw(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.split()
    assert b"numpy" not in loaded


cell = st.sampled_from(
    [*"1234567", "0", "", "3,0", "12", "Total", "Face", "Nom", "Lancer", "n°", "x", '"', "Face 2"]
)


@given(
    st.lists(st.lists(cell, max_size=8), max_size=8),
    st.sampled_from("\t;, "),
    st.sampled_from([None, "rolls", "tally"]),
)
def test_any_table_gives_tallies_or_a_refusal(table, separator, kind):
    with suppress(LudomathError):
        assert all(
            len(tally) == 6 and sum(tally)
            for tally in read("\n".join(map(separator.join, table)), kind).tallies()
        )
