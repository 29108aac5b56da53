"""What only the one file does. `make test-web` runs these."""

import io
import json
import time
from pathlib import Path

import pypdfium2.raw as raw
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.one_file import ONE_FILE, in_pyodide
from tests.support.pdf import pages_of
from tests.support.scripts import HINTS, needs_fonts
from tests.support.workbooks import write_ods, write_xls, write_xlsx
from tests.web import both_pythons

pytestmark = pytest.mark.one_file

SAMPLE = (Path(__file__).parents[2] / "puzzles.yaml").read_bytes()
ROWS = [["Kategori", "Tekst"], ["Sted", "På toppen av fjellet"], ["Mat", "Brød og blåbærsyltetøy"]]
HUB = "hub = next(o for o in __import__('gc').get_objects() if type(o).__name__ == 'Worker')"


def python_writes(page, name, text):
    """As an app would. Any message then ends in a turn, which stores the file."""
    in_pyodide(page, f"from pathlib import Path; Path({name!r}).write_text({text!r}); '0'")
    page.workers[0].evaluate("onmessage({ data: { line: 'none' } })")


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def kept_becomes(page, kept):
    page.wait_for_function("kept => window.news?.kept === kept", arg=kept, polling=20)


def test_its_python_gives_what_the_installed_program_gives(site):
    Path("puzzles.yaml").write_bytes(SAMPLE)
    Path("slips.yaml").write_bytes(
        b"puzzles:\n- Thing: A beautifull day\n- Event: Misunderstandings\n"
    )
    write_xlsx("list.xlsx", ROWS), write_xls("list.xls", ROWS), write_ods("list.ods", ROWS)
    Path("list.csv").write_bytes("\n".join(map(";".join, ROWS)).encode("cp1252"))
    Image.new("RGB", (400, 300), "teal").save(photo := io.BytesIO(), "JPEG")
    for path in Path().iterdir():
        site.write(path.name, path.read_bytes())
    site.write("us.jpg", photo.getvalue())
    site.write("party.yaml", "theme: wedding\npicture: us.jpg\npuzzles:\n- Place: Home\n")
    page = site.open("host")
    in_pyodide(page, Path(both_pythons.__file__).read_text("utf-8") + "import json; '0'")

    lists = [f"imported('list.{kind}')" for kind in ("xlsx", "xls", "ods", "csv")]
    for work in (
        "pdfs('puzzles.yaml')",
        "problems('slips.yaml')",
        "ratings('puzzles.yaml')",
        "languages()",
        *lists,
    ):
        installed = json.loads(json.dumps(eval(work, vars(both_pythons))))
        assert installed and in_pyodide(page, f"json.dumps({work})") == installed, work

    booklet = (
        "make_pdfs(job_for(load(Path('party.yaml')), PrintOptions(parts=['booklet'])))[0].data"
    )
    assert in_pyodide(page, f"json.dumps(Path('us.jpg').read_bytes() in {booklet})")


def test_when_the_leading_window_closes_another_goes_on_with_the_same_files(site):
    site.write("puzzles.yaml", SAMPLE)
    first, second = site.open("host"), site.open("board")
    assert (len(first.workers), len(second.workers)) == (1, 0)
    python_writes(first, "note.txt", "kept")
    until(lambda: "note.txt" in site.names())
    hellos = sum('"welcome"' in text for text in site.sent(second))
    first.close()
    until(lambda: sum('"welcome"' in text for text in site.sent(second)) > hellos)
    assert in_pyodide(second, "import json; json.dumps(open('note.txt').read())") == "kept"


@pytest.mark.parametrize("site", [{"has_touch": True, "is_mobile": True}], indirect=True)
def test_a_tablet_plays_in_the_tab_that_runs_python(site):
    site.write("puzzles.yaml", "puzzles:\n- Animal: Pink bear\n")
    page = site.open("editor", width=768, height=1024)
    opened = []
    page.on("popup", lambda popup: opened.append(popup))
    page.locator("puzzle-row [name=text]").first.fill("Brown bear")
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(page.get_by_role("button", name="Start")).to_be_visible()
    assert b"Brown bear" in site.read("puzzles.yaml")
    assert len(page.workers) == 1 and not opened

    page.get_by_role("button", name="My sets").tap()
    expect(page.locator("html")).to_have_attribute("data-role", "editor")
    page.get_by_role("button", name="My sets").tap()
    page.locator("ul.ready").get_by_role("button", name="Play", exact=True).first.tap()
    expect(page.locator("html")).to_have_attribute("data-role", "screen")
    assert len(page.workers) == 1 and not opened


