import pytest
from bs4 import BeautifulSoup

from ludomath.hosts.editor import run


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("", ""),
        ("print('<b>')\nFraction(2, 4)", "<b>Fraction(1, 2)"),
        ("def f():\n    return 1 / 0\nprint(1)\nf()", "1!Line 2: ZeroDivisionError: division by zero"),
        ("x = 1\nif x\n", "!Line 2: SyntaxError: expected ':'"),
        ("raise SystemExit", "!Line 1: SystemExit: "),
        (
            "from ludomath import yams\nyams.chance('yam', '123456')",
            "!Line 2: Yams is played with five dice, not 6.",
        ),
        ("while True:\n    print(1)", "1\n" * 9999 + "1!Line 2: Stopped, after printing 20,000 characters."),
    ],
    ids=lambda text: text[:20],
)
def test_what_shows(code, shown):
    html = run(code, ["import no_such_library", "from fractions import Fraction"])
    assert BeautifulSoup(html, "html.parser").text == shown
