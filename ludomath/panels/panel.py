"""A panel is a state and a picture. It knows no host."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from ludomath.draw.markup import join, note, tag
from ludomath.panels.controls import Control
from ludomath.probability.chance import read_seed
from ludomath.words import LudomathError, Phrase, current, speaking
from ludomath.words.reading import excerpt, whole_number


class Panel:
    """A subclass draws `picture`, and has a method on_verb(argument) for each action "verb:argument".

    Its attributes are plain data, so that an export can pickle it for the page.
    """

    chosen_seed: int | None = None
    """The author's or the class's seed, which `reopen` keeps."""
    key = ""
    """The name under which a page stores `memory`. Without one, nothing is stored."""
    packages: tuple[str, ...] = ()
    """Libraries in plain Python that an exported page must carry for this panel."""

    def __init__(self, title: str, *controls: Control, prompt: Markup | str = "") -> None:
        self.language = current()
        self.title, self.prompt = title, prompt
        self.controls = {control.name: control for control in controls}
        self.refusal: LudomathError | None = None

    def picture(self) -> Markup:
        raise NotImplementedError

    def changed(self, control: Control) -> None:
        """The learner has set a control."""

    def reopen(self) -> None:
        """An exported page has just opened: draw a new seed, unless the author chose one."""
        self.seed = read_seed(self.chosen_seed)

    def luggage(self) -> dict[str, bytes]:
        """Files of the cache that an exported page carries, so as not to compute them."""
        return {}

    def memory(self) -> str:
        """What `on_recall` needs to bring the learner's work back, in this release and in all later ones."""
        return ""

    def on_recall(self, memory: str) -> None:
        """The text may come from a code that the learner pasted."""

    @property
    def is_done(self) -> bool:
        return False

    def answers(self) -> Markup:
        """What the teacher's edition adds."""
        return Markup()

    def heading(self) -> Markup:
        return join(
            self.title and tag("div.title", self.title), self.prompt and tag("div.prompt", self.prompt)
        )

    def refusal_note(self) -> Markup:
        """A picture may place this where it likes; otherwise it comes first."""
        return note("refusal", self.refusal) if self.refusal else Markup()

    def draw(self) -> Markup:
        with speaking(self.language):
            picture, refusal = self.picture(), self.refusal_note()
        return picture if refusal in picture else refusal + picture

    def respond(self, settings: Mapping[str, Any] | None = None, action: str | None = None) -> dict[str, Any]:
        """Take the learner's settings, then their click. Return the picture and the controls to alter."""
        settings = settings or {}
        shown = {name: control.state() for name, control in self.controls.items()}
        for name, setting in settings.items():
            shown[name]["setting"] = setting
        self.refusal = None
        try:
            with speaking(self.language):
                for name, setting in settings.items():
                    self._set(self.controls[name], setting)
                if action is not None:
                    self._act(action)
        except LudomathError as refusal:
            self.refusal = refusal.with_traceback(None)
        # Only what the panel itself altered goes back, so that it never fights the hand on a slider.
        altered = {
            name: {key: value for key, value in control.state().items() if value != shown[name][key]}
            for name, control in self.controls.items()
        }
        return {"picture": str(self.draw()), "controls": {name: new for name, new in altered.items() if new}}

    def _set(self, control: Control, setting: object) -> None:
        if not control.disabled and setting != (before := control.get()):
            control.set(setting)
            try:
                self.changed(control)
            except LudomathError:
                if not isinstance(before, str):  # a typed text stays, to be mended
                    control.set(before)
                raise

    def _act(self, action: str) -> None:
        verb, _, argument = action.partition(":")
        if not hasattr(self, f"on_{verb}"):
            raise LudomathError("This panel has no action “{action}”.", action=excerpt(action))
        getattr(self, f"on_{verb}")(argument)

    def _ipython_display_(self) -> None:
        from ludomath.hosts import show

        show(self)


def read_index(argument: str, length: int) -> int:
    """An action's argument that counts from 0."""
    return whole_number(
        int(argument) if argument.isdecimal() and len(argument) < 20 else argument,
        Phrase("The choice"),
        0,
        length - 1,
    )
