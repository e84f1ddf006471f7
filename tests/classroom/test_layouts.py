"""A table is read rightly, or refused with the place in doubt. It is never misread."""

import ast
import json
import re
from collections import Counter
from itertools import product, zip_longest
from pathlib import Path

import pytest

from ludomath import LudomathError
from ludomath.classroom import read_rolls
from ludomath.classroom.tables.cells import sheet_of_text
from ludomath.classroom.tables.check_rolls import chance_of_a_pattern
from ludomath.classroom.tables.counting import counts_of
from ludomath.classroom.tables.survey import survey
from ludomath.tabletop.dice import FACES
from tests.classroom.layouts import Case, random_case
from tests.classroom.tables import COUNTS, ROLLS, TABLES, named, ods, turned, workbook, written

HERE = Path(__file__).parent
SAMPLES = json.loads((HERE / "rolls/counts.json").read_text(encoding="utf-8"))
AWKWARD = json.loads((HERE / "awkward_tables.json").read_text(encoding="utf-8"))


def counter(counts):
    return +Counter(dict(zip(FACES, counts, strict=True)))


@pytest.fixture
def file(tmp_path):
    def holding(data):
        path = tmp_path / "class"
        path.write_bytes(data)
        return path

    return holding


def test_random_layouts_are_read_rightly_or_asked_about():
    outcomes = {seed: random_case(seed).outcome() for seed in range(400)}
    assert [seed for seed, outcome in outcomes.items() if outcome == "misread"] == []
    assert Counter(outcomes.values())["right"] > 270


@pytest.mark.parametrize(
    ("seed", "trap"),
    [
        (100329, "a rounded mean of few rolls, last"),
        (106745, "a rounded mean of few rolls, first"),
        (103195, "a mean under the frequencies"),
        (101207, "per cents, then a running total"),
        (104309, "the faces again, under a title"),
        (109753, "the faces again, with no label"),
        (107299, "a row that the numbering leaves out"),
        (108986, "a mean with no label"),
        (203587, "six pupils who are numbered"),
        (204657, "a row outside the series of rolls"),
        (403845, "numbered headings under a title"),
        (505065, "short rows between the same headings"),
        (525045, "six numbered pupils, across the six faces"),
    ],
)
def test_lines_that_look_like_a_pupils_are_not_counted(seed, trap):
    assert random_case(seed).outcome() != "misread", trap


def test_awkward_tables_are_read_rightly_or_asked_about():
    """One with no `counts` cannot be read without asking."""
    for table in AWKWARD:
        outcome = Case(table["text"], table["counts"] and counter(table["counts"])).outcome()
        assert outcome == "right" or (outcome == "asked" and not table["is_read"]), table["text"]


@pytest.mark.parametrize("name", sorted(SAMPLES.keys() - {"c4-class-column.csv"}))
def test_samples_are_read(name):
    assert read_rolls(HERE / "rolls" / name) == counter(SAMPLES[name])


def test_the_refusal_gives_the_argument_that_settles_it():
    path = HERE / "rolls/c4-class-column.csv"
    with pytest.raises(LudomathError, match=r"Column 2 \(“Classe”\): it is set apart") as refusal:
        read_rolls(path)
    roles = ast.literal_eval(re.search(r"roles=(\{.*?\})", str(refusal.value))[1])
    assert read_rolls(path, roles=roles) == counter(SAMPLES[path.name])
    assert read_rolls(path, roles={"Column 2": "count"}).total() == 8


def test_a_total_that_disagrees_is_quoted(file):
    text = "Nom;1;2;3;4;5;6;Total\nLéa;112;8;9;11;10;10;60\nHugo;7;13;10;9;12;9;60"
    with pytest.raises(LudomathError, match=r"Total”\): it has 60 where the others add up to 160 \(Row 2\)"):
        read_rolls(file(text.encode()))


@pytest.mark.parametrize(
    ("roles", "cause"),
    [
        (["row 1"], "dictionary"),
        ({"line 1": "skip"}, "not a place"),
        ({"row 1": "drop"}, "The role"),
        ({"row 9": "skip"}, "Row 9 is empty"),
        ({"sheet 2": "skip"}, "Sheet 2 is empty"),
    ],
)
def test_what_is_not_a_role(file, roles, cause):
    with pytest.raises(LudomathError, match=cause):
        read_rolls(file(b"3 1 6\n5 4 4"), roles=roles)


