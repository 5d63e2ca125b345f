"""Turns a function's arguments into those of the command."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TypeAlias

File: TypeAlias = "str | os.PathLike[str]"
Files: TypeAlias = "File | Iterable[File]"
Option: TypeAlias = "File | float | bool | Iterable[File | float] | None"

# These would have the command print something else than the function reads.
_NO_KEYWORDS = {"output", "format", "list", "count", "json", "help"}


def arguments(command: str, files: Files, keywords: Mapping[str, Option], /, **own: Option) -> list[str]:
    """The words of a command. A value is joined to its option and files follow ``--``, so neither can be an option."""
    for name in keywords:
        if name in _NO_KEYWORDS or not name.isidentifier():
            raise TypeError(f"unexpected keyword argument {name!r}")
    words = [command]
    for name, given in (*own.items(), *keywords.items()):
        flag = "--" + name.replace("_", "-")
        if given is True:
            words.append(flag)
        elif given is not False and given is not None:
            values = _each(given)
            if not values:
                raise ValueError(f"{name} is an empty list; give None to leave it out")
            words.extend(f"{flag}={value}" for value in values)
    names = _each(files)
    if not names:
        raise ValueError("no files were given")
    for name in names:
        os.stat(name)  # A missing file raises what it does anywhere in Python.
    return [*words, "--", *("./-" if name == "-" else name for name in names)]


def _each(given: object) -> list[str]:
    values = given if isinstance(given, Iterable) and not isinstance(given, str | bytes | os.PathLike) else [given]
    return [os.fsdecode(value) if isinstance(value, bytes | os.PathLike) else str(value) for value in values]
