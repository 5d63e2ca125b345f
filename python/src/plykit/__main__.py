"""The ``plykit`` command, as pip installs it."""

import os
import signal
import subprocess
import sys

from ._errors import PlykitError
from ._java import launcher


def main() -> None:
    try:
        command = [*launcher(), *sys.argv[1:]]
    except PlykitError as error:
        sys.exit(str(error))
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    # Python ignores this signal, and the command would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