@pytest.mark.parametrize(
    "table", ["named rows", "a title, gaps and a note", "a tally with totals", "one roll a row"]
)
def test_ods(file, table):
    assert read_rolls(file(ods(TABLES[table]))) == COUNTS


@pytest.mark.parametrize("write", [workbook, ods])
def test_sheets_are_added_left_out_or_asked_about(file, write):
    halves = named(ROLLS)[:2], [], named(ROLLS)[2:]
    assert read_rolls(file(write(*halves))) == COUNTS
    with pytest.warns(UserWarning, match="Sheet 4: the same rolls"):
        assert read_rolls(file(write(*halves, TABLES["a tally"]))) == COUNTS
    with pytest.warns(UserWarning, match="Sheet 4: no number"):
        assert read_rolls(file(write(*halves, [["Notice"]]))) == COUNTS
    with pytest.warns(UserWarning, match="Sheet 4: its numbers are neither rolls nor a tally"):
        assert read_rolls(file(write(*halves, [["Léa", 14], ["Sam", 9]]))) == COUNTS
    with pytest.raises(LudomathError, match="Sheet 4, “44” at row 1"):
        read_rolls(file(write(*halves, [["Ali", 44, *ROLLS[0]]])))
    seats = file(write(*halves, [["Léa", 4], ["Sam", 1]]))
    with pytest.raises(LudomathError, match='"sheet 4": "skip"'):
        read_rolls(seats)
    assert read_rolls(seats, roles={"sheet 4": "skip"}) == COUNTS


def test_a_second_group_that_lists_the_faces_in_another_order_is_asked_about(file):
    text = "Nom;{}\nLéa;10;11;16;8;9;6\nNoé;11;10;14;7;6;12\nNom;{}\nZoé;7;9;14;9;9;12"
    faces = [f"Face {face}" for face in FACES]
    path = file(text.format(";".join(faces), ";".join(reversed(faces))).encode())
    with pytest.raises(LudomathError, match=r"Row 5.*: its headings list the faces in another order"):
        read_rolls(path, roles={"row 4": "skip"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Prénom;Nombre de 6\nLéa;2\nNoé;4\nInès;1", "all six are needed"),
        ("31662544132256133461", "put spaces between them"),
        ("Nom,Lancers\nLéa,13426451221321245655\nNoé,6 5 3 1 5\nZoé,2 6 2 6 4", "rolls inside its text"),
    ],
)
def test_what_cannot_be_counted_is_told_why(file, text, cause):
    with pytest.raises(LudomathError, match=cause):
        read_rolls(file(text.encode()))


ROLLS_TO_SUM_UP = [["Léa", 3, 1, 6, 2, 2], ["Zoé", 2, 2, 1, 5, 5], ["Tom", 6, 5, 4, 3, 1]]
THEIR_COUNTS = [3, 4, 2, 1, 3, 2]


def with_a_summary(place, counts):
    rolls = [["Nom", *(f"Lancer {n}" for n in range(1, 6))], *ROLLS_TO_SUM_UP]
    summary = [["Face", *FACES], ["Effectif", *counts]]
    if place == "beside":
        lines = zip_longest(rolls, turned(summary), fillvalue=[""] * 6)
        table = [[*left, "", *right] for left, right in lines]
    else:
        table = {"above": [*summary, [], *rolls], "below": [*rolls, [], *summary]}[place]
    return survey([sheet_of_text(written(table, ";"))])


@pytest.mark.parametrize("place", ["above", "beside", "below"])
def test_a_summary_is_checked_against_the_rolls(place):
    found = with_a_summary(place, THEIR_COUNTS)
    assert (len(found.tallies()), counts_of(found.tallies())) == (3, counter(THEIR_COUNTS))
    assert found.remarks()[-1].endswith(": the tally of the rolls.")


@pytest.mark.parametrize(
    ("place", "lines"), [("above", "rows 1 to 2"), ("beside", "columns 8 to 9"), ("below", "rows 6 to 7")]
)
def test_a_summary_that_is_out_of_date_is_one_question(place, lines):
    [question] = with_a_summary(place, [2, 4, 1, 0, 2, 1]).questions
    assert question.key == lines
    assert "a tally of 10 rolls, which does not agree with the 15" in str(question)


def test_the_lines_that_a_refusal_names_together_are_settled_together(file):
    table = [["Nom", "L1", "L2", "L3"], ["Léa", 3, 1, 6], ["Zoé", 2, 2, 1], [], ["Face", "Effectif"]]
    path = file(written([*table, *([face, face % 2] for face in FACES)], ";").encode())
    with pytest.raises(LudomathError, match='"rows 5 to 11": "skip"'):
        read_rolls(path)
    for rows in ("rows 5 to 11", "Rows 5-11"):
        assert read_rolls(path, roles={rows: "skip"}) == counter([2, 2, 1, 0, 0, 1])


