"""Small notebooks for tests and benchmarks."""

from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def write_notebook(path: Path, *cells: str) -> Path:
    """A cell that begins with "md:" is Markdown."""
    made = [new_markdown_cell(cell[3:]) if cell.startswith("md:") else new_code_cell(cell) for cell in cells]
    path.write_text(
        nbformat.writes(new_notebook(cells=made, metadata={"kernelspec": _KERNEL})), encoding="utf-8"
    )
    return path
