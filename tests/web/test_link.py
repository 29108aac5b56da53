"""static/common/ in a browser, against the server."""

import io
import sys
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import assert_accessible

pytestmark = pytest.mark.installed


@pytest.fixture
def page(site, tmp_path_factory):
    stand_in = Path(__file__).parent / "stand_in/main.py"
    site.command = [sys.executable, stand_in, tmp_path_factory.mktemp("files") / "static"]
    site.start()
    page = site.open("editor")
    expect(page.locator("#view")).to_contain_text('"count":0')
    return page


def test_a_page_has_whole_views_though_only_changes_are_sent(site, page):
    before = page.evaluate_handle("view.who")
    assert page.evaluate("link.ask({count: 2}).then(() => view.count)") == 2
    assert page.evaluate("before => before === view.who", before)
    assert [text for text in site.sent(page) if '"count":2' in text and "who" not in text]
    page.evaluate("link.ask({work: true})")
    page.wait_for_function("() => view.job?.share === 0.5 && !('ending' in view)")
    page.evaluate("link.cancel(view.job.id)")
    page.wait_for_function("() => view.ending === 'cancelled' && !('job' in view)")
    assert_accessible(page)


def test_a_page_comes_back_to_a_restarted_server(site, page):
    page.evaluate("link.ask({count: 3})")
    site.kill()
    expect(page.locator("#status")).to_have_text("lost")
    assert page.evaluate("link.send({count: 1})") is False
    assert page.evaluate("link.ask({count: 1}).catch(error => error.message)") == "lost"
    site.restart()
    expect(page.locator("#status")).to_have_text("open")
    assert page.evaluate("link.ask({count: 1}).then(() => view.count)") == 4


def test_no_token_stays_in_the_address_bar_and_the_page_still_reloads(site, page):
    token = site.address("editor").split("/")[3]
    assert token not in page.url
    page.reload()
    expect(page.locator("#status")).to_have_text("open")
    assert token not in page.url
    assert "Use the address" in site.phone(page.url).inner_text("body")


def test_a_connection_that_never_opens_is_tried_again_and_then_explained(site, page):
    hanging = """
        const Real = WebSocket;
        window.tries = 0;
        window.WebSocket = function (address) {
            return ++window.tries > 3 ? new Real(address) : { close() {} };
        };
    """
    page.add_init_script(hanging)
    page.clock.install()
    page.reload()
    expect(page.get_by_role("status")).to_have_text("Connecting…")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    while "Check that" not in page.get_by_role("status").text_content():
        assert page.evaluate("tries") <= 3
        page.clock.run_for(400)
    page.clock.resume()
    expect(page.locator("#status")).to_have_text("open")
    expect(page.get_by_role("status")).to_have_count(0)


def test_pages_open_other_roles_but_the_board_opens_none(page):
    with page.expect_popup() as opened:
        page.evaluate("link.open('host', {sheet: '2'})")
    host = opened.value
    expect(host.locator("#view")).to_contain_text('"host","guest":false,"query":{"sheet":"2"}')
    assert host.evaluate("link.open('editor')") is False
    host.evaluate("link.go('board')")
    expect(host.locator("#view")).to_contain_text('"role":"board"')
    assert host.evaluate("link.open('host')") is False
    host.evaluate("link.send({leave: true})")
    expect(host.locator("#status")).to_have_text("closed")


def test_a_picture_goes_to_python_and_back_and_is_downloaded_upright(site, page):
    photo, turned = io.BytesIO(), Image.Exif()
    turned[274] = 6
    Image.new("RGB", (4800, 1200), "red").save(photo, "JPEG", exif=turned)
    there_and_back = """async (data) => {
        const picture = await files.pictureOf(new File([new Uint8Array(data)], "us.JPEG"), false);
        const { name, bytes } = await link.ask({ echo: picture });
        files.download(name, bytes);
    }"""
    name, data = site.download(page, lambda: page.evaluate(there_and_back, list(photo.getvalue())))
    picture = Image.open(io.BytesIO(data))
    assert (name, picture.format, picture.size) == ("us.jpg", "JPEG", (400, 1600))


def test_the_policy_lets_in_our_drawings_and_fonts_but_no_markup_of_others(site, page):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>'
    page.evaluate("text => document.body.append(svg(text))", drawing)
    expect(page.locator("rect")).to_be_visible()
    assert page.evaluate("document.fonts.load('bold 9px \"Noto Sans\"').then(f => f.length)") == 1
    assert not site.faults
    with page.expect_console_message(lambda line: "Content Security Policy" in line.text):
        page.evaluate("document.body.innerHTML = '<img src=data:, onerror=window.ran=1>'")
    assert page.evaluate("window.ran") is None
    site.faults.clear()
