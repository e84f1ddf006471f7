"""Markdown with $formulas$, as HTML. It is an author's text, so HTML inside it passes."""

from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from ludomath.draw.markup import tex

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


@cache
def _markdown() -> "MarkdownIt":
    # Imported late: an exported page has no Markdown library, and gets its text as HTML.
    from markdown_it import MarkdownIt
    from mdit_py_plugins.amsmath import amsmath_plugin
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    markdown.use(dollarmath_plugin, allow_labels=False, double_inline=True).use(amsmath_plugin)
    markdown.validateLink = lambda url: not url.lower().startswith("javascript:")  # type: ignore[method-assign]
    for rule in ("math_inline", "math_inline_double", "math_block", "amsmath"):
        markdown.add_render_rule(
            rule, lambda _, tokens, at, *__: str(tex(tokens[at].content, tokens[at].type != "math_inline"))
        )
    return markdown


def prose(text: object) -> Markup:
    return Markup(_markdown().render("" if text is None else str(text)))


def prose_line(text: object) -> Markup:
    return Markup(_markdown().renderInline(str(text)))
