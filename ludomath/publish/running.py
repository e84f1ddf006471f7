"""Reading a notebook and running it, with a clear word for whatever goes wrong."""

import json
import os
import subprocess
import warnings
from pathlib import Path
from typing import Any

import nbformat
import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from ludomath.hosts.jupyter import EXPORTING
from ludomath.words import LudomathError, say

LARGEST_NOTEBOOK = 50_000_000
CELL_SECONDS = 600


class _Client(NotebookClient):
    def process_message(
        self, msg: dict[str, Any], cell: NotebookNode, cell_index: int
    ) -> NotebookNode | None:
        output = super().process_message(msg, cell, cell_index)
        # For an Output widget, nbclient writes to the socket on which it awaits the cell's reply. That can
        # swallow ZeroMQ's wake-up, and the reply then lies unread until the timeout. Asking renews it.
        if self.kc:
            self.kc.shell_channel.socket.get(zmq.EVENTS)
        return output


def read_notebook(path: Path) -> NotebookNode:
    try:
        if path.stat().st_size > LARGEST_NOTEBOOK:
            raise LudomathError(
                "{path} is too large: the limit is {limit} MB.", path=path, limit=LARGEST_NOTEBOOK // 10**6
            )
        data = path.read_bytes()
    except OSError as error:
        raise LudomathError(
            "Cannot read the notebook {path}: {why}.", path=path, why=error.strerror
        ) from None
    try:
        with warnings.catch_warnings(action="ignore"):  # of cells without ids, which do no harm here
            notebook: NotebookNode = nbformat.convert(
                nbformat.reader.reads(data.decode(json.detect_encoding(data))), 4
            )
            nbformat.validate(notebook, relax_add_props=True)
    except Exception as error:  # nbformat fails in many ways on what is not a notebook
        why = str(error).partition("\n")[0][:120] or type(error).__name__
        raise LudomathError("{path} is not a readable notebook ({why}).", path=path, why=why) from None
    language = notebook.metadata.get("kernelspec", {}).get("language", "python")
    if str(language).lower() != "python":
        raise LudomathError(
            "{path} is written in {language}: only Python can be exported.", path=path, language=language
        )
    return notebook


def run_notebook(notebook: NotebookNode, path: Path, mode: str = "") -> NotebookNode:
    """Run it in its own folder, with this very Python. `mode` is "live" or "static" for an export."""
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
    kernel = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    reached = []
    client = _Client(
        notebook,
        kernel,
        timeout=CELL_SECONDS,
        resources={"metadata": {"path": str(path.parent)}},
        extra_arguments=["--InlineBackend.figure_formats=retina"],
        on_cell_start=lambda cell, cell_index: reached.append(cell_index + 1),
    )
    client.log.disabled = True  # it would print what the refusal below says
    try:
        return client.execute(env=os.environ | {EXPORTING: mode}, cleanup_kc=True, stderr=subprocess.DEVNULL)
    except CellExecutionError as error:
        failure = f"{error.ename}: {error.evalue}"
    except CellTimeoutError:
        failure = say("it ran for more than {seconds} seconds", seconds=CELL_SECONDS)
    except DeadKernelError:
        failure = say("Python stopped")
    raise LudomathError("{path} fails at cell {cell}: {why}", path=path, cell=reached[-1], why=failure)
