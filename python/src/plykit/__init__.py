"""Chess games from PGN and .plyz archives as Arrow tables, with plykit's searches.

Each function runs the ``plykit`` command that this package carries. Its keywords are that command's options, with ``_``
for ``-``. ``True`` gives a switch, ``False`` and ``None`` leave an option out, and a list repeats one::

    plykit.count("games.plyz", player="Tal", not_event=["blitz", "simul"], either_color=True, where="greek-gift")

A bad option raises ``ValueError``, a failure raises ``PlykitError``, and the command's notes are ``PlykitWarning``s.
"""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from ._arguments import Files, Option, arguments
from ._errors import PlykitError, PlykitWarning
from ._process import Process

if TYPE_CHECKING:
    import pyarrow

__all__ = ["PlykitError", "PlykitWarning", "count", "explore", "pack", "scan", "stats"]


def scan(
    files: Files,
    *,
    per: Literal["game", "ply"] = "game",
    columns: str | Sequence[str] | None = None,
    **filters: Option,
) -> pyarrow.RecordBatchReader:
    """Streams the rows that ``plykit export`` gives, for DuckDB, polars, pandas or a loop over the batches.

    The rows can be read once. Closing the reader, as ``with`` does, ends the search. If the search fails midway,
    reading raises ``PlykitError``.
    """
    # Importing pyarrow takes as long as a small search, so the other functions do without.
    from ._reader import open_reader

    if columns is not None and len(columns) == 0:
        raise ValueError("columns is empty; name some, or leave it out for the default ones")
    return open_reader(arguments("export", files, filters, format="arrow", per=per, columns=columns))


def count(files: Files, **filters: Option) -> int:
    """Returns how many games match."""
    return int(_output_of(arguments("find", files, filters, count=True)))


def explore(files: Files, **filters: Option) -> dict[str, Any]:
    """Returns what was played in the position of ``moves`` or ``fen``, in the shape of Lichess's explorer.

    With ``depth``, each move has its own ``moves``.
    """
    position: dict[str, Any] = json.loads(_output_of(arguments("explore", files, filters, json=True)))
    return position


def stats(files: Files, by: str | Sequence[str], **filters: Option) -> list[dict[str, Any]]:
    """Groups the matching games by some keys, and returns each group's games, score and performance."""
    keys = by if isinstance(by, str) else ",".join(by)
    groups: list[dict[str, Any]] = json.loads(_output_of(arguments("stats", files, filters, by=keys, json=True)))
    return groups


def pack(files: Files, output: str | os.PathLike[str] | None = None, **options: Option) -> None:
    """Packs games into an archive, as in ``pack("games.pgn.zst", "games.plyz", level="indexed")``.

    Without ``output``, the archive is named after the file. One that exists needs ``force`` or ``append``.
    """
    if output is not None and os.fspath(output).startswith("-"):
        output = os.path.join(os.curdir, output)
    _output_of(arguments("pack", files, options, output=output))


def _output_of(command: list[str]) -> bytes:
    process = Process(command)
    try:
        output = process.output.read()
        process.finish()
        return output
    finally:
        process.stop()
