"""The invented class lists in lists.txt.

Each is "== its title", its lines with → for a tab, and "=> its names" parted by " | ".
"=?" in place of "=>" says that it is ambiguous.
"""

import re
from datetime import date
from pathlib import Path
from typing import NamedTuple

LISTS = Path(__file__).with_name("lists.txt")
TODAY = date(2027, 1, 12)


class Sample(NamedTuple):
    title: str
    text: str
    is_ambiguous: bool
    names: list[str]


def samples(path=LISTS):
    found = re.findall(r"^== (.*?)\n(.*?)^=([>?]) (.*?)$", path.read_text("utf-8"), re.M | re.S)
    return [
        Sample(title, text.replace("→", "\t"), sign == "?", names.split(" | "))
        for title, text, sign, names in found
    ]
