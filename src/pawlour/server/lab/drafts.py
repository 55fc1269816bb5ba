"""Rules as the lab's form sends them, and what they come to."""

from contextlib import suppress

from pydantic import BaseModel, Field

from pawlour.engine.errors import PawlourError
from pawlour.engine.events import Json
from pawlour.engine.game import Game
from pawlour.games.registry import DEFAULT_PLAYERS
from pawlour.table.commands import GameName
from pawlour.table.room import Model, VariantName, spec_of


class Draft(Model):
    game: GameName
    variant_name: VariantName | None = None
    players: int = Field(DEFAULT_PLAYERS, strict=True)
    options: Json = Field(default_factory=dict)

    def load(self) -> Game:
        return Game(spec_of(self.game), self.players, self.options, self.variant_name or None)


class Verdict(BaseModel):
    """Either `problem`, or the other two."""

    problem: str | None = None
    # The options that make a difference, and the value of every option.
    options: Json | None = None
    values: Json | None = None


def judge(draft: Draft) -> Verdict:
    try:
        game = draft.load()
    except PawlourError as error:
        return Verdict(problem=str(error))
    return Verdict(options=_real_changes(game), values=game.options.model_dump(mode="json"))


def _real_changes(game: Game) -> Json:
    """An option's usual value may depend on the others, so each is tried without."""
    changes, values = game.changed_options, game.options.model_dump()
    for name in game.changed_options:
        others = {key: value for key, value in changes.items() if key != name}
        with suppress(PawlourError):
            if game.spec.options.parse(others).fitted(game.players).model_dump() == values:
                changes = others
    return changes
