"""The few helpers that all drawings share."""

from html import escape


def _value(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 2):g}"


def tag(name: str, *children: str, **attributes: str | float | None) -> str:
    """One element. `stroke_width=2` gives `stroke-width="2"`, and None leaves an attribute out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def path(d: str, fill: str | None = None, **attributes: str | float | None) -> str:
    return tag("path", d=d, fill=fill, **attributes)


def circle(
    x: float, y: float, r: float, fill: str | None = None, **attributes: str | float | None
) -> str:
    return tag("circle", cx=x, cy=y, r=r, fill=fill, **attributes)


def ellipse(
    x: float,
    y: float,
    rx: float,
    ry: float,
    fill: str | None = None,
    **attributes: str | float | None,
) -> str:
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def rect(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: str | None = None,
    **attributes: str | float | None,
) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def group(*children: str, **attributes: str | float | None) -> str:
    return tag("g", *children, **attributes)


def placed(*children: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Scale and turn (in degrees, clockwise) about the origin, then move it to x, y."""
    steps = f"translate({_value(x)} {_value(y)})"
    if turn:
        steps += f"rotate({_value(turn)})"
    if scale != 1:
        steps += f"scale({scale:.4g})"
    return group(*children, transform=steps)


def document(width: float, height: float, *children: str, bleed: float = 0) -> str:
    """A whole picture. `bleed` also shows that much of what is drawn beyond each edge."""
    box = (-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)
    return tag(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(_value(side or 0) for side in box),
    )
