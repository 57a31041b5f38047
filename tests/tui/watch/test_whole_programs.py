"""`watch --tv` and `watch --web` as processes, with a real browser."""

from urllib.parse import urlsplit

import pytest

from core.flow import Result
from net.notices import Player
from scripts.browser import Browser, chromium
from tests.lan.playing import begun, finish, found, join, play_on, prompted, start, wind_up
from tests.lan.programs import until
from tests.tui.cli.promises import check_fields
from tui.words import table as table_words

MARKUP = "<img src=x onerror=x=1>"
OTHER_MARKUP = "[/]</text>&amp;"


@pytest.fixture
def browser_on(tmp_path):
    if chromium() is None:
        pytest.skip("needs Chromium, which Debian has as the package `chromium`")
    browsers = []

    def open_browser(laptop):
        inside = laptop.namespace.enter if laptop.office.sealed else ()
        browsers.append(Browser(tmp_path / "profile", laptop.host, inside))
        return browsers[-1]

    yield open_browser
    for browser in browsers:
        browser.close()


def says(browser, words):
    return words.replace(" ", "") in browser.text().replace(" ", "").replace("\n", "")


def test_a_browser_follows_both_games_to_their_end_and_markup_stays_text(office, browser_on):
    first, second, hall = office.laptop(MARKUP), office.laptop(OTHER_MARKUP), office.laptop("TV")
    (hall.home / "settings.json").write_text('{"animation": false}')
    browser, url = browser_on(hall), None
    browser.resize(640, 360)
    for game, options in {"pandemic": (), "payday": ("--months", 1)}.items():
        founder, table = found(first, game, 2, "--title", MARKUP, *options)
        port = urlsplit(url).port if url else 0
        web = hall.roomizi("watch", table["address"], "--wait", 60, "--web-port", port)
        if url is None:
            browser.open(url := web.expect("web")["url"])
        until(lambda: says(browser, f"roomizi join {table['address']}"), "how to join")  # noqa: B023
        assert browser.evaluate("document.getElementById('lost').hidden")

        players = begun(founder, join(second, table))
        play_on(players, 4)
        prompted(players)
        until(
            lambda: says(browser, "Chance of winning") and says(browser, OTHER_MARKUP[:6]),
            "the board",
        )
        assert MARKUP in browser.text() and browser.evaluate("document.title").startswith(MARKUP)

        over = finish(players)
        seats = [Player(seat["name"], False, "") for seat in founder.last("started")["seats"]]
        result = Result(tuple(over["result"]["winners"]), over["result"]["reason"])
        ending = table_words.result(game, result, table_words.seat_names(seats))
        until(lambda: ending[:20] in browser.text(), ending)  # noqa: B023
        assert web.expect("over") == over and web.seat is None
        web.quit()
        check_fields(web.lines)
        until(lambda: not browser.evaluate("document.getElementById('lost').hidden"), "a warning")

    browser.resize(390, 844, phone=True)
    widths = "[...document.querySelectorAll('#panes svg')].map(pane => pane.clientWidth)"
    until(lambda: browser.evaluate(widths) == [390, 390], "two panes, as wide as the phone")
    assert browser.evaluate("[document.images.length, typeof x]") == [0, "undefined"]
    assert browser.seen("Runtime.exceptionThrown") == []
    asked = {each["request"]["url"] for each in browser.seen("Network.requestWillBeSent")}
    assert asked - {f"{url}favicon.ico"} == {url + n for n in ("", "page.css", "page.js", "screen")}


def test_the_television_finds_one_table_after_another(sealed_office):
    television = sealed_office.laptop("TV").roomizi("watch", "--tv")
    laptops = sealed_office.several(2)
    for _ in range(2):
        players = start(laptops)
        television.expect("table", id=players[0].last("table")["id"])
        television.expect("started", you=None)
        over = wind_up(players)
        television.expect("over", head=over["head"])
    assert "7667" not in television.laptop.shell("ss -Hltn")
    television.quit()


def test_at_a_private_table_the_page_knocks_has_a_secret_address_and_keeps_to_its_interface(
    sealed_office,
):
    laptop, only = sealed_office.laptop("Ada"), ("--interface", "127.0.0.1")
    founder, _ = found(laptop, "pandemic", 2, "--private", *only)
    web = laptop.roomizi("watch", "Ada's table", "--wait", 60, "--web", *only)
    url = urlsplit(web.expect("web")["url"])
    assert (url.netloc, len(url.path)) == ("127.0.0.1:7667", 24)
    assert laptop.shell("ss -Hltn sport = 7667").split()[3] == url.netloc
    founder.expect("knock", name="Ada's web page", watcher=True)

    second = laptop.roomizi("watch", "--web-port", 7667, *only)
    second.expect("error", reason="port_taken")
    assert second.exit_status() == 1
