"""Fetching from a CDN, against a server of our own on this machine."""

import hashlib
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from ludomath import LudomathError
from ludomath.publish import assets

FILES = {"dist/a.js": b"the script", "LICENSE": b"the licence"}


@pytest.fixture
def served(tmp_path, monkeypatch):
    folder = tmp_path / "cdn" / "thing@1.0"
    (folder / "dist").mkdir(parents=True)
    for name, data in FILES.items():
        (folder / name).write_bytes(data)
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder.parent))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    pins = {name: hashlib.sha256(data).hexdigest() for name, data in FILES.items()}
    monkeypatch.setattr(assets, "PINS", {"npm": {"thing@1.0": pins}})
    monkeypatch.setenv("PATH", "")  # no npm
    monkeypatch.setenv("LUDOMATH_CDN", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("LUDOMATH_CACHE", str(tmp_path / "cache"))
    yield folder
    server.shutdown()
    server.server_close()


def test_later_exports_need_no_network(served):
    assert assets.package("thing") == FILES
    shutil.rmtree(served)
    assert assets.package("thing") == FILES


def test_a_damaged_cache_is_fetched_again(served, tmp_path):
    assets.package("thing")
    (tmp_path / "cache/assets/thing@1.0/LICENSE").write_bytes(b"rot")
    assert assets.package("thing") == FILES


def test_a_file_that_fails_its_checksum_is_not_kept(served, tmp_path):
    (served / "LICENSE").write_bytes(b"a captive portal's page")
    with pytest.raises(LudomathError, match=r"LICENSE of thing@1\.0 fails its checksum"):
        assets.package("thing")
    assert not (tmp_path / "cache").exists()


def test_a_file_that_cannot_be_fetched(served):
    (served / "LICENSE").unlink()
    with pytest.raises(LudomathError, match=r"thing@1\.0 could not be fetched \(HTTP Error 404"):
        assets.package("thing")


def test_pip_with_no_index(tmp_path, monkeypatch):
    monkeypatch.setenv("LUDOMATH_CACHE", str(tmp_path))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    with pytest.raises(LudomathError, match=r"numpy==\S+ could not be fetched \(ERROR"):
        assets.package("numpy")
