import json
import pickle
from base64 import b64encode

from scipy import stats

from ludomath import panels
from ludomath.panels.memory import Memory
from tests.classroom.tables import COUNTS, ROLLS, TABLES, named, ods, workbook, written
from tests.panels.playing import play, text

WITH_A_CLASS = "Name;Class;Roll 1;Roll 2;Roll 3\nSam;4;3;1;6\nO’Neil;4;5;4;4"
# What the record holds of that table. Later releases must open it: never change it.
STORED_TABLE = {
    "version": 1,
    "sheets": {
        "0": {
            "rows": [1, 2, 3],
            "columns": [1, 2, 3, 4, 5],
            "cells": "Name\tClass\tRoll 1\tRoll 2\tRoll 3\thiddena\t4\t3\t1\t6\thiddenb\t4\t5\t4\t4",
        }
    },
    "kind": None,
    "pupils": None,
    "roles": {"column 2": "skip"},
}


def dropping(*files):
    listed = [[f"file {n}", len(data), b64encode(data).decode()] for n, data in enumerate(files, 1)]
    return f"files:0:1:{json.dumps(listed)}"


def reopened(memory):
    pool = panels.PooledRolls()
    pool.recall(Memory(json.loads(json.dumps(memory))))
    return pool


def test_a_pasted_table_is_pooled_and_its_names_are_not_stored():
    pool = panels.PooledRolls(seed=1)
    assert "A simulated class: 30 pupils, 1800 rolls" in play(pool).text
    picture = play(pool, "read", pasted=written(TABLES["named rows"], "\t"))
    assert "5 pupils, 300 rolls. Read as one roll a cell: a row for each pupil" in picture.text
    assert (pool.counts, len(picture.select(".lu-outside"))) == (COUNTS, 1)
    assert "4 of 5 are within" in picture.text
    assert f"{stats.chisquare(list(COUNTS.values())).pvalue:.1%} of classes" in picture.text
    assert "Neil" in text(picture, ".lu-cells")
    for stored in (pickle.dumps(pool), json.dumps(pool.remember()).encode()):
        assert not any(name in stored.lower() for name in (b"sam", b"neil"))
    assert "60 pupils, 300 rolls" in play(pool, "as:columns").text
    assert "60 pupils, 300 rolls" in play(reopened(pool.remember())).text


def test_a_doubt_is_asked_and_its_answer_remembered():
    pool = panels.PooledRolls(seed=1)
    picture = play(pool, "read", pasted=WITH_A_CLASS)
    assert not picture.select(".lu-right")
    assert (text(picture, ".lu-in-doubt"), pool.counts.total()) == ("2 Left out?", 1800)
    assert text(play(reopened(pool.remember())), ".lu-in-doubt") == "2 Left out?"
    assert text(play(pool, "role:skip:column 2"), ".lu-is-counted") == "3 1 6 5 4 4"
    assert (pool.pasted.text, pool.remember()["table"]) == ("", STORED_TABLE)
    again = reopened(pool.remember() | {"table": STORED_TABLE})
    assert "•••" in text(play(again), ".lu-cells")
    assert "2 pupils, 8 rolls" in play(again, "switch:column 2").text
    assert play(again, "reset").select(".lu-in-doubt")
    assert "2 pupils, 6 rolls" in play(again, "agree").text


def test_a_second_click_gives_a_line_back_its_role():
    pool = panels.PooledRolls()
    before = text(play(pool, "read", pasted=written(TABLES["a tally with totals"], ";")), ".lu-cells")
    assert "6 pupils, 600 rolls" in text(play(pool, "switch:row 7"), ".lu-right")
    assert text(play(pool, "switch:row 7"), ".lu-cells") == before
    assert pool.counts == COUNTS


def test_a_file_is_opened_and_a_refusal_changes_no_count():
    pool = panels.PooledRolls()
    play(pool, dropping(workbook(TABLES["a tally"])))
    assert "20 MB" in text(play(pool, 'files:0:1:[["a", 20000001, null]]'), ".lu-refusal")
    picture = play(pool, "read", pasted="1 2 2\n3 4 7")
    assert "“7” at row 2, column 3" in text(picture, ".lu-refusal")
    assert (text(picture, ".lu-stray"), pool.counts, pool.pasted.text) == ("7", COUNTS, "1 2 2\n3 4 7")
    assert "1 pupil, 3 rolls" in play(pool, "switch:row 2").text


def test_several_files_are_sheets():
    pool = panels.PooledRolls()
    halves = ods(named(ROLLS)[:2]), written(named(ROLLS)[2:], ";").encode("cp1252")
    assert "2 sheets were added together" in play(pool, dropping(*halves)).text
    assert pool.counts == COUNTS
    assert "Zoé" in text(play(pool, "sheet:2"), ".lu-cells")
    assert "Not counted: Sheet 2: as you chose" in play(pool, "switch:sheet 2").text
    assert pool.counts.total() == 120
    assert "Every sheet is left out" in play(pool, "switch:sheet 1").text
    assert "file 2: This file is neither" in play(pool, dropping(halves[0], b"%PDF")).text


def test_a_wide_table_unfolds():
    pool = panels.PooledRolls()
    picture = play(pool, "read", pasted=written(ROLLS, ";"))
    assert len(picture.select(".lu-is-counted")) == 5 * 10
    gap = picture.select_one("[data-action^=unfold]")["data-action"]
    assert len(play(pool, gap).select(".lu-is-counted")) == 5 * 40


def test_it_asks_when_a_table_reads_both_ways():
    pool = panels.PooledRolls(seed=1)
    before = pool.counts
    assert "reads both ways" in play(pool, "read", pasted="3 5 1 6 2 2").text
    assert pool.counts == before
    assert "1 pupil, 19 rolls" in play(pool, "as:tally").text
    assert "1 pupil, 6 rolls" in play(pool, "as:rolls").text


def test_a_second_batch_of_rolls_says_what_it_replaces_and_can_be_added():
    pool = panels.PooledRolls()
    assert "replaces" not in pool.respond({"pasted": "3 1 6 6 2"}, "read")["picture"]
    assert "replaces the 5 rolls" in pool.respond({"pasted": "4 4 6 1"}, "read")["picture"]
    assert "replaces" not in pool.respond({}, "add")["picture"]
    assert pool.tallies == ((2, 1, 1, 2, 0, 3),)


def test_a_refused_table_is_not_shown_beside_the_questions_on_the_last_one():
    for settings, action in (({"pasted": "no rolls"}, "read"), ({}, dropping(b"no rolls"))):
        pool = panels.PooledRolls()
        pool.respond({"pasted": "3 1 6"}, "read")
        assert "to settle" in pool.respond({"pasted": WITH_A_CLASS}, "read")["picture"]
        picture = pool.respond(settings, action)["picture"]
        assert "no number" in picture
        assert "to settle" not in picture
        assert pool.counts.total() == 3
