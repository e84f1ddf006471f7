import numpy as np
import pytest

from ludomath import LudomathError
from ludomath.tabletop.dice import read_dice


@pytest.mark.parametrize(
    "typed",
    [
        "1 3 3 5 6",
        "13356",
        "1,3,3,5,6",
        " 1, 3; 3\t5\u00a06 ",
        "1-3-3-5-6",
        "1 - 3 - 3 - 5 - 6",
        "133 56",
        "⚀⚂⚂⚄⚅",
        "[1, 3, 3, 5, 6]",
        13356,
        np.array([1, 3, 3, 5, 6]),
    ],
)
def test_dice_as_people_type_them(typed):
    assert read_dice(typed) == (1, 3, 3, 5, 6)


@pytest.mark.parametrize(
    ("typed", "quoted"),
    [
        ("1 2 7", "7"),
        ("12370", "7"),
        ("1 10", "10"),
        ("-1 2", "-1"),
        ("1 -2", "-2"),
        ("six", "six"),
        ([1.5], "1.5"),
        ([True], "True"),
        (None, "None"),
    ],
)
def test_a_face_that_no_die_has_is_quoted(typed, quoted):
    with pytest.raises(LudomathError, match=f"1 to 6, not “{quoted}”"):
        read_dice(typed)
