import os

import pytest

from ludomath import LudomathError
from ludomath.publish.runtime import Kit


def unavailable(reason):
    """A user's machine may lack a browser or the network. CI may not."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def kit():
    try:
        return Kit.fetch(live=True)
    except LudomathError as error:
        unavailable(str(error))
