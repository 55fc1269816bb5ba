"""What a learner has earned on one ladder. No answer, in any order, takes any of it away."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from pawlour.engine.events import Json
from pawlour.engine.parts.practice import Answer, Ladder

_ANSWERS_A_STICKER = 10
_STEPS_A_MEDAL = 3
_RIGHT_FOR_A_MEDAL = 5


@dataclass
class Prizes:
    answered: int = 0
    # For each medal, her right answers at its height on the ladder or above.
    right: dict[int, int] = field(default_factory=dict)

    @classmethod
    def of(cls, ladder: Ladder, answers: Iterable[Answer]) -> "Prizes":
        prizes = cls()
        for answer in answers:
            prizes.add(ladder, answer)
        return prizes

    @property
    def stickers(self) -> int:
        """They are for playing, however she does."""
        return self.answered // _ANSWERS_A_STICKER

    @property
    def medals(self) -> int:
        return sum(right >= _RIGHT_FOR_A_MEDAL for right in self.right.values())

    def shown(self, pictures: Sequence[str]) -> Json:
        """`pictures` are those of the game's stickers."""
        return {"pictures": list(pictures), "stickers": self.stickers, "medals": self.medals}

    def add(self, ladder: Ladder, answer: Answer) -> None:
        self.answered += 1
        # An answer with no kind was not dealt for her level, so it may be one of many guesses.
        if answer.is_right and "kind" in answer.facts:
            for medal in range(ladder.step_of(answer) // _STEPS_A_MEDAL + 1):
                self.right[medal] = self.right.get(medal, 0) + 1
