"""Small workbooks, in each format."""

from pathlib import Path
from xml.sax.saxutils import escape
from zipfile import ZipFile

import openpyxl
import xlwt

_ODF = "urn:oasis:names:tc:opendocument:xmlns"


def write_xlsx(name, rows, **more_sheets):
    book = openpyxl.Workbook()
    for title, its_rows in {"Sheet": rows, **more_sheets}.items():
        sheet = book[title] if title in book else book.create_sheet(title)
        for row in its_rows:
            sheet.append(row)
    book.save(name)
    return Path(name)


def write_xls(name, rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet")
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            sheet.write(y, x, cell)
    book.save(name)
    return Path(name)


def write_ods(name, rows, before=""):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{each}="{_ODF}:{each}:1.0"' for each in ("office", "table", "text"))
    with ZipFile(name, "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest/>")
        file.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet">{before}{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return Path(name)
