"""A route is a function whose parameters say what it takes from a request.

`app`, `visitor` and `request` are given as they are. `body` is JSON of its type, or bytes. A model
is filled from the query, and any other parameter comes from the path or the query.
"""

import inspect
import re
from codecs import BOM_UTF8
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar, get_type_hints

from pydantic import BaseModel, TypeAdapter, ValidationError, create_model

from pawlour.app.access import Visitor
from pawlour.app.http import Request
from pawlour.engine.refusal import Refusal, describe_fault

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])
# The thing whose holder must answer, going by what the path holds and by who asks.
ThingOf = Callable[[Mapping[str, str], Visitor], str | None]

MAX_BODY_BYTES = 128 * 1024
_GIVEN = ("app", "visitor", "request", "body")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Route:
    def __init__(
        self,
        method: str,
        path: str,
        handler: Callable[..., Awaitable[Any]],
        *,
        status: int = 200,
        is_page: bool = False,
        is_slow: bool = False,
        max_body: int = MAX_BODY_BYTES,
        need: Callable[[Visitor], None] = lambda visitor: None,
        at: ThingOf | str | None = None,
    ) -> None:
        """A page's refusals are pages too. A slow route may be cancelled if its caller leaves.

        One that uses what a server has in memory says `at` whose holder it runs: see `app.peers`.
        """
        self.method = method
        self.path = path
        self.handler = handler
        self.status = status
        self.is_page = is_page
        self.is_slow = is_slow
        self.max_body = max_body
        self.need = need
        self.at = at
        self.types = get_type_hints(handler, include_extras=True)
        self.returns = self.types.pop("return")
        self.placeholders = _PLACEHOLDER.findall(path)
        self.pattern = re.compile(_PLACEHOLDER.sub(r"(?P<\1>[^/]+)", path.replace(".", r"\.")))
        self._models = {
            name: kind
            for name, kind in self.types.items()
            if name not in _GIVEN and inspect.isclass(kind) and issubclass(kind, BaseModel)
        }

    @cached_property
    def parameters(self) -> list[type[BaseModel]]:
        """The models of the path and the query, that of the loose parameters first."""
        loose: dict[str, Any] = {
            name: (self.types[name], ... if each.default is each.empty else each.default)
            for name, each in inspect.signature(self.handler).parameters.items()
            if name not in _GIVEN and name not in self._models
        }
        return [create_model(self.handler.__name__, **loose), *self._models.values()]

    @cached_property
    def body(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.types["body"])

    @cached_property
    def result(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.returns)

    def arguments(self, request: Request, placed: Mapping[str, str]) -> dict[str, Any]:
        """All but `app`, `visitor` and `request`."""
        given = {**request.query, **placed}
        try:
            loose, *models = (model.model_validate(given) for model in self.parameters)
        except ValidationError as error:
            raise _malformed(
                error, "path" if error.errors()[0]["loc"][0] in placed else "query"
            ) from None
        arguments = dict(loose) | dict(zip(self._models, models, strict=True))
        if self.types.get("body") is bytes:
            arguments["body"] = request.body
        elif "body" in self.types:
            try:
                arguments["body"] = self.body.validate_json(request.body.removeprefix(BOM_UTF8))
            except ValidationError as error:
                raise _malformed(error, "body") from None
        return arguments


def the_class(placed: Mapping[str, str], visitor: Visitor) -> str | None:
    return placed.get("class_id") or (visitor.tablet.class_id if visitor.tablet else None)


class Routes(list[Route]):
    def __init__(self, routes: Iterable[Route] = (), at: ThingOf | str | None = None) -> None:
        super().__init__(routes)
        self._at = at

    def add(self, method: str, path: str, **manner: Any) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.append(Route(method, path, handler, **{"at": self._at, **manner}))
            return handler

        return add

    def page(self, path: str, **manner: Any) -> Callable[[Handler], Handler]:
        return self.add("GET", path, is_page=True, **manner)


def _malformed(error: ValidationError, where: str) -> Refusal:
    fault = error.errors(include_url=False, include_input=False)[0]
    return Refusal("bad-message", describe_fault({**fault, "loc": (where, *fault["loc"])}))
