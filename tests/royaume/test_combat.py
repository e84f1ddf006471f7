"""Each rule of a combat, with loaded dice."""

import pytest

from ludomath.royaume import CHAMPION, LEVY, SOLDIER, WoundTable
from ludomath.royaume.combat import Combat, roll
from ludomath.royaume.wounds import worsen
from tests.royaume.positions import loaded


def combat(splits, faces, a=SOLDIER, b=SOLDIER):
    """`a` has the initiative. Every die must be used."""
    dice = loaded("51" + faces)
    ended = Combat.begin(a, b, WoundTable(), dice).split(splits[1], dice).split(splits[0], dice)
    assert list(dice) == []
    return ended


@pytest.mark.parametrize(("faces", "total"), [("2", 5), ("664", 19), ("1", None), ("661", None)])
def test_a_six_is_rolled_again_and_a_one_fails(faces, total):
    assert roll(3, loaded(faces)).total == total


def test_initiative_starts_again_after_a_tie_or_two_failures_and_its_loser_splits_first():
    begun = Combat.begin(SOLDIER, LEVY, WoundTable(), loaded("34 11 61 2"))
    assert (len(begun.initiative), begun.first, begun.to_split) == (3, 1, 0)
    assert begun.split(2, loaded("")).to_split == 1


def test_attacks_alternate_and_one_with_no_attack_die_is_skipped():
    assert [blow.striker for blow in combat((2, 2), "1111").blows] == [0, 1, 0, 1]
    assert [blow.striker for blow in combat((1, 2), "111").blows] == [0, 1, 1]
    assert combat((0, 0), "").blows == ()


def test_a_defence_die_is_spent_even_on_a_failed_attack():
    assert [blow.guarded for blow in combat((2, 1), "111").blows] == [True, False, False]


def test_a_parry_reaches_the_total_and_stops_there():
    assert combat((1, 0), "4 4").levels == combat((1, 0), "5 6").levels == (0, 0)
    assert combat((1, 0), "62 66").blows[0].parry.total == 15
    assert combat((1, 0), "4 3 33").levels == combat((1, 0), "62 61 33").levels == (0, 1)


def test_an_unopposed_six_hits_with_no_reroll():
    assert combat((1, 2), "6 33 1 1").levels == (0, 1)


def test_a_death_ends_the_combat():
    assert combat((2, 2), "2 66").levels == (0, 4)


def test_a_wound_weakens_at_once():
    first, answer = combat((1, 2), "2 44 3 1 33 1").blows[:2]
    assert (first.wound, answer.attack.characteristic) == (2, 1)
    assert answer.wound == WoundTable().wound((3, 3), -2) != WoundTable().wound((3, 3), 1)
    hurt = Combat.begin(CHAMPION.wounded(2), SOLDIER, WoundTable(), loaded("33"))
    assert hurt.first == 1


def test_the_default_table_is_the_formula():
    for margin in range(-33, 31):
        for low in range(1, 7):
            for high in range(low, 7):
                v = high + margin
                wound = 0 if v < 0 else min(4, (v // 2 + low - 1) // 2)
                assert WoundTable(double_six=False).wound((high, low), margin) == wound
                assert WoundTable().wound((low, high), margin) == (4 if low == 6 else wound)


def test_a_worse_wound_replaces_and_any_other_adds_one():
    assert [worsen(2, wound) for wound in range(5)] == [2, 3, 3, 3, 4]
    assert [worsen(0, wound) for wound in range(5)] == [0, 1, 2, 3, 4]
    assert worsen(3, 1) == worsen(4, 1) == 4
