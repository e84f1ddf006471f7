import pytest

from tests import driving
from tests.conftest import unavailable


@pytest.fixture(scope="session")
def browser():
    if not driving.find_chromium():
        unavailable("no Chromium: put chromium on PATH, or name it in LUDOMATH_CHROMIUM")
    with driving.chromium() as browser:
        yield browser
