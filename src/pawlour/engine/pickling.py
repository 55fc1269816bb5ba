"""Unpickles an object whose lists are `Final`, which compiled code lets nobody replace."""

from typing import Any

from pawlour.engine.ints import IntList


def rebuilt(kind: type, arguments: tuple[Any, ...], attributes: dict[str, Any]) -> Any:
    """A blank one, whose own lists and knowledge are filled in."""
    blank = kind(*arguments)
    for name, value in attributes.items():
        own = getattr(blank, name, None)
        if isinstance(own, IntList):
            own.become(value)
        elif hasattr(own, "learn_from"):
            getattr(blank, name).learn_from(value)
        elif own is not value:
            setattr(blank, name, value)
    return blank
