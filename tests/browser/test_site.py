"""The whole course, opened from file:// on a narrow, dark touch screen."""

import shutil

import pytest
from playwright.sync_api import expect

from ludomath.cli import main
from ludomath.publish import course
from tests import driving
from tests.browser import checks

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "color_scheme": "dark",
    "has_touch": True,
    "offline": True,
}


@pytest.fixture(scope="module")
def site(browser, kit, tmp_path_factory):
    out = tmp_path_factory.mktemp("clé usb")
    (out / "assets").mkdir()
    for name in ("runtime-0123456789ab.js", "mine.js"):
        (out / "assets" / name).touch()
    assert main(["export", "--out", str(out), "--lang", "fr"]) == 0
    return out


@pytest.fixture
def page(browser):
    page, faults = driving.watched_page(browser, **PHONE)
    yield page
    page.context.close()
    assert faults == []


def visit(page, path):
    page.goto(path.as_uri())
    driving.wait_for_panels(page, page.locator(".ludomath-panel").count())


def test_one_runtime_is_shared_and_the_users_files_stay(site):
    assert sorted(path.name.partition("-")[0] for path in (site / "assets").iterdir()) == [
        "mine.js",
        "page",
        "page",
        "runtime",
    ]
    assert max(path.stat().st_size for path in site.rglob("*.html")) < 1_000_000


@pytest.mark.parametrize(
    "name", [f"{code}/{each.name}" for code in ("en", "fr") for each in course.chapters(code)]
)
def test_every_page_wakes_and_fits(page, site, name):
    visit(page, site / f"{name}.html")
    assert page.locator(".katex-error, .lu-refusal, .status:visible").count() == 0
    assert "$" not in page.locator("main").inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    overflowing = (
        "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.innerText)"
    )
    assert page.locator(".ludomath-panel, .ludomath-card").evaluate_all(overflowing) == []
    checks.every_control_has_a_name(page)
    for link in page.locator("a:not([href^='#'])").all():
        assert ((site / name).parent / link.get_attribute("href")).exists()


def test_index_next_previous_language_and_theme(page, site):
    page.goto((site / "index.html").as_uri())
    page.get_by_role("link", name="Pour commencer").tap()
    expect(page.locator('[data-action="step"]')).to_be_in_viewport()
    page.locator("[rel=next]").tap()
    expect(page.locator("h1")).to_have_text(course.chapters("fr")[1].title)
    page.get_by_role("link", name="English").tap()
    page.locator("[rel=prev]").tap()
    expect(page.locator("h1")).to_have_text("Start here")
    page.get_by_label("Light or dark theme").tap()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_a_turn_by_touch(page, site):
    visit(page, site / "en/play-yams.html")
    table = checks.panel(page, 0)
    for action in ("die:0", "roll", "play:score maxi"):
        checks.redrawn(table, table.locator(f'[data-action="{action}"]').tap)
    expect(table).to_contain_text("turn 2 of 13")


def test_a_page_without_its_runtime_says_so(page, site, tmp_path):
    shutil.copytree(site, tmp_path / "copy", ignore=shutil.ignore_patterns("runtime-*"))
    page.goto((tmp_path / "copy/en/00-start.html").as_uri())
    expect(page.locator(".status")).to_contain_text("Keep the “assets” folder")
