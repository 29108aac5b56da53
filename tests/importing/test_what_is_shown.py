"""A list says what its own program shows of it, whatever its formatting."""

import csv
import datetime
import io

import openpyxl
import pytest
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.importing.documents import docx, odt, paragraph, pdf, table, xlsx
from tests.importing.reading import puzzles
from tests.support.command import as_json, ok
from tests.support.sets import shown, write, write_set
from tests.support.workbooks import write_ods, write_xlsx

MATH = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'


def run_of(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def math(tag, **parts):
    inner = "".join(
        f"<m:{key}><m:r><m:t>{text}</m:t></m:r></m:{key}>" for key, text in parts.items()
    )
    return f"<m:oMath {MATH}><m:{tag}>{inner}</m:{tag}></m:oMath>"


def warnings(name, code):
    problems = as_json("import", name, "-o", "puzzles.yaml", "--force")["problems"]
    return [problem["message"] for problem in problems if problem["code"] == code]


@pytest.mark.parametrize(
    ("runs", "hint"),
    [
        (math("f", num=1, den=2) + run_of(" of 12"), "1/2 of 12"),
        (math("sSup", e=10, sup=2), "10²"),
        (run_of("H") + run_of("2", '<w:vertAlign w:val="subscript"/>') + run_of("O"), "H₂O"),
        (run_of("Seen") + run_of(" not seen", "<w:vanish/>"), "Seen"),
        (
            f"<w:r><w:ruby><w:rt>{run_of('みず')}</w:rt><w:rubyBase>{run_of('水')}</w:rubyBase></w:ruby></w:r>",
            "水",
        ),
        (
            "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>"
            f"<w:sdtContent>{run_of('Click or tap here')}</w:sdtContent></w:sdt>",
            "",
        ),
    ],
)
def test_a_cell_of_words_table(runs, hint):
    content = table(["Answer", "Meaning"], ["Six", "?"]).replace(
        paragraph("?"), f"<w:p>{runs}</w:p>"
    )
    assert puzzles(docx(content)) == [f"-|Six|{hint}"]


def test_a_break_that_was_deleted_in_word_joins_its_paragraphs():
    first = f'<w:p><w:pPr><w:rPr><w:del w:id="1"/></w:rPr></w:pPr>{run_of("Polar ")}</w:p>'
    assert puzzles(docx(first, paragraph("bear"), paragraph("Teapot"))) == [
        "-|Polar bear|",
        "-|Teapot|",
    ]


def test_cells_that_are_merged_across_in_word_shift_no_column():
    content = table(["Category", "Level", "Answer"], ["Animal", "Otter"], ["Food", "2", "Pie"])
    wide = '<w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>' + paragraph("Animal")
    content = content.replace("<w:tc>" + paragraph("Animal"), wide)
    assert puzzles(docx(content)) == ["Animal|Otter|", "Food|Pie|"]


def test_an_odt_has_headings_lists_and_raised_figures():
    def group(heading, *items):
        listed = "".join(
            f"<text:list-item><text:p>{item}</text:p></text:list-item>" for item in items
        )
        return f"<text:h>{heading}</text:h><text:list>{listed}</text:list>"

    position = '<style:text-properties style:text-position="super 58%"/>'
    raised = f'<style:style style:name="T1">{position}</style:style>'
    remark = "<office:annotation><text:p>Too easy</text:p></office:annotation>"
    body = group("Pets", f"Guinea<text:s/>pig{remark}") + group(
        "Sizes", 'One m<text:span text:style-name="T1">2</text:span>'
    )
    assert puzzles(odt(body, raised)) == ["Pets|Guinea pig|", "Sizes|One m²|"]


def test_a_table_in_a_pdf():
    rows = ["Term", "Definition"], ["Cell wall", "A stiff layer"], ["Orbit", "A planet's path"]
    assert puzzles(pdf("Science", *rows)) == [
        "-|Cell wall|A stiff layer",
        "-|Orbit|A planet's path",
    ]


def test_raised_figures_in_workbooks():
    squared = CellRichText("What is 10", TextBlock(InlineFont(vertAlign="superscript"), "2"), "?")
    old_book, data = xlwt.Workbook(), io.BytesIO()
    sheet, font = old_book.add_sheet("Sheet"), xlwt.easyfont("escapement superscript")
    sheet.write(0, 0, "Question"), sheet.write(0, 1, "Answer"), sheet.write(1, 1, "Hundred")
    sheet.write_rich_text(1, 0, ["What is 10", ("2", font), "?"])
    old_book.save(data)
    for content in (xlsx(["Question", "Answer"], [squared, "Hundred"]), data.getvalue()):
        assert puzzles(content) == ["-|Hundred|What is 10²?"]


def test_each_number_that_a_worksheet_shows_in_another_form_is_named():
    formats = {
        0.5: "0%",
        7: "000",
        5: '"$"0.00',
        1 / 3: "# ?/?",
        datetime.time(12): "hh:mm",
        1966: "General",
    }
    words = "Half", "Bond", "Fiver", "Third", "Noon", "Cup final"
    book = openpyxl.load_workbook(
        write_xlsx("a.xlsx", [["Answer", "Hint"], *zip(words, formats, strict=True)])
    )
    for row, code in enumerate(formats.values(), 2):
        book.active.cell(row, 2).number_format = code
    book.save("a.xlsx")
    assert [text.split()[1] for text in warnings("a.xlsx", "formatted-cell")] == [
        "B2",
        "B3",
        "B4",
        "B5",
        "B6",
    ]
    assert [puzzle["hint"] for puzzle in shown()][4:] == ["12:00", "1966"]


def test_hidden_rows_are_counted_and_skipped():
    book = openpyxl.load_workbook(write_xlsx("a.xlsx", [["Teapot"], ["Kettle"], ["Oven"], ["Cup"]]))
    book.active.row_dimensions[2].hidden = book.active.row_dimensions[3].hidden = True
    book.save("a.xlsx")
    cell = "<table:table-cell><text:p>Oven</text:p></table:table-cell>"
    hidden = f'<table:table-row table:visibility="filter">{cell}</table:table-row>'
    for name, said in (
        ("a.xlsx", "2 rows are"),
        (write_ods("a.ods", [["Teapot"], ["Cup"]], hidden), "1 row is"),
    ):
        assert f"{said} hidden" in ok("import", name, "-o", "puzzles.yaml", "--force")
        assert [puzzle["text"] for puzzle in shown()] == ["TEAPOT", "CUP"]


def test_an_answer_with_variants_gives_its_first_full_form():
    content = "(Charles) Dickens\nsofa/couch\ncolo(u)r\nbus stop/bus station\nhe/she sings\n"
    content += "AC/DC\nOpen 24/7\n"
    assert len(warnings(write("a.txt", content), "first-variant")) == 5
    texts = "CHARLES DICKENS", "SOFA", "COLOUR", "BUS STOP", "HE SINGS", "AC/DC", "OPEN 24/7"
    assert tuple(puzzle["text"] for puzzle in shown()) == texts


def test_a_code_page_is_named_with_a_word_that_depends_on_it():
    write("a.txt", "Teapot\nCrème brûlée\nPâté de foie\n".encode("cp1252"))
    (message,) = warnings("a.txt", "not-utf8")
    assert "Windows-1252" in message
    assert "“Crème”" in message


def test_single_words_get_no_category_that_means_idiom():
    ok("import", write("a.txt", "Igel\ndie Möwe\nEnde gut, alles gut\n"), "-o", "puzzles.yaml")
    assert [puzzle["category"] for puzzle in shown()] == ["Wort", "Wort", "Redewendung"]


class TestOwnExport:
    @pytest.fixture
    def rows(self):
        items = (
            "Thing: Teapot",
            "Place: Oslo",
            "Phrase: Ready, set, go",
            "Animal: Otter",
            "Food: Pie",
        )
        write_set(items, first_number=97)
        return list(csv.reader(ok("show", "--format", "csv").lstrip("\ufeff").splitlines()))

    @staticmethod
    def as_csv(rows, **options):
        csv.writer(text := io.StringIO(), **options).writerows(rows)
        return text.getvalue()

    def test_sorted_by_category_keeps_its_numbers(self, rows):
        before = shown()
        write("a.csv", self.as_csv([rows[0], *sorted(rows[1:], key=lambda row: row[1])]))
        assert (warnings("a.csv", "puzzles-moved"), shown()) == ([], before)

    @pytest.mark.parametrize("third", [[], [["99", "Phrase", "Extraordinary", "", ""]]])
    def test_a_number_that_moves_is_a_warning(self, rows, third):
        write("a.csv", self.as_csv(rows[:3] + third + rows[4:]))
        assert warnings("a.csv", "puzzles-moved") == [
            "Otter: puzzle 100 is now puzzle 99",
            "Pie: puzzle 101 is now puzzle 100",
        ]

    @pytest.mark.parametrize("kind", ["xlsx", "semicolons", "commas"])
    def test_with_every_row_in_column_a(self, rows, kind):
        before, lines = shown(), [[line] for line in self.as_csv(rows).splitlines()]
        delimiter = ";" if kind == "semicolons" else ","
        write("a.dat", xlsx(*lines) if kind == "xlsx" else self.as_csv(lines, delimiter=delimiter))
        assert (warnings("a.dat", "puzzles-moved"), shown()) == ([], before)