def test_a_summary_may_touch_the_rolls(file):
    rolls = [3, 6, 2, 3, 5, 1, 6, 4]
    lines = zip_longest(range(1, 9), rolls, FACES, map(rolls.count, FACES), fillvalue="")
    table = [["Lancer", "Résultat", "Face", "Effectif"], *lines]
    assert read_rolls(file(written(table, ";").encode())) == Counter(rolls)


def test_headings_with_a_gap_are_not_taken_for_rolls_above_their_summary(file):
    text = "Nom,,2,3,4,5,6,Total\nLéa,12,8,9,11,10,10,60\nHugo,7,13,10,9,12,9,60\nZoé,10,10,14,6,9,11,60"
    with pytest.raises(LudomathError, match=r"^Column 2"):
        read_rolls(file(text.encode()))


def test_a_tally_in_words_or_strokes(file):
    counts = [3, 1, 5, 2, 6, 4]
    lines = [f"{face} : {count} fois" for face, count in zip(FACES, counts, strict=True)]
    assert read_rolls(file("\n".join(lines).encode())) == counter(counts)
    strokes = [[face, "I" * count] for face, count in zip(FACES, counts, strict=True)]
    with pytest.raises(LudomathError, match="their counts must be in digits"):
        read_rolls(file(written(strokes, ";").encode()), kind="tally")


def test_a_number_after_a_namesake_is_asked_about(file):
    with pytest.raises(LudomathError, match=r"Row 3.*: its first number may be part of the name"):
        read_rolls(file("Lucas 3 4 5\nLéa 3 1 2\nLucas 2 2 2 1\nZoé 3 4 5".encode()))
    assert read_rolls(file("Luc 3 4 5\nLéa 3 1 2\nLucas 2 2 2 1\nZoé 3 4 5".encode())).total() == 13


def test_a_short_numbering_is_told_of(file):
    rows = ["1 3 3 4 2", "2 4 3 4 4", "3 1 3 5 5", "4 6 1 5 1"]
    with pytest.warns(UserWarning, match="Column 1: 1, 2, 3, 4 is taken for a numbering"):
        assert read_rolls(file("\n".join(rows).encode())).total() == 16
    with pytest.raises(LudomathError, match="Column 1: 1, 2… may be a numbering"):  # ten rolls each, or nine
        read_rolls(file("\n".join(f"{row} {row[::-1]}" for row in rows).encode()))


@pytest.mark.parametrize(
    "rolls", [(2, 2, 2, 2, 2), (1, 1, 3, 4, 4), (1, 5, 5, 1, 1), (3, 6, 3, 6, 3), (2, 5, 1, 1, 6)]
)
def test_the_chance_of_a_pattern_is_not_understated(rolls):
    chances = [chance_of_a_pattern(list(each)) for each in product(FACES, repeat=5)]
    chance = chance_of_a_pattern(list(rolls))
    # Any of three patterns may give so small a chance.
    assert sum(each <= chance for each in chances) / len(chances) <= 3 * chance
    assert (chance < 0.1) == (rolls != (2, 5, 1, 1, 6))


@pytest.mark.parametrize("turn", [list, turned])
@pytest.mark.parametrize(
    "table",
    [
        [
            ["Nom", *FACES],
            ["Léa", 5, 3, 3, 7, 7, 5],
            ["Zoé", 3, 3, 4, 4, 9, 7],
            ["Tous", 8, 6, 7, 11, 16, 12],
        ],
        [["", *FACES, "Total"], ["Léa", 5, 3, 3, 7, 7, 5, 30], ["Zoé", 3, 3, 4, 4, 9, 7, 30]],
        [["Face", *FACES, "Total"], ["Effectif", 12, 11, 25, 13, 7, 22, 90]],
    ],
)
def test_no_slip_in_a_table_that_checks_itself_goes_unseen(table, turn):
    def reading(table):
        return survey([sheet_of_text(written(turn(table), ";"))]).result

    assert reading(table)
    for row, column, slip in product(range(len(table)), range(1, len(table[0])), (1, 6, 13, 100)):
        if table[row][column] not in (slip, "Total"):
            slipped = [list(line) for line in table]
            slipped[row][column] = slip
            assert not reading(slipped), slipped