def test_a_job_leaves_the_pages_served_and_can_be_cancelled(site):
    site.write("puzzles.yaml", SAMPLE)
    page = site.open("host")
    job = in_pyodide(
        page,
        f"""
from authoring.problems.progress import stop_if_cancelled
{HUB}
def endless():
    while True:
        stop_if_cancelled()
ended = []
job = hub.start(hub.app("show"), endless, lambda job, now: ended.append(job))
f'"{{job.id}}"'
""",
    )
    talk = """(job) => new Promise((resolve) => {
        const line = oneFileTransport.dial((text) => {
            if (text.includes('"welcome"')) line.send('{"ping":true}');
            if (text.includes('"pong"')) resolve(line.send(JSON.stringify({ cancel: job })));
        }, () => {});
    })"""
    page.workers[0].evaluate("onmessage({ data: { line: 'none' } })")
    page.evaluate(talk, job)
    until(lambda: in_pyodide(page, "str(len(ended))"))


def test_a_full_disk_is_told_and_nothing_is_dropped(site):
    site.write("puzzles.yaml", SAMPLE)
    page = site.open("host")
    kept_becomes(page, "browser")
    page.evaluate("""() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function () { this.transaction.abort(); };
    }""")
    python_writes(page, "first.txt", "1")
    kept_becomes(page, "nowhere")
    leaving = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert page.evaluate(leaving) and "first.txt" not in site.names()
    page.evaluate("() => { IDBObjectStore.prototype.put = window.put; }")
    python_writes(page, "second.txt", "2")
    kept_becomes(page, "browser")
    assert (site.read("first.txt"), site.read("second.txt")) == (b"1", b"2")
    assert not page.evaluate(leaving)


def test_a_browser_that_keeps_nothing_still_runs_it_in_two_windows(site):
    site.context.add_init_script("""
        indexedDB.open = () => { throw new DOMException("denied", "SecurityError"); };
        if (navigator.locks) navigator.locks.request = async () => indexedDB.open();
    """)
    page = site.open("host")
    kept_becomes(page, "nowhere")
    with page.expect_popup() as opened:
        page.evaluate("() => { open('?role=board'); }")
    kept_becomes(opened.value, "nowhere")
    assert not opened.value.workers
    page.close()
    expect(opened.value.get_by_role("status")).to_contain_text("has been closed")


def test_a_download_that_broke_off_says_so_in_the_readers_language(site, tmp_path):
    (half := tmp_path / "half.html").write_bytes(ONE_FILE.read_bytes()[:9_000_000])
    page = site.context.new_page()
    page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['no-NO'] })")
    page.goto(half.as_uri())
    expect(page.get_by_role("status")).to_contain_text("laste ned filen")
    assert_accessible(page)


def test_it_is_small_enough_and_carries_its_parts_licences(site):
    assert ONE_FILE.stat().st_size <= 25_000_000
    page = site.context.new_page()
    page.goto(site.address("licences"))
    expect(page.locator("#licences")).to_be_visible()
    text = page.locator("#licences").text_content()
    for part in ("Pyodide", "reportlab", "PyYAML", "calamine", "xlrd", "segno", "Noto", "SUBTLEX"):
        assert part.lower() in text.lower(), part
    assert "Mozilla Public License Version 2.0" in text and "hyph_de_DE" in text


@needs_fonts
def test_it_prints_any_script_with_the_browsers_fonts(site):
    puzzles = "".join(f"- {{category: A, text: Oak, hint: {hint}}}\n" for hint in HINTS)
    site.write("hints.yaml", f"puzzles:\n{puzzles}")
    site.write("rare.yaml", "title: \U00018b00\U00010570\npuzzles:\n- A: Oak\n")
    page = site.open("host")
    in_pyodide(page, Path(both_pythons.__file__).read_text("utf-8") + "import json; '0'")
    worksheet = "make_pdfs(job_for(load(Path({!r})), PrintOptions(parts=['worksheets'])))[0].data"
    data = in_pyodide(page, f"json.dumps({worksheet.format('hints.yaml')}.hex())")
    Path("browser.pdf").write_bytes(bytes.fromhex(data))
    (printed,) = pages_of("browser.pdf")
    text = printed.pdfium.get_textpage().get_text_range()
    assert all(hint.split()[0] in text for hint in HINTS)
    lines = printed.pdfium.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    opacities = [line.get_bitmap(render=True).to_pil().getchannel("A") for line in lines]
    assert [opacity.getextrema() for opacity in opacities] == [(0, 255)] * len(HINTS)
    with pytest.raises(Exception, match="no-font"):
        in_pyodide(page, worksheet.format("rare.yaml"))
