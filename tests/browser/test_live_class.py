"""A teacher and three pupils: two in a page, one of whom loses the network, and one in Jupyter."""

import csv
import io
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

import ludomath
from ludomath.panels.report.panel import ClassReport
from tests import driving
from tests.browser.checks import click
from tests.live.commanding import Command
from tests.live.kernels import Kernel, without_threads

LESSON = "01-yams-outcomes"
POLL = "predict-two-dice"
# Under a name, the pupils' pages are not in a secure context, as on a school's network.
HOST = "classroom.test"


@pytest.fixture
def server(tmp_path, kit):
    with closing(Command("1", tmp_path / "class.sqlite")) as server:
        yield server


@pytest.fixture
def open_page(browser):
    """Each page is on a machine of its own. None may fail, or call anything but the class."""
    arguments = [*driving.QUIET, f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
    own = browser.browser_type.launch(executable_path=driving.find_chromium(), args=arguments)
    faults = []

    def note(request):
        if not re.match(rf"http://({HOST}|127\.0\.0\.1):|data:|blob:", request.url):
            faults.append(request.url)

    def open_page(address):
        context = own.new_context(viewport={"width": 1280, "height": 1000}, reduced_motion="reduce")
        context.set_default_timeout(180_000)
        context.on("request", note)
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        context.on("dialog", lambda dialog: dialog.accept())
        page = context.new_page()
        page.goto(address)
        return page

    yield open_page
    own.close()
    assert faults == []


def join(page, name):
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    click(page, "enter")
    expect(page.locator(".class-bar .name")).to_have_text(name)


def awake(root):
    root.scroll_into_view_if_needed()
    expect(root).to_have_attribute("data-ready", "")
    return root


def question(page, name):
    return awake(page.locator(f"#panel-{name} > .ludomath-panel"))


def experiment(page):
    return awake(page.locator("[id^=panel-Experiment] > .ludomath-panel").first)


def answer(page, name, *answers):
    root = question(page, name)
    for each in answers:
        root.get_by_role("textbox").fill(each)
        click(root, "check")
    expect(page.locator("[data-unstored]")).to_have_count(0)


def predict(page, option):
    root = question(page, POLL)
    click(root, f"choose:{option}")
    click(root, "lock")


def saved(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_bytes()


def handed_in(page, name):
    page.locator(".hand-in summary").click()
    page.locator(".hand-in input").fill(name)
    return saved(page, page.locator(".hand-in [name=file]"))


def marks_in(sheet):
    """Each pupil's marks, less those of what they did not do."""
    headings, *rows = csv.reader(io.StringIO(sheet.decode("utf-8-sig")))
    first = next(place for place, heading in enumerate(headings) if "·" in heading)
    return {row[0]: [mark for mark in row[first:] if mark != "not done"] for row in rows}


def test_a_lesson_live_gives_the_report_that_the_handed_in_files_give(server, open_page, tmp_path):
    teacher = open_page(server.teachers_address)
    expect(teacher.locator(".class-code")).to_have_text(server.code)
    assert server.key not in teacher.url
    assert teacher.locator(".invitation img").evaluate("async (qr) => (await qr.decode(), qr.width)") > 100
    expect(teacher.locator(".steps:visible")).to_have_count(1)
    teacher.get_by_label("Seed").fill("2027")
    teacher.keyboard.press("Enter")
    expect(teacher.locator(".seed-in-use")).to_contain_text("2027")

    address = f"http://{HOST}:{server.port}"
    zoe = open_page(f"{address}/?code={server.code}")
    join(zoe, "Zoé <i>")
    ali = open_page(f"{address}/en/{LESSON}.html")  # a bookmark leads to the form
    ali.get_by_label("The class’s code").fill(server.code.lower())
    join(ali, "Ali")
    assert ali.evaluate("[isSecureContext, classSeed]") == [False, 2027]
    assert ali.evaluate(f"async () => (await fetch('/teacher/en/{LESSON}.html')).status") == 403
    assert ali.locator("details.answers").count() == 0
    kernel = Kernel(tmp_path, LESSON)
    with without_threads():
        kernel.join(server, "Léa")
    expect(teacher.locator(".presence")).to_contain_text("Pupils: 3.")

    # A poll, which Ali is too late for.
    predict(zoe, 0)
    prediction = kernel.run(lambda: ludomath.ask(LESSON, POLL))
    prediction.respond({}, "choose:2")
    prediction.respond({}, "lock")
    kernel.exchange()
    report = awake(teacher.locator(".live-report .ludomath-panel"))
    click(report, "view:predictions")
    poll = report.locator(".lu-class-poll").first
    expect(poll).to_contain_text("Locked: 2 of 3")
    expect(poll.locator("table")).to_have_count(0)
    poll.get_by_text("Close the poll").click()
    expect(question(ali, POLL).locator(".lu-class")).to_contain_text("The poll is closed.")
    predict(ali, 1)
    expect(question(ali, POLL)).to_contain_text("no answer can be given")
    poll.get_by_text("Reveal the bars").click()
    for bars in (poll, question(ali, POLL).locator(".lu-class")):
        expect(bars.locator("table .lu-count")).to_have_text(["1/2", "0/2", "1/2"])

    # Everyone goes to the Pool step. Ali then drops off the network, and plays on.
    teacher.get_by_role("button", name="3. Pool").click()
    for page in (zoe, ali):
        expect(page.get_by_role("heading", name="3. Pool")).to_be_in_viewport()
    ali.context.set_offline(True)
    click(experiment(zoe), "add:10")
    click(experiment(ali), "add:100")
    answer(zoe, "five-dice", "7776")
    answer(ali, "five-dice", "30", "6^5")
    asked = kernel.run(lambda: ludomath.ask(LESSON, "five-dice"))
    asked.respond({"answer": "30"}, "check")
    kernel.exchange()
    expect(ali.locator(".class-bar .state")).to_have_text("Offline")
    expect(ali.locator(".class-bar").get_by_role("status")).to_contain_text("Play on")
    expect(ali.locator(".class-bar").get_by_role("link")).to_contain_text("3. Pool")
    expect(zoe.locator(".class-bar .state")).to_have_text("Your work is sent")
    click(question(zoe, "five-dice"), "afresh")
    click(question(zoe, "five-dice"), "afresh:panel")
    expect(zoe.locator(".class-bar .why")).to_contain_text("cannot be started afresh")
    expect(question(zoe, "five-dice").locator(".lu-right")).to_be_visible()
    asked.respond({}, "afresh:panel")
    kernel.exchange()
    assert "cannot be started afresh" in asked.board.picture
    assert asked.inputs["answer"].value == "30"
    click(report, "view:trials")
    expect(report.locator(".lu-big")).to_have_text(["10 trials"])

    # Meanwhile the server is killed. It comes back, and so does Ali.
    server.kill_and_start_again()
    ali.context.set_offline(False)
    expect(report.locator(".lu-big")).to_have_text(["110 trials"])
    expect(experiment(zoe).locator(".lu-class .lu-big")).to_have_text("110 trials")
    expect(ali.locator(".class-bar .state")).to_have_text("Your work is sent")

    sheet = saved(teacher, report.locator('[data-action="save:csv"]'))
    assert marks_in(sheet) == {
        "Ali": ["right after help"],
        "Léa": ["done", "tried, not yet right"],
        "Zoé <i>": ["done", "right at once"],
    }
    hand_in = kernel.run(ludomath.hand_in)
    hand_in.respond({"name": "Léa"}, "code")
    files = [handed_in(zoe, "Zoé <i>"), handed_in(ali, "Ali"), hand_in.panel.code.encode()]
    (tmp_path / "handed in").mkdir()
    for number, file in enumerate(files):
        (tmp_path / "handed in" / f"{number}.txt").write_bytes(file)
    from_files = ClassReport(tmp_path / "handed in")
    assert from_files.spreadsheet("csv") == sheet
    from_files.respond({}, "view:trials")
    figures = re.findall(r'class="lu-count">(\d+/110)<', from_files.draw())
    assert len(figures) == 1
    for pile in (report, experiment(zoe).locator(".lu-class")):
        expect(pile.locator(".lu-law .lu-count")).to_have_text(figures)

    # The next pupils on Zoé's machine, in another tab or in hers, inherit nothing.
    other_tab = zoe.context.new_page()
    other_tab.goto(f"{address}/en/index.html")
    expect(other_tab.get_by_label("Your name")).to_be_visible()
    other_tab.close()
    zoe.locator(".class-bar summary").click()
    click(zoe, "leave-class")
    expect(zoe.get_by_label("Your name")).to_be_visible()
    assert zoe.evaluate("sessionStorage.length + localStorage.length") == 0

    teacher.locator(".roll summary").click()
    teacher.locator(".roll tr", has_text="Ali").get_by_role("button").click()
    expect(ali.locator(".class-bar .state")).to_have_text("Out of the class")
    expect(report.locator(".lu-big")).to_have_text(["10 trials"])
    click(teacher.locator(".roll"), "erase")
    expect(report).to_contain_text("No pupil is here yet.")
    expect(teacher.locator(".class-code")).not_to_have_text(server.code)
