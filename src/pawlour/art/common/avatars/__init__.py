"""The cats that people choose from. A child knows each by one thing that she can see and name."""

from collections.abc import Callable

from pawlour.art.common.avatars import animals, costumes, portraits, scenes
from pawlour.art.common.avatars.face import badge
from pawlour.i18n import N_

# A cat's place here is its number, which is stored: add at the end, with a name in `CAT_NAMES`.
CATS: tuple[tuple[str, str, Callable[[], str]], ...] = (
    (N_("Ginger cat"), "#8fe3d5", portraits.ginger),
    (N_("Cat with a bow"), "#ffb8cf", portraits.bow),
    (N_("Wizard cat"), "#ffe27a", portraits.wizard),
    (N_("Pirate cat"), "#8ccbff", portraits.pirate),
    (N_("Lion cat"), "#b9e88a", portraits.lion),
    (N_("Cat with big ears"), "#d3bfff", portraits.big_ears),
    (N_("Cat with headphones"), "#ffc890", portraits.headphones),
    (N_("Chef cat"), "#ff9087", portraits.chef),
    (N_("Cat with glasses"), "#62c48a", portraits.glasses),
    (N_("Party cat"), "#8f7ae8", portraits.party),
    (N_("Cat with a flower"), "#4aa8d8", portraits.flower),
    (N_("Sleepy cat"), "#fff0cf", portraits.nightcap),
    (N_("Bunny cat"), "#e8739e", animals.bunny),
    (N_("Cowboy cat"), "#bfe6ff", portraits.cowboy),
    (N_("Cat in a box"), "#c8f0c0", scenes.box),
    (N_("Unicorn cat"), "#6a5acd", animals.unicorn),
    (N_("Pineapple cat"), "#ffc4d6", costumes.pineapple),
    (N_("Cat with a snorkel"), "#3fb8d8", portraits.snorkel),
    (N_("Frog cat"), "#fff3a8", animals.frog),
    (N_("Cat with a balloon"), "#d6f0ff", scenes.balloon),
    (N_("Ghost cat"), "#55488f", costumes.ghost),
    (N_("Butterfly cat"), "#d4f5dc", animals.butterfly),
    (N_("Viking cat"), "#4a8fc0", portraits.viking),
    (N_("Cat in a car"), "#ffe9a0", scenes.car),
    (N_("Ice cream cat"), "#7fdcd0", costumes.ice_cream),
    (N_("Shark cat"), "#d0f4f7", animals.shark),
    (N_("Mushroom cat"), "#b5e09a", portraits.mushroom),
    (N_("Cat in a teacup"), "#9b86e8", scenes.teacup),
    (N_("Reindeer cat"), "#3f9a78", animals.reindeer),
    (N_("Star cat"), "#46509e", costumes.starry),
    (N_("Cat with an umbrella"), "#ffdfb0", scenes.umbrella),
    (N_("Octopus cat"), "#b8f0e6", animals.octopus),
    (N_("Clown cat"), "#ff9a5c", portraits.clown),
    (N_("Banana cat"), "#3f78c8", costumes.banana),
    (N_("Elephant cat"), "#ffe27a", animals.elephant),
    (N_("Cat in a boat"), "#8ccbff", scenes.boat),
    (N_("Cat with a bird"), "#ffb0a0", portraits.bird),
    (N_("Dinosaur cat"), "#e6d8ff", animals.dinosaur),
    (N_("Cat in an egg"), "#4fae6a", costumes.egg),
    (N_("Cat with a guitar"), "#ffd0e4", scenes.guitar),
    (N_("Crab cat"), "#ffeec2", animals.crab),
    (N_("Rainbow cat"), "#c4e7ff", scenes.rainbow),
    (N_("Snowman cat"), "#6fa0e8", costumes.snowman),
    (N_("Snail cat"), "#9fdc7a", animals.snail),
    (N_("Cat with a watermelon"), "#e88a3c", scenes.watermelon),
    (N_("Cat with a propeller"), "#58c7b0", portraits.propeller),
    (N_("Mermaid cat"), "#dcd0ff", animals.mermaid),
    (N_("Birthday cake cat"), "#8fd0f0", costumes.cake),
)


def avatar(number: int) -> str:
    _, backdrop, face = CATS[number]
    return badge(backdrop, face())
