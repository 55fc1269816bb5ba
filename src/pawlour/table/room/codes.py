"""What people type to enter a room: its code, with a key after it if they are coming back."""

import hashlib
import re
import secrets
import unicodedata

# No vowels, so no words; and no letter that looks like another.
LETTERS = "BCDFHJKMNPRSTWXZ"
CODE_LENGTH = 6
KEY_LENGTH = 8

_IN_A_LINK = re.compile(r"/join/((?:[a-z-]|%20)+)", re.IGNORECASE)


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(LETTERS) for _place in range(length))


def key_from(secret: str) -> str:
    digest = hashlib.sha256(secret.encode()).digest()
    return "".join(LETTERS[byte % len(LETTERS)] for byte in digest[:KEY_LENGTH])


def letters_in(typed: str) -> str:
    """However they were spaced, or from a message with a link."""
    text = unicodedata.normalize("NFKC", typed)
    if link := _IN_A_LINK.search(text):
        text = link[1].replace("%20", "")
    return "".join(filter(str.isalnum, text)).upper()


def read_code(typed: str) -> tuple[str, str]:
    """The code, and the key or ""."""
    letters = letters_in(typed)
    if len(letters) == CODE_LENGTH + KEY_LENGTH:
        return letters[:CODE_LENGTH], letters[CODE_LENGTH:]
    return letters, ""
