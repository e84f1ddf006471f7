"""Computed values in prose: << expression | filter >>."""

import re
from base64 import b64encode
from fractions import Fraction
from functools import cache, partial
from typing import Any

from jinja2 import Environment, StrictUndefined

from ludomath.draw.cards import card_name, cards_image
from ludomath.draw.dice import dice_image
from ludomath.tabletop.cards import read_cards
from ludomath.tabletop.dice import read_dice, write_dice
from ludomath.words import THIN, current
from ludomath.words.numbers import fraction, number, percent, short_number


def _tex(value: object) -> str:
    """A Fraction, a number, or a text that another filter wrote, for use between dollars."""
    if isinstance(value, Fraction) and value.denominator != 1:
        return rf"\frac{{{_tex(value.numerator)}}}{{{_tex(value.denominator)}}}"
    text = _written(value).replace(",", "{,}").replace(THIN, r"\,")
    return text.replace("%", r"\%").replace("−", "-")


def _written(value: object) -> str:
    if isinstance(value, float):
        raise TypeError(f"say how to round {value}, with the filter number or percent")
    return fraction(Fraction(value)) if isinstance(value, int | Fraction) else str(value)


def _image(alternative: str, svg: str) -> str:
    return f"![{alternative}](data:image/svg+xml;base64,{b64encode(svg.encode()).decode()})"


def _dice(typed: str) -> str:
    return _image(write_dice(read_dice(typed)), dice_image(read_dice(typed)))


def _cards(typed: str) -> str:
    return _image(", ".join(map(card_name, read_cards(typed))), cards_image(read_cards(typed)))


_JINJA = Environment(
    "<%", "%>", "<<", ">>", "<#", "#>", undefined=StrictUndefined, finalize=_written, optimized=False
)
_JINJA.filters |= {
    "number": number,
    "short": short_number,
    "percent": percent,
    "tex": _tex,
    "dice": _dice,
    "cards": _cards,
}


# An exercise's texts are filled in again for each variant.
_template = cache(_JINJA.from_string)
_compiled = cache(partial(_JINJA.compile_expression, undefined_to_none=False))


def fill_in(text: str, facts: dict[str, Any]) -> str:
    filled = _template(text).render(facts)
    # The odd pieces are formulas, code, HTML and the rules of tables, which stay as they are.
    pieces = re.split(r"(\$\$.*?\$\$|\$.*?\$|`.*?`|<\w[^>]*>|(?m:^\|[-:| ]+\|$))", filled, flags=re.DOTALL)
    pieces[::2] = map(french_spacing if current() == "fr" else _curly_quotes, pieces[::2])
    return "".join(pieces)


def french_spacing(text: str) -> str:
    """No line may begin with : ; ? ! % or », so the space before them does not break."""
    return re.sub(r" (?=[:;?»%]|!(?!\[))|(?<=«) ", "\N{NO-BREAK SPACE}", text)


def _curly_quotes(text: str) -> str:
    return re.sub(r'"([^"]*)"', r"“\1”", text)


def value_of(expression: str, facts: dict[str, Any]) -> Any:
    return _compiled(expression)(facts)


def evaluate(expression: str, facts: dict[str, Any]) -> Fraction:
    value = value_of(expression, facts)
    if not isinstance(value, int | Fraction):
        raise TypeError(f"{expression} is not exact: compute it with Fractions")
    return Fraction(value)
