"""A notebook that has run, as the body of a page."""

import json
import mimetypes
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from ludomath.draw.markup import button, join, tag
from ludomath.draw.outputs import output_html, text_html
from ludomath.draw.prose import prose
from ludomath.hosts.jupyter import ASLEEP, VIEW
from ludomath.publish.cells import imports_of, is_set_up
from ludomath.publish.widgets import children, packed_panel, still_widget
from ludomath.words import say

_STATE = "application/vnd.jupyter.widget-state+json"


class Body:
    """`siblings` names the other notebooks that have a page beside this one. A `teacher` gets the answers."""

    def __init__(
        self, notebook: NotebookNode, path: Path, siblings: Collection[str] = (), teacher: bool = False
    ) -> None:
        self.path, self.siblings, self.teacher = path, siblings, teacher
        self.keys: Counter[str] = Counter()
        self.imports: list[str] = []
        self.models = notebook.metadata.get("widgets", {}).get(_STATE, {}).get("state", {})
        self.title = ""
        self.sections: list[tuple[str, str]] = []
        self.panels: list[dict[str, Any]] = []
        self.warnings: list[str] = []
        self.html = join([self._cell(cell, number) for number, cell in enumerate(notebook.cells, 1)])

    def _warn(self, text: str) -> None:
        warning = say(
            "{name}, cell {cell}: {warning}", name=self.path.name, cell=self.cell_number, warning=text
        )
        if warning not in self.warnings:
            self.warnings.append(warning)

    def _cell(self, cell: NotebookNode, number: int) -> Markup | None:
        self.cell_number = number
        tags = cell.metadata.get("tags", ())
        if "jupyter-only" in tags or not cell.source.strip():
            return None
        if cell.cell_type == "markdown":
            # A block for each section, so that the projector can show one alone.
            sections = re.split(r"(?m)^(?=<h[23] id=)", self._prose(cell))
            return join([tag("div", Markup(html), class_="prose") for html in sections if html])
        if cell.cell_type != "code":
            return text_html(cell.source)
        code = Markup(highlight(cell.source, get_lexer_by_name("python"), HtmlFormatter(nowrap=True)))
        source: Markup | None = tag("pre", tag("code", code), class_="code", tabindex=0)
        outputs = self._outputs(cell.outputs)
        imports, self.imports = self.imports, self.imports + imports_of(cell.source)
        if "change" in tags:
            result = tag("div", outputs, class_="output result ludomath-card", aria_live="polite")
            editable = {"data_imports": json.dumps(imports), "data_key": self._key("change")}
            return tag("div", source, _editor(), result, class_="cell", **editable)
        if "question" in tags:
            source = None
        elif cell.metadata.get("jupyter", {}).get("source_hidden") or is_set_up(cell.source):
            source = tag("details", tag("summary", say("Code") if outputs else say("Set-up code")), source)
        return tag("div", source, outputs, class_="cell")

    def _key(self, name: str) -> str:
        """What the page stores a panel's work under: the second of a name is told from the first."""
        self.keys[name] += 1
        return name if not name or self.keys[name] == 1 else f"{name}-{self.keys[name]}"

    def _outputs(self, outputs: Iterable[Any]) -> Markup:
        return join([tag("div", html, class_="output") for html in map(self._output, outputs) if html])

    def _output(self, output: Any) -> Markup | None:
        if output["output_type"] == "stream":
            return text_html(output["text"])
        if output["output_type"] == "error":
            return text_html(f"{output['ename']}: {output['evalue']}")
        data = output["data"]
        if VIEW in data:
            return self._widget(data[VIEW]["model_id"])
        if not any(data.values()) or data.get("text/html", "").startswith(f'<p class="{ASLEEP}">'):
            return None
        html = output_html(data, output.get("metadata"))
        if data.keys() & {"text/html", "text/markdown"}:
            self._warn_of_network(BeautifulSoup(html, "html.parser"))
        return html

    def _widget(self, model_id: str) -> Markup | None:
        if model_id not in self.models:  # it was closed
            return None
        if packed := packed_panel(self.models, model_id):
            for warning in packed.pop("warnings"):
                self._warn(warning)
            html, answers = Markup(packed.pop("html")), Markup(packed.pop("answers"))
            self.panels.append(packed | {"key": self._key(packed["key"])})
            shown = _answers(answers) if answers and self.teacher else None
            return tag("div", html, shown, data_panel=len(self.panels) - 1)
        if "children" in self.models[model_id]["state"]:
            return join([self._widget(child) for child in children(self.models, model_id)])
        if self.models[model_id]["model_name"] not in (
            "OutputModel",
            "HTMLModel",
            "HTMLMathModel",
            "LabelModel",
        ):
            self._warn(
                say(
                    "plain ipywidgets are a still picture in the page. "
                    "Use ludomath.explore, whose controls keep working."
                )
            )
        return tag("div", still_widget(self.models[model_id], self._outputs), class_="widget")

    def _prose(self, cell: NotebookNode) -> Markup:
        soup = BeautifulSoup(prose(cell.source), "html.parser")
        for heading in soup.find_all(re.compile("^h[1-6]$")):
            text = heading.get_text()
            heading["id"] = anchor = text.replace(" ", "-")  # as JupyterLab names it
            if heading.name == "h1":
                self.title = self.title or text
            elif heading.name == "h2":
                self.sections.append((anchor, text))
        for image in soup.find_all("img", src=True):
            self._embed(image, cell.get("attachments", {}))
        for link in soup.find_all("a", href=True):
            address = urlsplit(str(link["href"]))
            if not address.scheme and address.path.endswith(".ipynb"):
                if Path(unquote(address.path)).stem in self.siblings:
                    link["href"] = address._replace(path=address.path.removesuffix("ipynb") + "html").geturl()
                else:
                    link.unwrap()
        for table in soup.find_all("table"):
            table.wrap(soup.new_tag("div", attrs={"class": "wide", "tabindex": "0"}))
        self._warn_of_network(soup)
        return Markup(str(soup))

    def _embed(self, image: Tag, attachments: dict[str, dict[str, str]]) -> None:
        source = unquote(str(image["src"]))
        if source.removeprefix("attachment:") in attachments:
            media, data = next(iter(attachments[source.removeprefix("attachment:")].items()))
            image["src"] = f"data:{media};base64,{data}"
        elif not source.startswith(("data:", "http:", "https:", "//")):
            media = mimetypes.guess_type(source)[0] or ""
            try:
                content = (self.path.parent / source).read_bytes() if media.startswith("image/") else None
            except OSError:
                content = None
            if content is None:
                self._warn(say("the picture {source} was not found.", source=source))
                image.replace_with(str(image.get("alt", "")))
            else:
                image["src"] = f"data:{media};base64,{b64encode(content).decode('ascii')}"

    def _warn_of_network(self, soup: BeautifulSoup) -> None:
        for element in soup.select("[src], link[href]"):
            source = str(element.get("src") or element.get("href"))
            if not source.startswith("data:"):
                self._warn(
                    say(
                        "{source} is not inside the page, so it will be missing offline.", source=source[:100]
                    )
                )


def _answers(answers: Markup) -> Markup:
    return tag(
        "details",
        tag("summary", say("Answer")),
        tag("div", answers, class_="ludomath-card"),
        class_="answers",
    )


def _editor() -> Markup:
    """Hidden until editor.js wakes it."""
    plain = {"spellcheck": "false", "autocapitalize": "off", "autocomplete": "off", "wrap": "off"}
    buttons = [
        button("run", say("Run"), style="primary", title=say("Shift+Enter")),
        button("stop", say("Stop"), disabled=True),
        button("restore", say("Restore the code")),
        tag("span.aside", role="status"),
    ]
    field = tag("textarea", class_="code", aria_label=say("Python code to change"), maxlength=20_000, **plain)
    return tag("div", field, tag("div.buttons", buttons), class_="editor ludomath-card", hidden=True)
