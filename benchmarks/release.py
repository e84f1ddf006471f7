"""The first release, as a peer."""

import io
import subprocess
import zipfile
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
RELEASE = "9c2b119"


def unpack_release(folder: Path) -> Path:
    command = ["git", "archive", "--format=zip", RELEASE]
    archive = subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, check=True).stdout
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return folder
