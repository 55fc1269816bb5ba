"""What a column holds, by its heading in English or Spanish."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from pawlour.app.rosters.words import fold, word_set


class Holds(Enum):
    PREFERRED = auto()
    GIVEN = auto()
    GIVEN_AND_MIDDLE = auto()
    NAME = auto()  # Whole, unless the surname has a column too.
    WHOLE = auto()
    SURNAME_FIRST = auto()
    PREFERRED_SURNAME = auto()
    SURNAME = auto()
    SECOND_SURNAME = auto()
    ID = auto()
    ROLE = auto()
    STATUS = auto()
    STATUS_CODE = auto()
    IS_HERE = auto()
    LEFT = auto()
    NOTES = auto()
    CLASS = auto()
    OTHER = auto()


WHOLE_NAMES = (Holds.WHOLE, Holds.SURNAME_FIRST, Holds.NAME)
NAMES = (Holds.GIVEN, Holds.GIVEN_AND_MIDDLE, *WHOLE_NAMES, Holds.PREFERRED)

_PUPIL = (
    "(?:students?|pupils?|child(?:ren)?|learners?|scholars?|kids?|boys|girls|members?|person"
    "|alumn(?:[oaex]s?|ado)|estudiantes?|nin[oa]s?|chic[oa]s|participant(?:es?|s)?)"
)
_FILLERS = word_set("s a as o stu of the and y e de del la el los las legal official required")
_GIVEN = "(?:first|(?:first|fore|given|christian|f)name|given|nombres?|primernombre|nombrepila)"
_SURNAME = "(?:last|(?:last|sur|family|l)names?|apellidos?)"
_LIKED = "(?:preferred|prefered|pref|chosen|usual|known(?:as)?)"
# For a heading with its fillers, its spaces and its word for a pupil taken out.
_PATTERNS = {
    Holds.PREFERRED: f"{_LIKED}(?:{_GIVEN}|name)?|(?:{_GIVEN}|name)(?:{_LIKED}|used|alias)"
    "|nick(?:name)?|(?:preferred)?name(?:or)?nickname|alias|goesby|called|likestobecalled|apodo|lellaman"
    "|nombre(?:preferido|usual|habitual|social|elegido|sentido|corto|uso)|conocid[oa]como",
    Holds.GIVEN: f"{_GIVEN}(?<!nombre)(?<!nombres)|primernombre|nombrepropio",
    Holds.GIVEN_AND_MIDDLE: "(?:first|fore|given|christian)names|firstmiddlenames?",
    Holds.NAME: "names?|nombres?|nom",
    Holds.WHOLE: f"(?:full|display|complete|sortable)names?|nombres?completos?"
    f"|(?:name|fullname)?(?:{_GIVEN}|name){_SURNAME}",
    Holds.PREFERRED_SURNAME: f"{_LIKED}{_SURNAME}",
    Holds.SURNAME: f"{_SURNAME}1?|(?:primer|1(?:er|o)?)apellido|(?:ap(?:ellido)?)?paterno|ape?1",
    Holds.SECOND_SURNAME: "apellido2|(?:segundo|2(?:do|o)?)apellido|(?:ap(?:ellido)?)?materno"
    "|ape?2|second(?:last|sur)name",
    Holds.SURNAME_FIRST: f"(?:name|fullname)?{_SURNAME}(?:{_GIVEN}|name)(?:middle|mi?|completos)?",
    Holds.ID: "(?:sourced|sis|local|user)?id|upn|nia|nie|(?:no?)?idescolar|ad(?:mission)?no",
    Holds.ROLE: "(?:user|primary)?(?:roles?|type)(?:name)?|rol|tipo(?:usuario)?|perfil|cargo"
    "|position|jobtitle",
    Holds.STATUS: "(?:enroll?ment|roll|current)?status"
    "|(?:estado|situacion|condicion|estatus)(?:matricula)?",
    Holds.STATUS_CODE: "enrollstatus",
    Holds.IS_HERE: "(?:is|currently)?(?:enabled(?:user)?|active|enrolled|onroll|current)"
    "|activ[oa]|matriculad[oa]",
    Holds.LEFT: "(?:date)?(?:leaving|leave|left|leaver|exit|withdraw(?:al|n)?|offroll)(?:date|on)?"
    "|(?:enroll?ment)?enddate|dol|inactive|(?:f|fecha)?(?:baja|retiro|salida|traslado)",
    Holds.NOTES: "notes?|comments?|remarks?|observaciones|notas|comentarios?",
    Holds.CLASS: "(?:register)?class(?:name)?|(?:reg(?:istration)?|form)(?:group)?|tutorgroup"
    "|homeroom|clase|grupo|unidad",
    Holds.OTHER: "no?|num(?:ber|ero)?|age|edad|sexo?|gender|genero|year|grades?|title"
    "|curso|group|house|middle(?:names?)?|segundonombre|dni",
}
# Columns that are about someone or something else, whatever else their headings say.
_OTHERS = re.compile(
    r"\b(parent|guardian|mother|father|mum|mom|dad|carer|contact|teacher|staff|tutor|madre|padre"
    r"|profesor|docente|maestr|apoderad|acudiente|responsable|e ?mail|correo|pass ?(word|code)"
    r"|contrasena|clave|pin\b|user ?name|usuario|login|address|direccion|domicilio|street|city|town"
    r"|post ?code|localidad|phone|tel(efono|ephone)?\b|dob\b|d o b|birth|nacimiento|medical|allerg"
    r"|former|previous|emergency|emergencia|doctor|sibling|herman[oa]|key (person|worker)|your name"
    r"|familiar|representante|adult|spouse)"
)
# Within a longer heading, or a form's question.
_LOOSELY = {
    Holds.PREFERRED: r"\b(be called|known as|nick ?name|preferred (first |fore)?name)\b",
    Holds.WHOLE: rf"\b({_PUPIL} (s )?(full )?name|first (name )?(and )?last name)$",
    Holds.GIVEN: r"\b(first |fore|given )name$",
    Holds.SURNAME: r"\b(last |sur|family )name$",
}


def holds(heading: str) -> Holds | None:
    folded = fold(heading)
    words = [word for word in folded.split() if word not in _FILLERS or folded == "known as"]
    if words and words[0].isdigit() and len(words[0]) > 1:  # "03 Student Last Name"
        del words[0]
    if not (squeezed := "".join(words)):
        return None
    if not (bare := re.sub(f"{_PUPIL}|legal", "", squeezed)):
        return Holds.WHOLE
    for meaning, pattern in _PATTERNS.items():
        if re.fullmatch(pattern, bare):
            return meaning
    if _OTHERS.search(folded):
        return Holds.OTHER
    return next((each for each, pattern in _LOOSELY.items() if re.search(pattern, folded)), None)


def known_headings(cells: Sequence[str]) -> int:
    return sum(len(cell) < 60 and bool(holds(cell)) for cell in cells[:100])
