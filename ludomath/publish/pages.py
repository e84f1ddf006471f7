"""The frame around a body: one self-contained file, or a page of the site."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ludomath import hosts
from ludomath.draw.markup import stylesheet
from ludomath.publish.runtime import Kit, squeeze
from ludomath.words import current, say

SIGNATURE = '<meta name="generator" content="ludomath">'


def _host_script(name: str) -> str:
    return Path(hosts.__file__).with_name(name).read_text(encoding="utf-8")


@cache
def _templates() -> Environment:
    loader = PackageLoader("ludomath.publish")
    return Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )


def script_text(code: str) -> Markup:
    """JavaScript that cannot end its <script> early. Both sequences occur in strings and patterns only."""
    return Markup(re.sub(r"(?i)<(?=/script|!--)", r"\\x3c", code))


def page_style(kit: Kit) -> str:
    ours = Path(__file__).with_name("templates").joinpath("page.css").read_text(encoding="utf-8")
    return "\n".join([kit.katex_style(), stylesheet(), ours])


def page_script(kit: Kit) -> str:
    worker = f"const WORKER = {json.dumps(_host_script('worker.js'))};"
    return "\n".join([kit.katex_script() + ";", _host_script("board.js"), worker, _host_script("page.js")])


def render(template: str, panels: Sequence[Mapping[str, Any]] = (), /, **values: object) -> bytes:
    playable = [{name: part for name, part in panel.items() if name != "luggage"} for panel in panels]
    words = {
        "starting": say("Starting the panels…"),
        "failed": say("The panels could not start. A recent Firefox, Chrome or Edge is needed."),
        "missing": say("Keep the “assets” folder with the pages."),
    }
    start = {"panels": squeeze(json.dumps(playable).encode("ascii")), "words": words}
    page = _templates().get_template(template)
    signature = Markup(SIGNATURE)
    return page.render(language=current(), say=say, start=start, signature=signature, **values).encode(
        "utf-8", "replace"
    )
