"""Where the cache is, and how a file is written whole or not at all."""

import os
import secrets
from pathlib import Path


def cache_folder() -> Path:
    if chosen := os.environ.get("LUDOMATH_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("ludomath", appauthor=False)


def write_whole(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, even with several writers or a crash."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
