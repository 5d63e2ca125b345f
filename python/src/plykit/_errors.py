"""What the package raises and warns."""


class PlykitError(OSError):
    """A file is damaged or cannot be read or written, or Java cannot run plykit."""

    __module__ = "plykit"


class PlykitWarning(UserWarning):
    """A note on an answer, such as how many games were unreadable."""

    __module__ = "plykit"
