"""The test sheet, which measures how far a printer puts the backs from the fronts."""

from pawlour.engine.errors import PawlourError
from pawlour.i18n import _
from pawlour.printing.settings import MAX_OFFSET, Settings
from pawlour.printing.sheet import Place, Sheet

_ARM = 62.0
_SCALE_AT = 42.0


def alignment_sheets(settings: Settings) -> list[Sheet]:
    if not settings.duplex:
        raise PawlourError(_("The test sheet needs backs that are long-edge or short-edge."))
    width, height = settings.page
    centre = Place(width / 2, height / 2)
    front = Sheet(_("Test sheet"))
    steps = _(
        "Print both pages on one sheet, at actual size, as you will print the cards. Hold it up to "
        "a light with the scales towards you. Where the long lines cross the scales, read X and Y. "
        "Add them to the offsets that this sheet was printed with (X {x}, Y {y})."
    ).format(x=f"{settings.offset_x:g}", y=f"{settings.offset_y:g}")
    front.text((25, 25), width - 50, steps, _("Line up the backs"))
    front.line([(centre.x - _ARM, centre.y), (centre.x + _ARM, centre.y)])
    front.line([(centre.x, centre.y - _ARM), (centre.x, centre.y + _ARM)])
    back = Sheet(_("Test sheet"), upside_down=settings.backs == "short-edge")
    _scales(back, centre.moved(settings.offset_x, settings.offset_y))
    return [front, back]


def _scales(sheet: Sheet, centre: Place) -> None:
    """Each tick is a step further along its line, which leaves room for its number."""
    sheet.ring(centre, 10)
    sheet.word(centre.moved(0, -_SCALE_AT - 29), "X")
    sheet.word(centre.moved(_SCALE_AT + 32, 0), "Y")
    for halves in range(-int(2 * MAX_OFFSET), int(2 * MAX_OFFSET) + 1):
        offset, along = halves / 2, _SCALE_AT + halves * 2.2
        across = centre.moved(offset, -along)
        down = centre.moved(along, offset)
        sheet.line([(across.x, across.y - 1.1), (across.x, across.y + 1.1)])
        sheet.line([(down.x - 1.1, down.y), (down.x + 1.1, down.y)])
        if halves % 2 == 0:
            sheet.word(across.moved(5, 0), f"{offset:g}")
            sheet.word(down.moved(0, -4), f"{offset:g}")
