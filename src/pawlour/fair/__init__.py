"""Making a game fair: what help gives, how strong each player is, and who should get how much."""

from pawlour.engine.parts.help import Perk
from pawlour.fair.ladder import head_start_ms, most_help, perks, way_of
from pawlour.fair.matching import close_bots, fair_help
from pawlour.fair.ratings import Rating, bot_rating, first_rating, rated

__all__ = [
    "Perk",
    "Rating",
    "bot_rating",
    "close_bots",
    "fair_help",
    "first_rating",
    "head_start_ms",
    "most_help",
    "perks",
    "rated",
    "way_of",
]
