"""Starting a round of practice."""

from pydantic import ConfigDict

from pawlour.app.access import Visitor
from pawlour.app.household.profiles import Profile, Profiles
from pawlour.app.rooms.directory import RoomAddress, Rooms
from pawlour.engine.errors import quoted
from pawlour.engine.events import Json
from pawlour.engine.json_models import GameName, Model
from pawlour.engine.parts.practice import Practice
from pawlour.engine.parts.prizes import Prizes
from pawlour.engine.parts.skill import Skill
from pawlour.engine.refusal import Refusal
from pawlour.engine.spec import AnySpec
from pawlour.games import SPECS
from pawlour.games.by_name import load_game, spec_of
from pawlour.i18n import _
from pawlour.table.protocol.commands import NewRoom, NewSeat
from pawlour.table.protocol.fields import Settings
from pawlour.table.room.learner import Learner


class NewPractice(Model):
    """Each further key is one of the game's choices, or one of its aids."""

    model_config = ConfigDict(extra="allow")

    game: GameName | None = None
    settings: Settings = Settings()


def practice_of(game: str | None) -> tuple[AnySpec, Practice]:
    """With no name, of the first game that has any."""
    spec = spec_of(game) if game else next(spec for spec in SPECS.values() if spec.practice)
    return spec, spec.need(spec.practice)


class Rounds:
    def __init__(self, profiles: Profiles, rooms: Rooms) -> None:
        self._profiles = profiles
        self._rooms = rooms

    async def prizes(self, profile: Profile, game: str) -> Json:
        spec, practice = practice_of(game)
        answers = await self._profiles.answers(profile, spec)
        return {
            ladder.name: Prizes.of(ladder, ladder.among(answers)).shown(practice.stickers)
            for ladder in practice.ladders
        }

    async def start(
        self, profile: Profile, wanted: NewPractice, visitor: Visitor, class_id: str | None = None
    ) -> RoomAddress:
        spec, practice = practice_of(wanted.game)
        chosen = {key: v for key, v in (wanted.model_extra or {}).items() if v is not None}
        aids = {aid.name: chosen.pop(aid.name, False) is True for aid in spec.aids}
        for name in chosen.keys() - set(practice.choices):
            message = _("Practice has no setting {name}.")
            raise Refusal("bad-message", message.format(name=quoted(name)))
        game = load_game(spec.name, 1, {**practice.options, **chosen})
        ladder = practice.ladder_for(game.options)
        answers = ladder.among(await self._profiles.answers(profile, spec))
        learner = Learner(
            profile=profile.id, skill=Skill.of(ladder, answers), prizes=Prizes.of(ladder, answers)
        )
        request = NewRoom(
            game=spec.name,
            options=game.changed_options,
            variant_name=_(practice.title),
            seats=[
                NewSeat.model_validate({"name": profile.name, "avatar": profile.avatar, **aids})
            ],
            settings=wanted.settings,
        )
        room = await self._rooms.create(request, visitor, learner, class_id)
        await self._profiles.replace_room(profile, room.id)
        return room
