"""Reads the command's Arrow stream."""

import pyarrow

from ._errors import PlykitError
from ._process import Process

# An Arrow stream ends with a message whose length is zero.
_END_OF_STREAM = bytes(4)


class _Output:
    """The command's output as a file. It never ends unless the command has succeeded."""

    def __init__(self, process: Process) -> None:
        self._process = process
        self._failure: BaseException | None = None
        self.closed = False

    def read(self, size: int = -1) -> bytes:
        if self._failure is not None:
            raise self._failure
        try:
            data = self._process.output.read(size)
            if size < 0 or len(data) < size or (data == _END_OF_STREAM and not self._process.output.peek(1)):
                self._process.finish()
                if data != _END_OF_STREAM:
                    raise PlykitError("plykit's rows ended too early")
            return data
        except BaseException as error:
            self._failure = error if isinstance(error, Exception) else PlykitError("the search was interrupted")
            self._process.stop()
            raise

    def close(self) -> None:
        self._failure = self._failure or ValueError("the reader is closed")
        self._process.stop()


class _Reader(pyarrow.ipc.RecordBatchStreamReader):  # type: ignore[misc]
    """pyarrow's own reader would leave its source open."""

    def __init__(self, output: _Output) -> None:
        self._output = output
        super().__init__(pyarrow.PythonFile(output, mode="r"))

    def close(self) -> None:
        self._output.close()

    def __exit__(self, *exception: object) -> None:
        self.close()


def open_reader(arguments: list[str]) -> pyarrow.RecordBatchReader:
    """Starts an export, and waits until it has checked its options and sent its columns."""
    return _Reader(_Output(Process(arguments)))
