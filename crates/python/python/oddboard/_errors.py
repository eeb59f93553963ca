"""What bad input raises."""


class Error(ValueError):
    """Input that cannot be used. The message names the cause and the place."""


class VariantError(Error):
    """There is no such game, or its rules file cannot be played."""


class PositionError(Error):
    """A text is no position of the game."""


class IllegalMoveError(Error):
    """No legal move fits."""


class AmbiguousMoveError(Error):
    """Several legal moves fit. The message lists them."""


class RecordError(Error):
    """A game cannot be read or written."""


# A traceback then shows the name by which each is caught.
for kind in [Error, *Error.__subclasses__()]:
    kind.__module__ = "oddboard"


def check_count(name: str, value: int, least: int, most: int = 2**64 - 1) -> None:
    """Refuses anything but a whole number from `least` to `most`."""
    if not isinstance(value, int) or not least <= value <= most:
        raise Error(f"{name} is a whole number from {least} to {most}, not {value!r}")
