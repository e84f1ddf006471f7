"""A panel's controls, as data. Each host makes its own inputs of them."""

from dataclasses import dataclass, field
from typing import Any

from ludomath.words.reading import short_text, whole_number


@dataclass
class Control:
    name: str
    label: str
    hidden: bool = field(default=False, kw_only=True)
    disabled: bool = field(default=False, kw_only=True)

    @property
    def value(self) -> Any:
        return self.get()

    def get(self) -> Any:
        """Its setting as a host holds it: a position or a text."""
        raise NotImplementedError

    def set(self, setting: Any) -> None:
        raise NotImplementedError

    def state(self) -> dict[str, Any]:
        return {"setting": self.get(), "hidden": self.hidden, "disabled": self.disabled}


@dataclass
class Choice(Control):
    """One of a list of (label, value) pairs."""

    options: list[tuple[str, Any]]
    position: int = 0

    @property
    def value(self) -> Any:
        return self.options[self.position][1]

    def state(self) -> dict[str, Any]:
        return {"labels": [label for label, _ in self.options]} | super().state()

    def choose(self, value: object) -> None:
        self.position = [each for _, each in self.options].index(value)

    def get(self) -> int:
        return self.position

    def set(self, setting: Any) -> None:
        self.position = whole_number(setting, self.label, 0, len(self.options) - 1)


class Toggle(Choice):
    def __init__(self, name: str, label: str, value: bool) -> None:
        super().__init__(name, label, [("", False), ("", True)], int(value))


@dataclass
class Slider(Control):
    """The numbers low, low + step, … for `steps` steps."""

    low: float
    step: float
    steps: int
    position: int = 0

    def at(self, position: int) -> Any:
        return round(self.low + position * self.step, 12)

    def state(self) -> dict[str, Any]:
        return {"scale": [self.low, self.step, self.steps]} | super().state()

    def nearest(self, value: float) -> int:
        return min(max(round((value - self.low) / self.step), 0), self.steps)

    @property
    def value(self) -> Any:
        return self.at(self.position)

    def get(self) -> int:
        return self.position

    def set(self, setting: Any) -> None:
        self.position = whole_number(setting, self.label, 0, self.steps)


@dataclass
class Text(Control):
    text: str = ""
    placeholder: str = ""
    submit: str | None = None
    """The action of the Enter key. Without one, the panel hears each keystroke."""
    longest: int = 200
    lines: int = 1

    def get(self) -> str:
        return self.text

    def set(self, setting: Any) -> None:
        self.text = short_text(setting, self.longest)
