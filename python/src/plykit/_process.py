"""Runs the command, and turns its status and messages into exceptions and warnings."""

import contextlib
import io
import locale
import os
import subprocess
import sys
import tempfile
import warnings
import weakref
from typing import IO, cast

from ._errors import PlykitError, PlykitWarning
from ._java import SavedClasses, launcher

if sys.platform == "linux":
    import fcntl

_BAD_USAGE = 2
_PIPE_BYTES = 1 << 20
_SECONDS_TO_TIDY_UP = 2
_PREFIX = "plykit: "


class Process:
    """One run of the command. It is ended when nothing refers to it any more, and when Python exits."""

    def __init__(self, arguments: list[str]) -> None:
        command = [*launcher(), *arguments]
        classes = SavedClasses(arguments[0])
        # A pipe that nobody reads meanwhile would fill, and stop the command.
        self._messages = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=self._messages, env=classes.environment()
        )
        self.output = cast(io.BufferedReader, self._process.stdout)
        if sys.platform == "linux":
            # A larger pipe spares the two processes most of their turns. The system may refuse one.
            with contextlib.suppress(OSError):
                fcntl.fcntl(self.output, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        self.stop = weakref.finalize(self, _stop, self._process, self._messages, classes, os.getpid())

    def finish(self) -> None:
        """Waits for the command's end, and then raises its error or warns of its notes."""
        status = self._process.wait()
        self._messages.seek(0)
        text = self._messages.read().decode(locale.getpreferredencoding(False), "replace")
        self.stop()
        # A message begins with the program's name, and may go on for more lines.
        before, *messages = ("\n" + text).split("\n" + _PREFIX)
        if status == 0:
            for note in messages:
                warnings.warn(note.strip(), PlykitWarning, stacklevel=_level_of_caller())
        elif status == _BAD_USAGE and messages:
            raise ValueError(messages[-1].rpartition("\nTry '")[0] or messages[-1].strip())
        elif status == 1 and messages:
            raise PlykitError(messages[-1].strip())
        elif "UnsupportedClassVersionError" in text:
            raise PlykitError("plykit needs Java 17 or later; install one, and name its folder in JAVA_HOME")
        else:
            raise PlykitError(f"plykit's Java process ended with status {status}{before.rstrip()}")


def _stop(process: "subprocess.Popen[bytes]", messages: IO[bytes], classes: SavedClasses, owner: int) -> None:
    if os.getpid() != owner:
        return  # A forked worker that exits must leave its parent's search running.
    process.terminate()
    try:
        process.wait(_SECONDS_TO_TIDY_UP)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    classes.finish(succeeded=process.returncode == 0)
    messages.close()
    cast(IO[bytes], process.stdout).close()


def _level_of_caller() -> int:
    """How far up the stack the first line outside this package is, which a warning should point at."""
    frame, level = sys._getframe(1), 1
    while frame.f_back is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    return level
