"""The name of a variant that nobody named: a list of its changes, such as "Boxes: 8".

Such a name is true only of one set of rules and in one language. So it is recognised wherever it
comes back from, a saved variant, a file or a bookmark, and is written afresh.
"""

import re
from functools import cache

from pawlour.engine.events import Json
from pawlour.engine.game import Game
from pawlour.engine.spec import AnySpec
from pawlour.games.variants import MAX_NAME_LENGTH
from pawlour.i18n import LANGUAGES, _, speaking

_BETWEEN = ", "


def name_from_changes(spec: AnySpec, options: Json) -> str:
    model = spec.options
    changes = [
        _change(model.label(name), model.value_label(name, value))
        for name, value in options.items()
        if value is not None and name in model.house_rules()
    ]
    return _BETWEEN.join(changes)[:MAX_NAME_LENGTH] or _("Usual rules")


def lists_changes(spec: AnySpec, name: str) -> bool:
    """Whether a name says no more than `name_from_changes` would, of any rules in any language."""
    parts = name.split(_BETWEEN)
    # The last part of a long list is cut short, and may have lost a space at its end too.
    if len(parts) > 1 and len(name) >= MAX_NAME_LENGTH - 1:
        parts.pop()
    return not name or all(re.sub(r"\d+$", "0", part) in _possible_parts(spec) for part in parts)


def true_name(game: Game) -> str:
    name = game.variant_name or ""
    if lists_changes(game.spec, name):
        return name_from_changes(game.spec, game.changed_options)
    return name


def _change(option: str, value: str) -> str:
    return _("{option}: {value}").format(option=option, value=value)


@cache
def _possible_parts(spec: AnySpec) -> set[str]:
    """With 0 for whatever number a part ends in."""
    model, parts = spec.options, set()
    for language in LANGUAGES:
        with speaking(language):
            parts.add(_("Usual rules"))
            for name in model.house_rules():
                for value in (0, True, False, *model.choices(name)):
                    parts.add(_change(model.label(name), model.value_label(name, value)))
    return {re.sub(r"\d+$", "0", part) for part in parts}
