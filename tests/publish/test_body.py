import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from ludomath.publish.body import Body


def body(tmp_path, *cells):
    made = Body(new_notebook(cells=list(cells)), tmp_path / "mine.ipynb", ["next"])
    return BeautifulSoup(made.html, "html.parser"), made.warnings


def test_pictures_are_embedded_or_reported(tmp_path):
    (tmp_path / "é t.png").write_bytes(b"abc")
    cell = new_markdown_cell(
        "![a](<é t.png>) ![b](attachment:b.png) ![c](gone.png) ![d](https://example.invalid/d.png)",
        attachments={"b.png": {"image/png": "QQ=="}},
    )
    soup, warnings = body(tmp_path, cell)
    assert [image["src"] for image in soup.select("img")][:2] == [
        "data:image/png;base64,YWJj",
        "data:image/png;base64,QQ==",
    ]
    assert ["gone.png was not found" in warnings[0], "d.png is not inside the page" in warnings[1]] == [
        True,
        True,
    ]


def test_links_go_to_pages_or_become_text(tmp_path):
    soup, _ = body(tmp_path, new_markdown_cell("[a](next.ipynb#Top) [b](other.ipynb)"))
    assert ([link["href"] for link in soup.select("a")], soup.text.strip()) == (["next.html#Top"], "a b")


@pytest.mark.parametrize(
    ("source", "folded"),
    [
        ("import x\nfrom y import z", True),
        ("ludomath.show(panel)", True),
        ("import x\nx.f()", False),
        ("x?", False),
    ],
)
def test_set_up_code_is_folded(tmp_path, source, folded):
    assert bool(body(tmp_path, new_code_cell(source))[0].select("details > pre")) == folded


def test_code_and_what_it_prints_stay_text(tmp_path):
    soup, _ = body(
        tmp_path, new_code_cell("'</script><b>'", outputs=[new_output("stream", text="\x1b[31m</script><b>")])
    )
    assert (soup.select("b"), soup.select_one(".output").text) == ([], "</script><b>")
