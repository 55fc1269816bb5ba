"""Pictures that belong to no one game: the logo, the avatars and the icons."""

from collections.abc import Callable
from functools import partial

from pawlour.art.common.avatars import BOTS, CATS, avatar, bot
from pawlour.art.common.icons import ICONS, icon
from pawlour.art.common.logo import logo

# What each `avatar-N` shows, as a msgid, for those who cannot see it.
AVATAR_NAMES = tuple(name for name, _, _ in CATS)

PICTURES: dict[str, Callable[[], str]] = {
    "logo": logo,
    **{f"avatar-{number}": partial(avatar, number) for number in range(len(CATS))},
    **{f"bot-{level}": partial(bot, level) for level in BOTS},
    **{f"icon-{name}": partial(icon, name) for name in ICONS},
}
