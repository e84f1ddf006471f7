"""A panel in Jupyter: real ipywidgets around one anywidget board."""

import os
import uuid
from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import partial
from itertools import count
from typing import Any, Self
from weakref import WeakSet

import anywidget
import ipywidgets
import traitlets
from IPython.display import display
from markupsafe import Markup

from ludomath import progress
from ludomath.classroom.work import FORMAT_1, Entry
from ludomath.draw.styles import stylesheet, with_style
from ludomath.hosts.cell import ShownOnce
from ludomath.hosts.keeper import HAND_IN, JOIN_CLASS, WHOLE_NOTEBOOK, Keeper
from ludomath.hosts.live.membership import boards, is_of_the_course, membership_of
from ludomath.hosts.notebook import EXPORTING, Notebook, this_cell, this_notebook
from ludomath.hosts.scripts import BOARD_SCRIPTS, host_script
from ludomath.hosts.still import control_styles, still_html, wiring
from ludomath.panels.controls import Choice, Control, Slider, Stops, Text, Toggle
from ludomath.panels.hand_in import HandIn
from ludomath.panels.live.joining import Joining
from ludomath.panels.panel import Panel
from ludomath.panels.prediction import Prediction
from ludomath.words import Phrase, say, speaking

ASLEEP = "ludomath-asleep"
VIEW = "application/vnd.jupyter.widget-view+json"
CATCH_UP = "catch-up"
"""What the board sends when it comes back into view."""
STALLED = "stalled"
"""What it sends when the browser was too slow to load it, so that it needs replacing."""
CLASS_NEWS = "class-news"
"""What it answers when a live class has news."""
GO_ON = "go-on"
"""What it sends when its picture lacks a slow figure."""

_shown: "WeakSet[PanelWidget]" = WeakSet()
_tickets = count(1)


class Board(anywidget.AnyWidget):
    _esm = "".join(map(host_script, [*BOARD_SCRIPTS, "jupyter.js"]))
    _css = stylesheet()
    picture = traitlets.Unicode().tag(sync=True)
    card = traitlets.Unicode().tag(sync=True)
    motion = traitlets.Dict().tag(sync=True)
    unfinished = traitlets.Int().tag(sync=True)
    """0 for a whole picture. Otherwise a new number each time, which the board sends back with GO_ON."""
    progress = traitlets.Unicode().tag(sync=True)
    language = traitlets.Unicode().tag(sync=True)
    wiring = traitlets.Any().tag(sync=True)
    own_id = traitlets.Unicode().tag(sync=True)
    packed = traitlets.Dict().tag(sync=True)


def _new_board(panel: Panel, picture: str = "") -> Board:
    name = uuid.uuid4().hex
    board = Board(model_id=name, own_id=name, wiring=wiring(panel), language=panel.language, picture=picture)
    boards[name] = board
    return board


