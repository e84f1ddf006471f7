"""JupyterLab, with our settings and the extension that starts notebooks."""

import json
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path
from jupyter_server.base.handlers import APIHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from jupyterlab.labapp import LabApp
from tornado.web import HTTPError, authenticated

from ludomath import course
from ludomath.classroom.tables.cells import LARGEST_FILE
from ludomath.publish.lab.fingerprints import course_code, of_code
from ludomath.publish.lab.wording import extension_words
from ludomath.words import LudomathError, current

_HERE = Path(__file__).parent


class _IsCourseCode(APIHandler):
    """Takes the code cells of an open notebook, and answers whether they may run by themselves."""

    def initialize(self, known: set[str]) -> None:
        self.known = known

    @authenticated
    def post(self) -> None:
        sources: object = self.get_json_body()
        if not isinstance(sources, list) or not all(isinstance(source, str) for source in sources):
            raise HTTPError(400, "Send a list of texts.")
        self.finish(json.dumps(of_code(sources) in self.known))


def make_server(folder: Path, options: Sequence[str], outdated: Sequence[str] = ()) -> ServerApp:
    """`options` are JupyterLab's. `outdated` names the edited copies of older notebooks."""
    # The package admits version 7 for Colab's sake, but JupyterLab 4 cannot draw its widgets.
    if version("ipywidgets").startswith("7."):
        raise LudomathError("JupyterLab needs ipywidgets 8 or later: run pip install --upgrade ipywidgets.")
    arguments = arguments_for(folder, options)
    server: ServerApp = LabApp.initialize_server(arguments)  # type: ignore[no-untyped-call]
    settings = server.web_app.settings
    # JupyterLab itself would open the browser at /lab, whatever the options say.
    first_page = _settings_in(arguments).get("default_url", "/lab")
    server.default_url = url_path_join(server.base_url, first_page)
    settings.setdefault("websocket_max_message_size", 2 * LARGEST_FILE)

    # What the extension reads, and what it asks.
    settings["page_config_data"]["ludomath"] = json.dumps({"words": extension_words(), "outdated": outdated})
    address = url_path_join(server.base_url, "ludomath/is-course-code")
    route = (address, _IsCourseCode, {"known": course_code()})
    server.web_app.add_handlers(".*", [route])  # type: ignore[no-untyped-call]
    return server


def arguments_for(folder: Path, options: Sequence[str]) -> list[str]:
    """Our settings, but for those that the user's options set, and then these options."""
    given = _settings_in(options)
    ours: dict[str, list[object]] = {
        "ServerApp.root_dir": [folder.resolve()],
        "LabApp.app_settings_dir": [_HERE / "settings" / current()],
        "LabApp.labextensions_path": [_HERE / "extensions", *jupyter_path("labextensions")],
        # It then asks nothing of the network, which in a classroom may be poor.
        "LabApp.extension_manager": ["readonly"],
    }
    if "root_dir" not in given:  # another folder may have no start notebook
        ours["LabApp.default_url"] = [f"/lab/tree/{current()}/{course.START}.ipynb"]
    arguments = []
    for setting, values in ours.items():
        if setting.split(".")[1] not in given:
            arguments += [f"--{setting}={value}" for value in values]
    return [*arguments, *options]


def _settings_in(options: Sequence[str]) -> dict[str, Any]:
    """What the options set, by the setting's own name. Jupyter reads them, since each has many spellings."""
    reader = ServerApp()
    reader.aliases = reader.aliases | LabApp.aliases
    reader.parse_command_line(list(options))
    if reader.config_file:
        reader.load_config_file()
    given: dict[str, Any] = {}
    for section in (*reader.config.values(), *reader.cli_config.values()):
        if isinstance(section, dict):
            given |= section
    if "notebook_dir" in given:  # its former name
        given["root_dir"] = given["notebook_dir"]
    return given
