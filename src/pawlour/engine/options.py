"""The base of each game's options: one model gives checking, docs, forms and flags."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.json_schema import SkipJsonSchema

from pawlour.engine.errors import BadOptions, PawlourError, did_you_mean, quoted, suggestion
from pawlour.i18n import _

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,18}(\.0*)?")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def plain_key(key: object) -> str:
    """An option's name, however it was typed."""
    return re.sub(r"[\s_-]+", "_", str(key).strip().lower())


def plain_value(value: Any) -> Any:
    """A value, however it was typed: ' 8 ' is 8, and 'First_Turn' is 'first-turn'."""
    if isinstance(value, str):
        text = unicodedata.normalize("NFKC", value).strip().lower()
        if _WHOLE_NUMBER.fullmatch(text):
            return int(text.partition(".")[0])
        return re.sub(r"(?<=\w)[\s_-]+(?=\w)", "-", text)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.item() if type(value).__module__ == "numpy" and value.ndim == 0 else value


def plain_steps(value: Any) -> list[int]:
    """The option `help`, however it was typed: '3, 0' and '3/0' are [3, 0]."""
    steps = value.tolist() if type(value).__module__ == "numpy" else value
    if isinstance(steps, str):
        steps = re.findall(r"[^\s,/()[\]]+", steps)
    if steps is None or isinstance(steps, list | tuple):
        steps = [plain_value(each) for each in steps or ()]
        if all(type(each) is int and each >= 0 for each in steps):
            return list(steps)
    message = _("The option help is a number of steps for each seat, such as [3, 0], not {value}.")
    raise BadOptions(message.format(value=quoted(value)), "help")


class BadRule(BadOptions):
    """A refusal in two wordings: its message names the keys that are typed, and `on_a_form`
    names the labels that a form shows."""

    def __init__(self, message: str, *options: str, on_a_form: str = "") -> None:
        super().__init__(message, *options)
        self.on_a_form = on_a_form


def in_labels(error: PawlourError) -> str:
    """An error's message, for somebody who has filled in a form and never seen a key."""
    return error.on_a_form if isinstance(error, BadRule) else str(error)


class Options(BaseModel):
    """Each field has a title and a description, marked for translation."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    # The values that follow the maker's text, where a default departs from it.
    to_the_letter: ClassVar[Mapping[str, Any]] = {}

    # Steps for each seat, or none at all. It goes with who sits where, so no form shows it.
    help: SkipJsonSchema[tuple[int, ...]] = Field(
        (), strict=False, exclude_if=lambda steps: not steps
    )

    @classmethod
    def house_rules(cls) -> list[str]:
        """The options that are the same for every seat."""
        return [name for name in cls.model_fields if name != "help"]

    def filled(self, players: int) -> Self:
        """With the defaults filled in that depend on the players, or on other options."""
        return self

    def check(self, players: int) -> None:
        """Refuses filled options that do not go together, or cannot be dealt."""

    def fitted(self, players: int) -> Self:
        """Filled and checked."""
        filled = self.filled(players)
        filled.check(players)
        return filled

    @classmethod
    def unused_when(cls, name: str) -> list[dict[str, Any]]:
        """The cases in which an option means nothing, each as the values of other options."""
        return []

    def applies(self, name: str) -> bool:
        return not any(
            all(getattr(self, other) == value for other, value in case.items())
            for case in self.unused_when(name)
        )

    @classmethod
    def label(cls, name: str) -> str:
        """What a form calls an option."""
        return _(cls.model_fields[name].title or name)

    @classmethod
    def value_label(cls, name: str, value: object) -> str:
        """What a form calls one of an option's values."""
        if isinstance(value, bool):
            return _("Yes") if value else _("No")
        label = cls._schema(name).get("labels", {}).get(str(value))
        return _(label) if label else str(value)

    @classmethod
    def tidy(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        """Options as a person typed them, in their proper spelling."""
        tidied: dict[str, Any] = {}
        for key, value in given.items():
            name = plain_key(key)
            if name not in cls.model_fields:
                unknown = _("There is no option {name}.").format(name=quoted(key))
                raise BadOptions(f"{unknown} {suggestion(name, cls.model_fields)}", name)
            if name in tidied:
                raise BadOptions(_("The option {name} is given twice.").format(name=name), name)
            if name == "help":
                tidied[name] = plain_steps(value)
            else:
                tidied[name] = cls._tidy_value(name, plain_value(value))
        return tidied

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> Self:
        tidied = cls.tidy(given)
        try:
            return cls.model_validate(tidied)
        except ValidationError as error:
            first = error.errors()[0]
            cause = first.get("ctx", {}).get("error")
            if isinstance(cause, BadOptions):
                raise cause from None
            name = str(first["loc"][0])
            raise cls._refuse(name, tidied.get(name)) from None

    @classmethod
    def choices(cls, name: str) -> list[str]:
        """The words that an option takes."""
        return [word for form in cls._forms(name) for word in _listed(form) if type(word) is str]

    @classmethod
    def allowed(cls, name: str) -> str:
        """All that an option takes, in words."""
        return cls._allowed(name, lambda value: str(value).lower())

    @classmethod
    def _allowed(cls, name: str, word: Callable[[object], str]) -> str:
        return ", ".join(part for form in cls._forms(name) for part in _in_words(form, word))

    @classmethod
    def _schema(cls, name: str) -> dict[str, Any]:
        if cls not in _schemas:
            _schemas[cls] = cls.model_json_schema()["properties"]
        return _schemas[cls][name]

    @classmethod
    def _forms(cls, name: str) -> list[dict[str, Any]]:
        field = cls._schema(name)
        forms: list[dict[str, Any]] = field.get("anyOf", [field])
        return forms

    @classmethod
    def _tidy_value(cls, name: str, value: Any) -> Any:
        if any(form.get("type") == "boolean" for form in cls._forms(name)):
            if type(value) is int and value in (0, 1):
                return bool(value)
            return _TRUTH.get(value, value) if isinstance(value, str) else value
        if value is False and "off" in cls.choices(name):
            return "off"
        if isinstance(value, bool):  # Python would take True for 1.
            raise cls._refuse(name, value)
        return value

    @classmethod
    def _refuse(cls, name: str, value: object) -> BadOptions:
        message = _("The option {name} cannot be {value}. It takes: {allowed}.").format(
            name=name, value=quoted(value), allowed=cls.allowed(name)
        )
        if isinstance(value, str) and (nearest := did_you_mean(value, cls.choices(name))):
            message += " " + nearest
        on_a_form = _("“{option}” cannot be {value}. It takes: {allowed}.").format(
            option=cls.label(name),
            value=quoted(value),
            allowed=cls._allowed(name, lambda each: cls.value_label(name, each)),
        )
        return BadRule(message, name, on_a_form=on_a_form)


_schemas: dict[type[Options], dict[str, dict[str, Any]]] = {}


def _listed(form: Mapping[str, Any]) -> list[Any]:
    return [form["const"]] if "const" in form else list(form.get("enum", []))


def _in_words(form: Mapping[str, Any], word: Callable[[object], str]) -> Iterator[str]:
    if listed := _listed(form):
        yield from map(word, listed)
    elif form.get("type") == "boolean":
        yield from map(word, (True, False))
    elif form.get("type") == "integer":
        span = {"low": form.get("minimum"), "high": form.get("maximum")}
        if "multipleOf" in form:
            yield _("a multiple of {step} from {low} to {high}").format(
                step=form["multipleOf"], **span
            )
        elif span["high"] is None:
            yield _("{low} or more").format(**span)
        else:
            yield _("{low} to {high}").format(**span)
