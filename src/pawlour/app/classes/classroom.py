"""A class as it is stored, and what follows from its secret."""

import hashlib
import hmac
import secrets
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from pawlour.app.classes.lesson import Lesson
from pawlour.records.names import tidy

# Each is a picture that a four-year-old can name.
PASSWORD_PICTURES = ("star", "crown", "trophy", "key", "clock", "paw", "home", "scissors", "puzzle")
PASSWORD_LENGTH = 2

ClassName = Annotated[str, Field(max_length=60), AfterValidator(tidy)]


def new_secret() -> str:
    return secrets.token_urlsafe(24)


class Classroom(BaseModel):
    id: str
    name: str
    secret: str = Field(default_factory=new_secret)
    picture_passwords: bool = False
    # The profiles of pupils who have left. They keep their progress, in case they come back.
    left: list[str] = []
    lesson: Lesson = Lesson()

    def card_of(self, pupil: str) -> str:
        """What her printed card holds."""
        return f"{pupil}.{self._signed('card', pupil).hex()[:24]}"

    def password_of(self, pupil: str) -> list[str]:
        pictures, chance = list(PASSWORD_PICTURES), self._signed("password", pupil)
        return [pictures.pop(byte % len(pictures)) for byte in chance[:PASSWORD_LENGTH]]

    def _signed(self, purpose: str, pupil: str) -> bytes:
        return hmac.digest(self.secret.encode(), f"{purpose} {pupil}".encode(), hashlib.sha256)
