"""`show` in a real kernel."""

import pytest

from ludomath.hosts.jupyter import VIEW, PanelWidget
from ludomath.panels import PokerTable
from ludomath.publish.running import read_notebook, run_notebook
from tests.notebook_files import write_notebook

CELLS = {
    "set-up": "import ipywidgets, ludomath\nfrom ludomath.panels import *",
    "two": "a = ludomath.show(TwoDice())\nludomath.show(RerollExplorer())",
    "later": "a",
    "bare": "TwoDice()",
    "boxed": "ipywidgets.VBox([ludomath.show(TwoDice()), ipywidgets.Button()])",
    "displays": "from IPython.display import Markdown, display\n"
    "w = ludomath.explore(lambda n: display(Markdown(f'**{n}**')), n=(1, 9))",
    "moved": "w.inputs['n'].value = 8\n"
    "print(isinstance(w.inputs['n'], ipywidgets.IntSlider), w.board.picture)",
    "plot": "import matplotlib.pyplot as plt\nplt.plot([1]);",
    "missing": "import sys\nsys.modules['ipywidgets'] = None\nludomath.show(TwoDice())",
}


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    path = write_notebook(tmp_path_factory.mktemp("kernel") / "show.ipynb", *CELLS.values())
    return {
        name: cell.outputs
        for name, cell in zip(CELLS, run_notebook(read_notebook(path), path).cells, strict=True)
    }


@pytest.mark.parametrize(
    ("cell", "views"), [("two", 2), ("later", 1), ("bare", 1), ("boxed", 1), ("displays", 1)]
)
def test_each_panel_shows_once(outputs, cell, views):
    assert sum(VIEW in output["data"] for output in outputs[cell]) == views


def test_a_viewer_with_no_kernel_gets_the_picture_and_a_line(outputs):
    picture, line = (output["data"]["text/html"] for output in outputs["bare"])
    assert picture.count('data-action="square') == 36
    assert "run this cell" in line


def test_controls_are_real_ipywidgets(outputs):
    assert outputs["moved"][0]["text"].startswith('True <div class="lu-steady"><p><strong>8</strong>')


def test_figures_still_show_after_an_exploration(outputs):
    assert "image/png" in outputs["plot"][0]["data"]


def test_without_ipywidgets_a_panel_is_its_first_picture(outputs):
    [output] = outputs["missing"]
    assert VIEW not in output["data"]
    assert 'class="ludomath-panel"' in output["data"]["text/html"]


def test_a_sliders_value_is_within_its_range_after_every_key_sent(monkeypatch):
    widget = PanelWidget(PokerTable(seed=7))
    slider, states = widget.inputs["amount"], []
    states.append({key: getattr(slider, key) for key in ("min", "value", "max")})

    def send(message, buffers=None):
        # The browser may take a message's keys in any order, so each must be safe alone.
        before = states[-1]
        states.extend(before | {key: value} for key, value in message["state"].items())
        states.append(before | message["state"])

    monkeypatch.setattr(slider, "send_state", lambda key: send({"state": slider.get_state(key)}))
    for action in ("play:call", "play:call", "play:fold", "next", "play:fold"):
        widget.respond(action=action)
    assert len({(state["min"], state["max"]) for state in states}) > 3
    assert all(state["min"] <= state["value"] <= state["max"] for state in states)
