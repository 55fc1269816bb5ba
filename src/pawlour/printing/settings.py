"""How a box is to be printed."""

from dataclasses import dataclass
from math import isfinite

from pawlour.engine.errors import PawlourError, quoted, suggestion
from pawlour.engine.options import plain_value
from pawlour.i18n import LANGUAGES, _

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
BACKS = ("long-edge", "short-edge", "fold", "none")
MAX_OFFSET = 5.0


@dataclass(frozen=True)
class Settings:
    paper: str = "a4"
    backs: str = "long-edge"
    offset_x: float = 0  # Millimetres that the backs move right, and down, on their own page.
    offset_y: float = 0
    ink_saving: bool = False
    language: str = "en"
    seed: int = 0

    def __post_init__(self) -> None:
        for name, choices in (("paper", PAPERS), ("backs", BACKS), ("language", LANGUAGES)):
            value = plain_value(getattr(self, name))
            if value not in choices:
                unknown = _("{name} cannot be {value}.").format(name=name, value=quoted(value))
                raise PawlourError(f"{unknown} {suggestion(value, choices)}")
            object.__setattr__(self, name, value)
        for offset in (self.offset_x, self.offset_y):
            if not isfinite(offset) or abs(offset) > MAX_OFFSET:
                message = _("An offset is from -{most} to {most} mm, not {offset}.")
                raise PawlourError(message.format(most=f"{MAX_OFFSET:g}", offset=offset))
            if offset and not self.duplex:
                raise PawlourError(_("An offset needs backs that are long-edge or short-edge."))

    @property
    def page(self) -> tuple[float, float]:
        return PAPERS[self.paper]

    @property
    def duplex(self) -> bool:
        return self.backs.endswith("-edge")
