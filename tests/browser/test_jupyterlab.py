import pytest
from playwright.sync_api import expect

from tests import driving
from tests.browser import checks, classroom
from tests.notebook_files import write_notebook


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mes leçons")
    write_notebook(folder / "mine.ipynb", *checks.CELLS)
    write_notebook(folder / "pool.ipynb", checks.CELLS[1], "ludomath.show(PooledRolls())")
    write_notebook(folder / "slow.ipynb", checks.CELLS[1], "ludomath.show(TwoDice())")
    with driving.jupyterlab(folder, tmp_path_factory.mktemp("home"), "fr") as address:
        yield address


@pytest.fixture(scope="module")
def running(browser, address):
    page, faults = driving.watched_page(browser)
    driving.open_notebook(page, address, "mine.ipynb")
    for _ in range(2):  # a cell that has run twice shows one view
        driving.command(page, "notebook:run-all-cells")
        driving.wait_for_panels(page, checks.PANELS)
    yield page, faults
    page.context.close()


@pytest.fixture
def page(running):
    page, faults = running
    yield page
    assert faults == []


@pytest.mark.parametrize("check", checks.CHECKS, ids=lambda check: check.__name__)
def test_panels(page, check):
    check(page)
    expect(page.locator(".ludomath-panel")).to_have_count(checks.PANELS)
    expect(
        page.locator(".jp-RenderedText:not(:empty) pre:not(:empty), .ludomath-asleep:visible")
    ).to_have_count(0)
    assert page.locator(".jp-LogConsoleStatusItem:visible").count() == 0


def test_house_rules(page):
    checks.house_rules_are_solved_on_demand_with_progress(page, bonus=41)


def test_rolls_are_pooled(browser, address):
    page, faults = driving.watched_page(browser)
    driving.open_notebook(page, address, "pool.ipynb")
    driving.command(page, "notebook:run-all-cells")
    driving.wait_for_panels(page, 1)
    pool = checks.panel(page, 0)
    classroom.pools_rolls(pool)
    # Past the size of message that Jupyter takes by default.
    large = {"name": "dés.csv", "mimeType": "", "buffer": (b"3" + b" " * 10_000 + b"\n") * 1200}
    pool.locator("input[type=file]").set_input_files(large)
    expect(pool).to_contain_text("1200 lancers")
    # On a narrow screen, a long label wraps.
    page.set_viewport_size({"width": 600, "height": 900})
    page.wait_for_function("document.querySelector('.ludomath-panel').offsetWidth < 400")
    assert pool.get_by_text("Collez le tableau").bounding_box()["width"] <= pool.bounding_box()["width"]
    page.context.close()
    assert faults == []


def test_a_board_that_was_too_slow_to_load_is_drawn_all_the_same(browser, address):
    page, faults = driving.watched_page(browser)
    # anywidget's two seconds run out at once, for the first board alone.
    page.add_init_script("""
        const timeout = AbortSignal.timeout.bind(AbortSignal);
        AbortSignal.timeout = (wait) => {
            if (wait !== 2000 || self.wasHurried) return timeout(wait);
            self.wasHurried = true;
            const hurry = new AbortController();
            queueMicrotask(() => hurry.abort());
            return hurry.signal;
        };
    """)
    driving.open_notebook(page, address, "slow.ipynb")
    driving.command(page, "notebook:run-all-cells")
    driving.wait_for_panels(page, 1)
    checks.click(checks.panel(page, 0), "square:0")
    expect(page.locator("[aria-pressed=true][data-action]")).to_have_count(1)
    assert page.evaluate("self.wasHurried")
    assert faults == []
    page.context.close()
