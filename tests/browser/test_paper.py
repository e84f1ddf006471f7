"""What is printed."""

import re

import pytest

from ludomath.cli import main
from tests import driving


@pytest.mark.parametrize(("language", "paper", "width"), [("fr", "letter", 612), ("en", "a4", 594)])
def test_each_sheet_is_one_page(browser, kit, tmp_path, language, paper, width):
    assert (
        main(["worksheets", "--seats", "2", "--paper", paper, "--lang", language, "--out", str(tmp_path)])
        == 0
    )
    page, faults = driving.watched_page(browser, offline=True)
    for path in set(tmp_path.glob("*.html")) - {tmp_path / "worksheets.html"}:
        page.goto(path.as_uri())
        pdf = page.pdf(prefer_css_page_size=True)
        widths = re.findall(rb"/MediaBox \[0 0 (\d+)", pdf)
        assert list(map(int, widths)) == [width] * page.locator(".page").count(), path.name
        assert page.locator(".katex-error").count() == 0
        assert "$" not in page.locator("main").inner_text()
    page.context.close()
    assert faults == []
