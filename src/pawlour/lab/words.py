"""What the lab's form calls things, for a designer who has never seen a key."""

from collections.abc import Mapping
from typing import Any

from pawlour.engine.spec import AnySpec
from pawlour.i18n import speaking

BOT_NAMES = {"random": "Silly", "easy": "Easy", "medium": "Clever", "expert": "Expert"}


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def changes_in_words(spec: AnySpec, options: Mapping[str, Any]) -> list[str]:
    """Such as "Boxes: 8". In English, as the reports are."""
    model = spec.options
    with speaking("en"):
        return [
            f"Help: {'/'.join(map(str, value)) or 'None'}"
            if name == "help"
            else f"{model.label(name)}: {model.value_label(name, value)}"
            for name, value in options.items()
        ]
