"""Debian's packages, unpacked into .tools/: that needs no root, and starts no service."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

UNPACKED = Path(__file__).parents[1] / ".tools"


def unpack(packages: list[str]) -> None:
    """With whatever they need that the system lacks. apt checks their signatures as usual."""
    if not packages or not shutil.which("apt-get"):
        return
    print(f"Unpacking {', '.join(packages)} into {UNPACKED.name}...", flush=True)
    with TemporaryDirectory() as scratch:
        # apt's own account does the downloading when it is run as root.
        Path(scratch).chmod(0o755)
        for folder in ("lists", "archives"):
            Path(scratch, folder, "partial").mkdir(parents=True)
        settings = (
            f"Dir::State::Lists={scratch}/lists",
            f"Dir::Cache={scratch}",
            "Debug::NoLocking=1",
        )
        apt = ["apt-get", "-qq", *(f"-o{setting}" for setting in settings)]
        subprocess.call([*apt, "update"])
        for package in packages:
            fetch = ["install", "--yes", "--download-only", "--no-install-recommends", package]
            subprocess.call([*apt, *fetch], stdout=subprocess.DEVNULL)
        for archive in Path(scratch, "archives").glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", archive, UNPACKED], check=True)


def environment_for(program: Path) -> dict[str, str]:
    """One in which an unpacked program finds the libraries that came with it."""
    if not program.is_relative_to(UNPACKED):
        return dict(os.environ)
    libraries = (*UNPACKED.glob("usr/lib/*-linux-*"), *UNPACKED.glob("lib/*-linux-*"))
    return os.environ | {"LD_LIBRARY_PATH": os.pathsep.join(map(str, libraries or [UNPACKED]))}


# In a mount namespace of the program's own, so nothing else on the system sees the change.
_OVERLAY = (
    *("unshare", "--map-root-user", "--mount", "sh", "-c"),
    'mount -t overlay overlay -o "lowerdir=$0:/usr" /usr && exec "$@"',
    str(UNPACKED / "usr"),
)


def can_overlay() -> bool:
    """Some systems allow a user no namespaces."""
    return subprocess.call([*_OVERLAY, "true"], stderr=subprocess.DEVNULL) == 0


def as_installed(program: Path) -> list[str]:
    """A command that runs the program. An unpacked one sees what came with it laid over /usr."""
    if not program.is_relative_to(UNPACKED):
        return [str(program)]
    return [*_OVERLAY, f"/{program.relative_to(UNPACKED)}"]
