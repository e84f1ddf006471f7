import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml

import ludomath

ROOT = Path(__file__).parents[1]


def test_playing_loads_no_heavy_library():
    tables = "ludomath.panels.YamsTable(), ludomath.panels.PokerTable()"
    code = f"import sys, ludomath; list(map(ludomath.show, [{tables}])); print(*sys.modules)"
    loaded = (
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.decode().split()
    )
    assert {"sympy", "scipy", "matplotlib", "IPython", "ipywidgets"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    "module", [ludomath, ludomath.yams, ludomath.poker, ludomath.panels, ludomath.classroom]
)
def test_every_public_name_exists_and_is_documented(module):
    page = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md"))
    for name in module.__all__:
        assert getattr(module, name)
        assert re.search(rf"`(\w+\.)?{name}\b", page), name


def test_conda_installs_what_pip_would():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    environment = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
    assert environment["channels"] == ["conda-forge", "nodefaults"]
    assert set(project["dependencies"]) <= {
        str(each).replace("-base", "") for each in environment["dependencies"]
    }
