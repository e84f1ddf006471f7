"""A pupil hands in from a page, and the teacher drops that file on the report's page. Both are offline."""

import io
import zipfile

import openpyxl
from playwright.sync_api import expect

from ludomath.classroom.handed_in import HandedIn
from ludomath.panels.report.panel import ClassReport
from ludomath.publish.export import export_notebooks
from ludomath.publish.report import write_report
from tests import driving
from tests.notebook_files import write_notebook
from tests.report.pupils import LESSON, Sitting

CELLS = [
    f"import ludomath\nludomath.ask('{LESSON}', 'two-turns')",
    "ludomath.show(ludomath.panels.Experiment(ludomath.Distribution.uniform(range(1, 7))))",
]
DROP = """(root, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    root.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_what_a_pupil_hands_in_reaches_the_report(browser, tmp_path):
    notebook = write_notebook(tmp_path / f"{LESSON}.ipynb", *CELLS)
    [lesson] = export_notebooks([notebook], tmp_path).pages
    page, faults = driving.open_offline(browser, lesson)
    driving.wait_for_panels(page, 2)
    for answer, verdict in (("25/36", ".lu-wrong"), ("0,75", ".lu-right")):
        page.get_by_label("Your answer").fill(answer)
        page.get_by_role("button", name="Check").click()
        expect(page.locator(f"main {verdict}")).to_be_visible()
    page.get_by_text("Hand in my work").click()
    page.get_by_role("button", name="Show a code").click()
    expect(page.locator(".hand-in [role=alert]")).to_have_text("Type your name or your seat number.")
    page.get_by_label("Your name or seat number").fill("<b>Zoé</b>")
    page.get_by_role("button", name="Show a code").click()
    expect(page.locator(".hand-in code")).to_be_visible()
    code = page.locator(".hand-in code").inner_text()
    page.get_by_role("button", name="+10", exact=True).click()
    expect(page.locator(".hand-in code")).to_be_hidden()  # it lacks these trials
    name, data = downloaded(page, "Save a file")
    assert name == "ludomath-b-Zoé-b.txt"
    assert HandedIn.from_code(data.decode()).id == HandedIn.from_code(code).id

    # The next pupil at this machine is another one.
    page.locator(".progress summary").first.click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("[data-action=forget]").click()
    expect(page.get_by_label("Your name or seat number")).to_have_value("")
    page.get_by_role("button", name="+10", exact=True).click()
    expect(page.locator(".lu-afresh")).to_be_visible()
    page.get_by_label("Your name or seat number").fill("Sam")
    _, others = downloaded(page, "Save a file")
    assert HandedIn.from_code(others.decode()).id != HandedIn.from_code(code).id
    assert not faults
    page.context.close()

    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as platform:
        platform.writestr(f"Zoé_7_assignsubmission_file_/{name}", data)
        platform.writestr("Sam_8_assignsubmission_file_/photo.jpg", b"\xff\xd8")
    sam = Sitting("Sam").answer("two-turns", "3/4").copy().code().encode()
    write_report(ClassReport(), tmp_path / "report.html")
    page, faults = driving.open_offline(browser, tmp_path / "report.html")
    page.locator(".ludomath-panel").evaluate(
        DROP, [["class.zip", list(archive.getvalue())], ["sam.txt", list(sam)]]
    )
    driving.wait_for_panels(page, 1)
    expect(page.locator(".lu-refusal")).to_contain_text("photo.jpg")
    page.get_by_role("button", name="Paste codes").click()
    page.locator("textarea").fill(code)
    page.get_by_role("button", name="Read the codes").click()
    expect(page.locator(".lu-right")).to_contain_text("1 second copy counts once.")
    rows = page.locator(".lu-class-grid tbody:last-child tr")
    expect(rows.locator("th")).to_have_text(["<b>Zoé</b>", "Sam"])
    expect(rows.nth(0).get_by_role("img", name="right after help")).to_have_count(1)
    expect(rows.nth(1).get_by_role("img", name="right at once")).to_have_count(1)
    page.get_by_role("button", name="Mistakes").click()
    expect(page.locator(".lu-class-remedy")).to_contain_text("The exercise that treats it")
    page.get_by_role("button", name="Trials").click()
    expect(page.locator(".lu-big")).to_have_text("10 trials")
    _, data = downloaded(page, "Save as xlsx")
    answers = list(openpyxl.load_workbook(io.BytesIO(data))["Answers"].values)
    assert answers[1][0] == "<b>Zoé</b>"
    assert answers[1][3:6] == ("right after help", "25/36", "0,75")
    assert not faults
    page.context.close()
