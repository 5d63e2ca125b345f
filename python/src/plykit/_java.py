"""Finds Java, and says how to start the release that this package carries."""

import contextlib
import os
import shutil
import zlib

from ._errors import PlykitError

_RELEASE = os.path.join(os.path.dirname(os.path.abspath(__file__)), "_release")
_JAR = os.path.join(_RELEASE, "lib", "plykit.jar")


def _java() -> str:
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=os.path.join(home, "bin") if home else None)
    if java is None:
        where = f"in JAVA_HOME ({home})" if home else "on the PATH"
        raise PlykitError(
            f"plykit needs Java 17 or later, and found no Java {where}. Install a runtime, as with"
            " 'apt install default-jre-headless', 'brew install openjdk' or 'conda install -c conda-forge openjdk'."
        )
    return java


def launcher() -> list[str]:
    """The words that start plykit. On Windows a batch file would take some of the arguments for commands."""
    java = _java()
    if os.name == "nt":
        return [java, *os.environ.get("JAVA_OPTS", "").split(), "-jar", _JAR]
    return ["/bin/sh", os.path.join(_RELEASE, "bin", "plykit")]


class SavedClasses:
    """The classes of one command, which Java saves in the user's cache folder after its first run, to start sooner."""

    def __init__(self, command: str) -> None:
        self._unfinished: str | None = None
        self._options: list[str] = []
        # The file fits only one Java and one installation of the package.
        made_for = [(path, os.stat(path).st_mtime) for path in (os.path.realpath(_java()), _JAR)]
        folder = os.path.join(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "plykit")
        self._file = os.path.join(folder, f"{command}-{zlib.crc32(ascii(made_for).encode()):08x}.jsa")
        if os.name == "nt" or len(folder.split()) > 1:
            return  # JAVA_OPTS is split at spaces.
        if os.path.exists(self._file):
            self._options = [f"-XX:SharedArchiveFile={self._file}", "-Xlog:cds*=off:stderr"]
            return
        with contextlib.suppress(OSError):
            os.makedirs(folder, exist_ok=True)
        if os.access(folder, os.W_OK):
            self._unfinished = f"{self._file}.{os.urandom(8).hex()}"
            self._options = [f"-XX:ArchiveClassesAtExit={self._unfinished}", "-Xlog:cds*=off:stderr"]

    def environment(self) -> dict[str, str]:
        return {**os.environ, "JAVA_OPTS": " ".join([*self._options, os.environ.get("JAVA_OPTS", "")])}

    def finish(self, *, succeeded: bool) -> None:
        """Keeps what a run has saved, unless it ended too early to have loaded the usual classes."""
        if self._unfinished is not None:
            with contextlib.suppress(OSError):
                if succeeded:
                    os.replace(self._unfinished, self._file)
                else:
                    os.remove(self._unfinished)
