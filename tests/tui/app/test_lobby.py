import pytest

from core.catalogue import GAMES
from net import shelf
from net.notices import Plan
from tests.tui.app.laptops import office, whoever_must_choose
from tui import settings
from tui.app.lobby.founding import fitted
from tui.app.lobby.joining import approach
from tui.app.lobby.page import LobbyPage
from tui.app.openings import Join, Watch
from tui.app.terminal.order_sample import OrderSample
from tui.text.terminal import Reorder


def in_the_lobby(person):
    return isinstance(person.page, LobbyPage) and person.app.visit is None


async def test_a_name_is_asked_for_once():
    async with office() as room:
        newcomer = await room.open(name="")
        await newcomer.press("ctrl+u", "enter")
        assert "Welcome to Roomizi" in newcomer.text()
        await newcomer.type("  Mina ")
        await newcomer.press("enter")
        assert in_the_lobby(newcomer)
        assert settings.load().name == "Mina"
        assert in_the_lobby(await room.open(name=settings.load().name))


async def test_the_right_to_left_sample_is_shown_once_and_remembered():
    async with office() as room:
        person = await room.open(language="fa", reorder=None)
        assert isinstance(person.page, OrderSample)
        await person.press("۲")
        assert in_the_lobby(person)
        assert settings.load().reorder is Reorder.TERMINAL


async def test_settings_apply_at_once_and_are_saved():
    async with office() as room:
        person = await room.open()
        await person.press("s")
        await person.click("Theme")
        await person.click("Plain characters")
        assert person.app.theme == "light"
        assert person.text().isascii()
        assert (settings.load().theme, settings.load().ascii) == ("light", True)


async def test_a_game_against_bots_is_two_keys_away_on_a_persian_keyboard():
    async with office() as room:
        person = await room.open()
        await person.press("ذ", "enter")
        await person.until("Your turn")
        assert [player.bot for player in person.now.players] == [False, True, True]


async def test_a_guest_joins_by_address_and_is_let_in_by_fingerprint():
    async with office() as room:
        sara = await room.open()
        await sara.press("n", "enter")
        await sara.until("Waiting for 2 more players")
        address = str(sara.session.addresses[0])
        assert address in sara.text()

        reza = await room.open(name="Reza")
        await reza.press("a")
        await reza.type(address)
        await reza.press("enter")
        await sara.until("Reza asks to join.")
        await reza.until("Waiting to be let in")
        assert reza.session.fingerprint in sara.text()
        assert reza.session.fingerprint in reza.text()

        await sara.press("y")
        await reza.until("Waiting for 1 more player")
        await sara.until("Start now")
        await sara.press("c")
        assert f"roomizi join {address}" in sara.app.clipboard
        await sara.until("Text to copy")
        await sara.press("escape", "s")
        await reza.until(lambda: reza.table and sara.table)
        assert [player.name for player in reza.now.players] == ["Sara", "Reza"]


async def test_a_guest_who_is_turned_away_is_told_and_returns_to_the_lobby():
    async with office() as room:
        sara = await room.found(open=False)
        reza = await room.join(sara)
        await sara.until("Reza asks to join.")
        await sara.press("n")
        await reza.until(lambda: reza.app.visit is None)
        assert reza.app.failure is None
        assert "That did not work" in reza.text()


async def test_the_founder_picks_roles_and_adds_a_bot():
    async with office() as room:
        sara = await room.found()
        await sara.press("o")
        await sara.click("Roles")
        await sara.press("down", "enter")
        await sara.click("Scientist")
        await sara.click("Apply")
        await sara.until(lambda: sara.now.plan.options["roles"])
        await sara.press("b")
        await sara.until(lambda: sara.table and sara.table.prompt)
        assert sara.now.moment.state.position()["players"][0]["role"] == "scientist"


async def test_an_option_follows_its_default_until_it_is_turned():
    async with office() as room:
        sara = await room.open()
        await sara.press("b", *["down"] * 5, "right")
        assert sara.page.plan.options == GAMES["pandemic"].settle(3, {"rules": "classic"})
        await sara.press("down", "right", "up", "left")
        assert sara.page.plan.options == GAMES["pandemic"].settle(3, {"epidemics": 5})