class PanelWidget(ShownOnce, ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, panel: Panel) -> None:
        board = _new_board(panel)
        inputs = {name: _input(control) for name, control in panel.controls.items()}
        parts = [ipywidgets.HTML(str(panel.heading())).add_class("lu-heading")]
        if inputs:
            parts.append(ipywidgets.Box(list(inputs.values())).add_class("lu-controls"))
        super().__init__([*parts, board])
        self.add_class("ludomath-panel")
        self.panel = panel
        self.board = board
        self.inputs = inputs
        self._keeper = Keeper(panel, offers_to_hand_in=True)
        self._notebook: Notebook | None = None
        self._keys: list[str] = []
        """Its own, then that of the first format."""
        self._kin: list[Mapping[str, Any]] = []
        """As the panel last saw them."""
        self._altering = False
        board.on_msg(self._heard)
        for name, widget in inputs.items():
            widget.observe(partial(self._moved, name), "value")

    def show(self) -> Self:
        # On screen before the first picture, which may take a solve and its progress bar.
        output = display(self._bundle(), raw=True, display_id=True)
        with speaking(self.panel.language):
            advice = say("To play, run this cell (Shift+Enter), or choose Run ▸ Run All Cells.")
        # A reopened notebook has lost its widgets; the stylesheet hides this line while the panel is alive.
        display({"text/html": f'<p class="{ASLEEP}">▶ {advice}</p>'}, raw=True)
        if self.panel.key:
            self._notebook = this_notebook()
            self._keys = self._notebook.keys_for(this_cell(), self.panel.key, self.panel.format_1_key)
            if isinstance(self.panel, Prediction) and not os.environ.get(EXPORTING):  # a lesson opens on one
                self._keeper.offers_to_join = is_of_the_course(self._notebook.name)
        _shown.add(self)
        self._follow_the_class()
        self._catch_up()
        mode = os.environ.get(EXPORTING)
        if mode == "paper":
            from ludomath.hosts.paper import pack_for_paper

            self.board.packed = pack_for_paper(self.panel)
        elif mode:
            from ludomath.hosts.packing import pack

            self.board.packed = pack(self.panel, live=mode == "live")
        output.update(self._repr_mimebundle_(), raw=True)

        def give_way_to_a_box() -> None:
            if self._is_boxed():
                output.update({"text/plain": ""}, raw=True)

        self._shown_in_this_cell(at_its_end=give_way_to_a_box)
        return self

    def respond(self, settings: dict[str, Any] | None = None, action: str | None = None) -> None:
        if self._follow_the_class():  # the click was made on another deal
            self._catch_up()
            return
        stored = self._stored()
        if stored != self._keeper.entry:
            self._keeper.notice = Phrase("This panel was used in another window. Here is how it stands now.")
            self._catch_up(settings)
            return
        self._show_kin()
        with self._progress():
            self._draw(self._keeper.respond(settings, action, at_once=True))
        self._store(stored)  # after the picture has left, so as not to slow it
        self.board.card = self._keeper.class_card()
        if action == WHOLE_NOTEBOOK and self._notebook:
            self._notebook.work.forget(self._notebook.name)
        # A click may have erased a notebook's work, or loaded a code, or moved a count of the work done.
        for widget in list(_shown):
            if widget is not self and (action == WHOLE_NOTEBOOK or not (self.panel.key and widget.panel.key)):
                widget._catch_up_if_behind()

    def _heard(self, board: Board, message: dict[str, Any], buffers: object) -> None:
        if board is not self.board:  # it was replaced
            return
        if message["action"] == CATCH_UP:
            self._catch_up_if_behind()
        elif message["action"] == CLASS_NEWS:
            for widget in list(_shown):
                widget._catch_up_if_behind()
        elif message["action"] == GO_ON:
            if message["ticket"] == board.unfinished:  # or else a click has outdated that picture
                with self._progress():
                    self._draw(self._keeper.go_on())
        elif message["action"] == HAND_IN:
            with speaking(self.panel.language):
                self._open_or_close(HandIn(this_notebook().work))
        elif message["action"] == JOIN_CLASS:
            with speaking(self.panel.language):
                self._open_or_close(Joining(membership_of(this_notebook())))
        elif message["action"] == STALLED:
            self._replace(board)
        else:
            self.respond(message["settings"], message["action"])

    def _open_or_close(self, form: Panel) -> None:
        """It stands inside this panel, after the board, in place of any other."""
        if self.children[-1] is not self.board:
            *kept, inner = self.children
            self.children: tuple[Any, ...] = tuple(kept)
            _shown.discard(inner)
            inner.close()
            if type(inner.panel) is type(form):
                return
        inner = PanelWidget(form)
        inner.add_class("lu-inner")
        _shown.add(inner)
        inner._catch_up()
        self.children = (*self.children, inner)

    def _replace(self, old: Board) -> None:
        self.board = _new_board(self.panel, picture=old.picture)
        self.board.unfinished = old.unfinished
        self.board.on_msg(self._heard)
        self.children = tuple(self.board if child is old else child for child in self.children)

    def _moved(self, name: str, change: dict[str, Any]) -> None:
        if self._altering:
            return
        control = self.panel.controls[name]
        setting = change["new"]
        if isinstance(control, Toggle):
            setting = int(setting)
        elif isinstance(control, Slider):
            setting = control.nearest(setting)
        self.respond({name: setting})

    def _progress(self) -> AbstractContextManager[None]:
        return progress.reported_to(partial(setattr, self.board, "progress"))

    def _draw(self, reply: dict[str, Any]) -> None:
        self._altering = True
        try:
            for name, altered in reply["controls"].items():
                _alter(self.inputs[name], self.panel.controls[name], altered)
        finally:
            self._altering = False
        ticket = 0
        if reply.get("unfinished"):
            ticket = next(_tickets)
        with self.board.hold_sync():  # in one message
            self.board.unfinished = ticket
            self.board.motion = {name: reply[name] for name in ("steps", "fresh", "late") if name in reply}
            self.board.picture = reply["picture"]

    def _follow_the_class(self) -> bool:
        """Take a live class's news, if there is one. Says whether its seed has dealt the panel anew."""
        if self._notebook is None:
            return False
        member = membership_of(self._notebook)
        member.resume()
        plain_keys = [key.partition("@")[0] for key in self._keys]
        key = f"{self._notebook.name}/{plain_keys[0]}"
        self._keeper.news = member.news_of(key)
        ending, seed = member.deal_for(key)
        if self._keys[0] == plain_keys[0] + ending:
            return False
        self._keys = [key + ending for key in plain_keys]
        self._keeper.deal(seed)
        return True

    def _stored(self) -> Entry | None:
        if self._notebook is None:
            return self._keeper.entry
        entries = self._notebook.work.read().entries
        own, older = (entries.get(f"{self._notebook.name}/{key}") for key in self._keys)
        if own is None and older is not None and FORMAT_1 in older.memory:
            return older
        return own

    def _stored_kin(self) -> list[Mapping[str, Any]]:
        if self._notebook is None or not self.panel.reads_kin:
            return []
        own = f"{self._notebook.name}/{self._keys[0]}"
        entries = self._notebook.work.read().of_class(type(self.panel).__name__)
        return [entry.memory for key, entry in entries.items() if key != own]

    def _show_kin(self) -> None:
        self._kin = self._stored_kin()
        self.panel.see_kin(self._kin)

    def _store(self, before: Entry | None) -> None:
        self._keeper.update_entry()
        if self._notebook is None or self._keeper.entry == before:
            return
        work = self._notebook.work
        own, older = (f"{self._notebook.name}/{key}" for key in self._keys)
        changes: dict[str, Entry | None] = {}
        if older in work.read().entries and FORMAT_1 in work.read().entries[older].memory:
            changes[older] = None
        work.put(changes | {own: self._keeper.entry})
        notice = work.take_notice()
        if notice:
            self._keeper.notice = notice
            self._draw(self._keeper.respond())

    def _catch_up(self, settings: dict[str, Any] | None = None) -> None:
        stored = self._stored()
        if self._notebook:
            self._keeper.notice = self._notebook.work.take_notice() or self._keeper.notice
            link = membership_of(self._notebook).link
            has_come_back = self._keeper.entry is None and stored is not None
            if link and link.notice and has_come_back:
                self._keeper.notice = Phrase("{why}", why=link.notice)
        self._show_kin()
        with self._progress():
            self._draw(self._keeper.catch_up(stored, settings))
        self._store(stored)
        self.board.card = self._keeper.class_card()

    def _catch_up_if_behind(self) -> None:
        is_dealt = self._follow_the_class()
        has_changed = self._stored() != self._keeper.entry or self._stored_kin() != self._kin
        if is_dealt or has_changed or self.panel.is_outdated():
            self._catch_up()
        else:
            self.board.card = self._keeper.class_card()

    def _is_boxed(self) -> bool:
        """Whether the cell went on to put this in a box, which then shows it instead."""
        states = self.get_manager_state(drop_defaults=False)["state"].values()
        return any(f"IPY_MODEL_{self.model_id}" in each["state"].get("children", ()) for each in states)

    def _bundle(self) -> dict[str, Any]:
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        return {VIEW: view, "text/plain": self.panel.title}

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """With the picture, for viewers that have no kernel."""
        return self._bundle() | {"text/html": with_style(still_html(self.panel, Markup(self.board.picture)))}


