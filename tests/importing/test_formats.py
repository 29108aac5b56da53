import io
import random
import re
import zipfile

import pytest
import xlwt

from authoring.disk import limits
from authoring.importing.splitting import NAMED_SEPARATORS
from authoring.problems.problem import SpinsheetError
from tests.importing import peoples_lists
from tests.importing.documents import WORD, docx, odt, paragraph, table, zipped
from tests.importing.reading import drafts, read
from tests.importing.test_cases import CASES


def puzzles(content, name="list.txt"):
    return [f"{draft.category or 'Phrase'}: {draft.written}" for draft in drafts(content, name)]


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("mac-roman", "Crème brûlée\rFenêtre ouverte\rL’été à Paris"),
        ("cp850", "Mañana será otro día\r\nEl niño pequeño"),
        ("cp852", "Żółta łódź\r\nGórskie jezioro"),
        ("cp857", "Küçük bir sincap\r\nIşıklı ağaç"),
        ("koi8-r", "Красная площадь\nБелый медведь"),
        ("cp1252", "Don’t look back\r\nCafé au lait\r\nSalt – and pepper"),
    ],
)
def test_old_code_pages_are_told_apart(page, text):
    assert [d.written for d in drafts(text.encode(page))] == text.splitlines()


def test_lenient_json_leaves_texts_alone():
    content = """/* mine */ [\n'It\\'s "fine",]', // one\n"a // b: c", "x /* y */",\n];"""
    assert puzzles(content, "a.json") == [
        'Phrase: It\'s "fine",]',
        "Phrase: a // b: c",
        "Phrase: x /* y */",
    ]


def test_marks_are_cleaned_away_but_not_out_of_words():
    content = "Ｒｅｄ ｆｏｘ\nBarn\\nowl\n_Field mouse_\nM*A*S*H\n<LIVE> show\n"
    texts = ["Red fox", "Barn owl", "Field mouse", "M*A*S*H", "<LIVE> show"]
    assert puzzles(content) == [f"Phrase: {text}" for text in texts]


def test_a_note_in_markdown_keeps_only_its_items():
    content = "---\ntags: [game]\n---\n# Ideas\nPlease add some more by Saturday.\n## Pets\n* Cat\n"
    assert puzzles(content + "## Tools\n1. Saw\n", "a.md") == ["Pets: Cat", "Tools: Saw"]


def test_a_merged_category_in_xls_belongs_to_each_of_its_rows():
    book, data = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Sheet")
    sheet.write_merge(0, 1, 0, 0, "Animal")
    sheet.write(2, 0, "Food")
    for row, text in enumerate(["Cat", "Dog", "Pie"]):
        sheet.write(row, 1, text)
    book.save(data)
    assert puzzles(data.getvalue()) == ["Animal: Cat", "Animal: Dog", "Food: Pie"]


def test_word_shows_what_its_reader_sees():
    changed = "<w:p><w:del><w:r><w:delText>Old</w:delText></w:r></w:del>"
    changed += "<w:ins><w:r><w:t>Well</w:t><w:noBreakHyphen/><w:t>fed</w:t></w:r></w:ins></w:p>"
    body = paragraph("Tiere", "berschrift1") + changed + paragraph("Essen", "berschrift1")
    style = '<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>'
    styles = f'<w:styles xmlns:w="{WORD}">{style}</w:styles>'
    document = f'<w:document xmlns:w="{WORD}">{body}{paragraph("Brot")}</w:document>'
    content = zipped({"word/document.xml": document, "word/styles.xml": styles})
    assert puzzles(content) == ["Tiere: Well-fed", "Essen: Brot"]


def test_words_tables_stand_under_their_headings():
    header = ["Word", "Meaning"]
    pets = paragraph("Pets", "Heading1"), table(header, ["cat", "it purrs"])
    tools = paragraph("Tools", "Heading1"), table(header, ["saw", "it cuts wood"])
    assert puzzles(docx(*pets, *tools)) == ["Pets: cat", "Tools: saw"]


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: "<w:document><w:p>", "bad-list"),
        (lambda: '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "bad-list"),
        (lambda: "<a>" * 10_000, "bad-list"),
        (lambda: " " * (limits.FILE_BYTES + 1), "over-limit"),
    ],
)
def test_a_damaged_or_huge_word_document(make, code):
    with pytest.raises(SpinsheetError) as raised:
        read(zipped({"word/document.xml": make()}))
    assert raised.value.problems[0].code == code


def damaged(data, chance):
    marks = [*(bytes([each]) for each in b"\n\t,;:\"'[]{}<>#-=?*/\\ \xe9"), b"", b"\n\n", b"</w:p>"]
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(len(data) + 1)
        data = data[:at] + chance.choice(marks) + data[at + chance.choice([0, 1, 9, 60]) :]
    return data


def damaged_inside(data, chance):
    """One part of a ZIP file is damaged, and its checksum is right."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = {name: archive.read(name) for name in archive.namelist()}
    name = chance.choice([name for name in parts if re.search("document|content|sheet|Str", name)])
    return zipped(parts | {name: damaged(parts[name], chance)})


@pytest.mark.parametrize("seed", range(2))
def test_a_damaged_list_gives_puzzles_or_problems(seed):
    chance, outcomes = random.Random(seed), set()
    lists = [(kept.name, kept.content) for kept in peoples_lists.FIRST + peoples_lists.SECOND]
    lists += [(path.name, path.read_bytes()) for path in sorted(CASES.iterdir())]
    lists.append(("a.odt", odt("<text:h>Pets</text:h><text:p>Guinea<text:s/>pig</text:p>")))
    for name, content in lists:
        data = content if isinstance(content, bytes) else content.encode()
        is_inside = data.startswith(b"PK") and chance.random() < 0.8
        data = damaged_inside(data, chance) if is_inside else damaged(data, chance)
        separator = chance.choice([*NAMED_SEPARATORS, ">>"]) if chance.random() < 0.3 else None
        column = chance.choice([None, None, None, "all", "2"])
        try:
            outcomes.add(not read(data, name, separator=separator, text_column=column).doubt)
        except SpinsheetError:
            outcomes.add(None)
    assert outcomes == {True, False, None}
