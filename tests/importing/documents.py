"""Documents and workbooks, made in memory for the tests to import."""

import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl
from reportlab import platypus
from reportlab.lib.styles import getSampleStyleSheet

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def paragraph(text, style=None, listed=False, bold=False):
    properties = f'<w:pStyle w:val="{style}"/>' if style else ""
    properties += '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>' if listed else ""
    look = "<w:rPr><w:b/></w:rPr>" if bold else ""
    # Word cuts a text into runs wherever it was edited, even inside a word.
    runs = "".join(
        f'<w:r>{look}<w:t xml:space="preserve">{escape(part)}</w:t></w:r>'
        for part in (text[:3], text[3:])
        if part
    )
    runs = runs.replace("\t", '</w:t><w:tab/><w:t xml:space="preserve">')
    runs = runs.replace("\n", '</w:t><w:br/><w:t xml:space="preserve">')
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def docx(*blocks):
    body = "".join(blocks)
    return zipped(
        {"word/document.xml": f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'}
    )


def odt(body, styles=""):
    names = "office", "text", "table", "style"
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names
    )
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>{styles}"
        f"</office:automatic-styles><office:body><office:text>{body}</office:text></office:body>"
        "</office:document-content>"
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.text")
        archive.writestr("content.xml", content)
    return data.getvalue()


def pdf(title, *rows):
    data, heading = io.BytesIO(), platypus.Paragraph(title, getSampleStyleSheet()["Title"])
    platypus.SimpleDocTemplate(data).build([heading, platypus.Table(rows)])
    return data.getvalue()


def xlsx(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