def _input(control: Control) -> Any:
    if isinstance(control, Toggle):
        widget = ipywidgets.Checkbox(indent=False)
    elif isinstance(control, Stops):
        widget = ipywidgets.SelectionSlider(options=[0])  # it cannot start with none
    elif isinstance(control, Choice):
        widget = ipywidgets.Dropdown()
    elif isinstance(control, Slider) and isinstance(control.value, int):
        widget = ipywidgets.IntSlider()
    elif isinstance(control, Slider):
        widget = ipywidgets.FloatSlider(readout_format=".9~f")
    elif isinstance(control, Text) and control.lines > 1:
        widget = ipywidgets.Textarea(rows=control.lines, placeholder=control.placeholder)
    else:
        assert isinstance(control, Text)
        widget = ipywidgets.Text(placeholder=control.placeholder)
    widget.description = control.label
    _alter(widget, control, control.state())
    for style in control_styles(control):
        widget.add_class(f"lu-{style}")
    return widget


def _alter(widget: Any, control: Control, altered: dict[str, Any]) -> None:
    if "labels" in altered and not isinstance(control, Toggle):
        widget.options = [(label, place) for place, label in enumerate(altered["labels"])]
    if "scale" in altered and isinstance(control, Slider):
        # Widen, move, then narrow: a slider whose value is ever outside its range fights it in the browser.
        widget.min = min(widget.min, control.low)
        widget.max = max(widget.max, control.high)
        widget.step = control.step
        widget.value = control.value
        widget.min = control.low
        widget.max = control.high
    if altered.keys() & {"setting", "labels", "scale"}:
        widget.value = control.value if isinstance(control, Slider | Toggle) else control.get()
    widget.layout.display = "none" if control.hidden else None
    widget.disabled = control.disabled
