"""Workbooks, sound and otherwise."""

import io
import zipfile

from openpyxl import Workbook

SHEET = "xl/worksheets/sheet1.xml"


def book(*sheets, hidden=()):
    made, saved = Workbook(), io.BytesIO()
    made.remove(made.active)
    for number, rows in enumerate(sheets):
        sheet = made.create_sheet()
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    made.active = len(sheets) - 1
    made.save(saved)
    return saved.getvalue()


def altered(data, part, change):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(saved, "w") as new:
        for name in old.namelist():
            content = change(old.read(name)) if name == part else old.read(name)
            new.writestr(name, content, zipfile.ZIP_DEFLATED)
    return saved.getvalue()