async def test_a_bot_is_not_numbered_while_newcomers_can_move_it():
    async with office() as room:
        sara = await room.found(players=3, bots=1)
        await sara.until("○ Free")
        assert "● Bot" in [line.strip() for line in sara.lines()]


async def test_tables_come_and_go_and_twins_are_told_apart(discovery):
    async with office() as room:
        first = await room.found(title="Lunch [b]")
        second = await room.found(title="lunch [b]")
        marks = [f"[b] #{each.session.id.hex()[:4]}" for each in (first, second)]
        reza = await room.open(name="Reza")
        await reza.until(lambda: all(mark in reza.text() for mark in marks))
        await first.press("q")
        await reza.until(lambda: "Lunch [b]" not in reza.text())
        await reza.click("lunch [b]")
        await reza.until(lambda: reza.table)
        assert reza.session.id == second.session.id


async def test_a_full_table_offers_watching():
    async with office() as room:
        sara, _reza = await room.pair()
        late = await room.open(Join(await sara.nearby()), name="Mina")
        await late.until("no free seat")
        await late.press("enter")
        await late.until("Watching")
        assert late.now.you is None


async def test_an_unfinished_game_is_listed_resumed_and_deleted():
    async with office() as room:
        sara = await room.found(bots=1)
        await sara.until(lambda: whoever_must_choose(sara))
        head = sara.now.moment.head
        await sara.press("q", "enter")
        await sara.until("Unfinished games")
        await sara.press("c")
        await sara.until("Your turn")
        assert sara.now.moment.head == head

        await sara.press("q", "enter")
        await sara.until(lambda: in_the_lobby(sara) and "Unfinished games" in sara.text())
        for _ in range(20):
            if "x Delete" in sara.text():
                break
            await sara.press("up")
        await sara.press("x", "enter")
        assert len(shelf.unfinished(settings.games_folder())) == 1
        await sara.press("x", "y")
        await sara.until(lambda: "Unfinished games" not in sara.text())
        assert shelf.unfinished(settings.games_folder()) == []


async def test_a_bad_address_is_refused_where_it_was_typed():
    async with office() as room:
        person = await room.open()
        await person.press("a")
        await person.type("no such:place")
        await person.press("enter")
        assert "That is not an address." in person.text()


async def test_the_doctor_is_reached_from_an_empty_lobby():
    async with office() as room:
        person = await room.open()
        await person.press("d")
        await person.until("127.0.0.1")


@pytest.mark.parametrize("game", GAMES)
def test_a_plan_stays_playable_whatever_is_changed(game):
    odd = {"roles": ("epidemiologist", "medic", "medic", "x"), "rules": "classic", "youngest": 3}
    for players in range(7):
        plan = fitted(Plan(game, "Lunch", players, bots=5, options=odd))
        assert plan.bots < plan.players
        assert GAMES[game].settle(plan.players, plan.options) == plan.options


@pytest.mark.parametrize("bots", [0, 1])
async def test_w_watches_whether_or_not_a_bots_seat_is_on_offer(bots):
    async with office() as room:
        sara = await room.found(bots=1) if bots else (await room.pair())[0]
        await sara.until(lambda: sara.table)
        guest, table = await room.open(name="TV"), await sara.nearby()
        with guest.app._context():
            approach(guest.app, table)
        await guest.until("Watch")
        await guest.press("w")
        await guest.until(lambda: guest.table)
        assert guest.now.you is None


async def test_no_one_watches_a_game_against_bots_unasked():
    async with office() as room:
        sara = await room.open()
        await sara.press("b", "enter")
        await sara.until("Your turn")
        guest = await room.open(Watch(await sara.nearby()), name="TV")
        await sara.until("TV asks to watch.")
        assert guest.table is None
        await sara.press("y")
        await guest.until(lambda: guest.table)
