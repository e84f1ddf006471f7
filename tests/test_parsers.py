"""Whatever is typed gives a result or a LudomathError, and nothing else. Texts are spliced from real ones."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ludomath
from ludomath import LudomathError, classroom, saving
from ludomath.classroom.tables.survey import survey
from ludomath.classroom.tables.workbooks import sheets_of_file
from ludomath.tabletop.cards import read_cards
from ludomath.tabletop.dice import read_dice
from tests.games import TABLES, random_game, some
from tests.refusals import unless_refused
from tests.saves import SAVES, signed

ODD = ["", " ", "-1", "0", "99", "9" * 5000, "²", "٣", "None", "True", "1e9", "%ff", ".", "=", "\0", "\ud800"]


def spliced(data, text, others):
    """With a few of its words replaced by odd ones, or by words of other texts."""
    words = re.findall(r"[A-Za-z_]+|\d+|.", text)
    pool = ODD + sorted({word for other in others for word in re.findall(r"[A-Za-z_]+|\d+|.", other)})
    for _ in range(data.draw(st.integers(1, 3))):
        words[data.draw(st.integers(0, len(words) - 1))] = data.draw(st.sampled_from(pool))
    return "".join(words)


def maybe_spliced(data, texts):
    """Few spliced texts are accepted, so some are left whole: the round trip is then surely tried."""
    text = data.draw(st.sampled_from(texts))
    if data.draw(st.integers(0, 4)) == 0:
        return text
    return spliced(data, text, texts)


@pytest.mark.parametrize(
    ("read", "texts"),
    [
        (read_dice, ["1 3 3 5 6", "1-2,⚂"]),
        (read_cards, ["AsKs 10h", "roi de cœur, V♠"]),
        (classroom.read_number, ["1-(5/6)^2", "16,7 % × 3! : 7.7e-4"]),
        (
            lambda text: survey(sheets_of_file(text.encode("utf-8", "replace"))).tallies(),
            ['Nom;1;2\t"Total",3,0'],
        ),
    ],
    ids=["dice", "cards", "numbers", "rolls"],
)
@given(data=st.data())
def test_what_is_typed(read, texts, data):
    with suppress(LudomathError):
        read(data.draw(st.text(max_size=12)) + spliced(data, data.draw(st.sampled_from(texts)), texts))


@pytest.mark.parametrize("table", TABLES)
@settings(max_examples=settings().max_examples // 3)
@given(data=st.data())
def test_moves(table, data):
    games = some(random_game(table, 0))
    texts = [str(move) for game in games for move in game.moves()[:9]]
    game = data.draw(st.sampled_from(range(len(games))).map(games.__getitem__))
    played = unless_refused(game.play, maybe_spliced(data, texts))
    if played is not None:
        assert played == game.play(str(played.history[-1]))


@pytest.mark.parametrize("name", saving.GAMES)
@given(data=st.data())
def test_well_signed_saves(name, data):
    fields = [stored["save"].split(":") for stored in SAVES if f":{name}:" in stored["save"]]
    texts = [":".join([*each[2:5], each[5][:12], ""]) for each in fields]
    game = unless_refused(ludomath.load, signed(f"LM1:{name}:{maybe_spliced(data, texts)}"))
    if game is not None:
        assert ludomath.load(game.save()) == game
