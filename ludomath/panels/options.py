"""What questions and predictions share: a list of answers to choose from."""

from collections.abc import Sequence

from markupsafe import Markup

from ludomath.draw.markup import button, tag
from ludomath.draw.prose import prose_line
from ludomath.words import LudomathError, say
from ludomath.words.reading import listed


def read_options(options: Sequence[str]) -> list[Markup]:
    given = listed(options)
    if len(given) == 1:
        raise LudomathError("Give a list of two options or more.")
    return [prose_line(option) for option in given]


def option_list(options: Sequence[Markup], chosen: int | None, locked: bool) -> Markup:
    buttons = [
        button(
            f"choose:{place}", tag("span", option), style="option", pressed=place == chosen, disabled=locked
        )
        for place, option in enumerate(options)
    ]
    return tag("div.options", buttons, role="group", aria_label=say("Possible answers"))
