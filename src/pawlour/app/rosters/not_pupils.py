"""The words that mark staff, leavers, and rows that are nobody."""

import re

from pawlour.app.rosters.words import fold, word_set
from pawlour.i18n import N_

STAFF = N_("Staff or another adult")
LEFT = N_("Has left")
NO_PUPIL = N_("Not a pupil")
NO_NAME = N_("No first name")
HEADINGS = N_("Headings")
REPEATED = N_("The same pupil again")

_ADULT = (
    r"(head)?teachers?|staff|aide|assistant|ta|hlta|lsa|senco|principal|admin(istrator)?|proctor"
    r"|owner|instructor|faculty|employee|volunteer|parent|guardian|relative|carer|profe(sora?(es)?)?"
    r"|profesorado|maestr[oa]s?|docentes?|tutora?|auxiliar|directora?|monitora?|padre|madre"
)
_GONE = (
    r"left|leavers?|withdrawn?|withdrew|transferred|moved|inactive|tobedeleted|deleted|archived"
    r"|graduated|off ?roll|former|exited|dropped|unenrolled|not enrolled|baja|anulad[oa]"
    r"|trasladad[oa]|traslado|retirad[oa]|inactiv[oa]|egresad[oa]|no matriculad[oa]|se fue"
)
_TITLE = re.compile(
    r"(mr|mrs|ms|mx|miss|master|dr|dra|sr|sra|srta|se[nñ]or(?:a|ita)?|seño|don|doña|dña|d(?=\.)"
    r"|prof|profa|mtr[oa]|rev|coach)\b\.? ?(?=[^\W\d])",
    re.I,
)
_CHILDS_TITLES = word_set("master miss mr sr srta")
_NOBODY = word_set("""
    class classes classroom list roster register report total totals subtotal average averages
    median count points possible year grade group groups table team room reception nursery
    kindergarten preschool school primary elementary academy term semester spring pupils
    pupil students student children boys girls names name exported printed generated created updated
    date source sheet attendance absent present
    continued confidential end values details notes note records
    page of for and our with please signed signature january february march september october
    november december monday tuesday thursday friday maximum minimum mean summary
    number roll birthdays hi hello dear thanks regards hola gracias saludos
    clase lista listado relacion alumnos alumnas alumno alumna alumnado estudiantes ninos ninas
    nombre nombres apellidos curso grupo grado aula mesa equipo infantil primaria preescolar colegio
    ceip escuela centro fecha pagina media promedio puntos puntuacion trimestre anos firma fdo
    unidad informe consejeria junta septiembre octubre noviembre diciembre enero febrero
""")
_ALSO_SURNAMES = word_set("page spring march mean mesa roll friday monday grado")


def by_role(role: str) -> str | None:
    return STAFF if re.search(rf"\b({_ADULT})\b", fold(role)) else None


def by_status(status: str) -> str | None:
    return LEFT if re.search(rf"\b({_GONE}|past)\b", fold(status)) else None


def by_note(note: str, may_be_role: bool = True) -> str | None:
    """Stricter, since a note may say "left handed" or "needs an assistant"."""
    folded = fold(note)
    sequel = r"($| \d| (on|in|at|to|school|the school|away|out|last|el|en|desde|definitiva)\b)"
    if re.match(rf"(has |de |dad[oa] de )?({_GONE}){sequel}", folded):
        return LEFT
    is_role = re.fullmatch(rf"(class |head |teaching |student |supply )?({_ADULT})( a)?", folded)
    return STAFF if may_be_role and is_role else None


def by_name(name: str) -> str | None:
    words = fold(name).split()
    if not words or len(words) > 9:
        return NO_PUPIL
    # Ta and Parent are surnames too.
    if by_note(name) == STAFF or (by_role(words[0]) and words[0] not in ("ta", "parent")):
        return STAFF
    marks = _NOBODY.intersection(words)
    is_surname = len(words) > 1 and marks <= _ALSO_SURNAMES
    return NO_PUPIL if (marks and not is_surname) or by_note(name) else None


def by_title(name: str, most_have_one: bool) -> str | None:
    title = _TITLE.match(name)
    if not title or (word := fold(title[1])) == "master":
        return None
    return None if most_have_one and word in _CHILDS_TITLES else STAFF


def untitled(name: str) -> str:
    return name[title.end() :] if (title := _TITLE.match(name)) else name


def section(text: str) -> str | None:
    """Why the rows under such a line are dropped."""
    if re.fullmatch(r"staff|teachers|adults|profesor(es|ado)|docentes|maestr[oa]s", fold(text)):
        return STAFF
    if re.fullmatch(
        r"(many |kind |best |un |muchas )?(thanks|regards|gracias|saludos?)", fold(text)
    ):
        return NO_PUPIL
    return LEFT if re.fullmatch(r"left|leavers|withdrawn|bajas", fold(text)) else None
