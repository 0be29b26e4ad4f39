"""The files that pages load, each named after its content, so that no cache serves a stale one."""

import hashlib
import zlib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Assets:
    """top: a folder whose content is copied to the top of the site."""

    top: Path

    def add(self, name: str, content: bytes) -> str:
        """Save a file, and return its address from the top of the site."""
        digest = hashlib.sha256(content).hexdigest()[:10]
        return self.add_at(f"assets/{Path(name).stem}-{digest}{Path(name).suffix}", content)

    def add_pickle(self, name: str, pickled: bytes) -> str:
        """Compressed, as `js/worker.js` expects it."""
        return self.add(f"{name}.pickle", zlib.compress(pickled))

    def add_at(self, address: str, content: bytes) -> str:
        file = self.top / address
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
        return address
