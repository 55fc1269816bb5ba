"""Words as they are compared: with no case, accents or punctuation."""

import re
import unicodedata


def fold(text: str) -> str:
    if not text.isascii():
        text = "".join(
            c for c in unicodedata.normalize("NFKD", text) if not "\u0300" <= c <= "\u036f"
        )
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())
