from dataclasses import replace

import pytest

from core.flow import Over
from core.payday import events
from tests.tui.app.laptops import office
from tests.tui.kit import CALM, local_page, table
from tests.tui.payday.moments import MOMENTS, moment
from tui.app.board import RESERVED_KEYS
from tui.app.widgets.text import content
from tui.text import clean


def at(name, **setting):
    return table("payday", players=4, scenario=MOMENTS[name], **setting)


def you(seated):
    return seated.state.table.players[0]


def happened(seated, kind):
    return [e for step in seated.table.history for e in step.events if isinstance(e, kind)]


@pytest.mark.parametrize(("size", "seed"), [((80, 24), 3), ((120, 40), 4)])
async def test_a_whole_game_by_arrows_and_enter(size, seed):
    async with table("payday", size=size, players=3, options={"months": 1}, seed=seed) as seated:
        for turn in range(300):
            if isinstance(seated.state.awaiting(), Over):
                break
            await seated.press(*["down"] * (turn % 2), "enter")
        assert "is the richest" in seated.text()
        await seated.press("tab")
        text = seated.text()
        assert "Worth, turn by turn" in text
        assert all(f"${abs(player.money):,}" in text for player in seated.state.table.players)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("dice", ["Pay Day", "Jackpot $1,000", "Roll both dice", "$2,150", "$3,000"]),
        ("buyer", ["Fifth-Floor Piano", "+$1,700"]),
        ("steps", ["Move to day 8", "Lottery"]),
        ("keep", ["Grandpa's Stubborn Radio", "Antique Since Tuesday", "$500 → $200"]),
        ("plain", ["$700, loan", "Grandpa's Stubborn Radio", "$1,300", "+$600"]),
        ("auction", ["top $620", "to bid", "Bid $630", "still in", "out", "Only Dimna knows."]),
        ("letter", ["Umbrella for the House", "$250"]),
        ("lottery", ["The pot is", "on 3", "to choose", "Stay out"]),
        ("settle", ["Indoor Rain", "insured", "Interest on $4,000", "New loan", "Debt afterwards"]),
        ("repay", ["Loan book", "Repay $600", "Repay nothing"]),
    ],
)
async def test_each_choice_shows_what_it_needs_on_the_smaller_screens(name, shown):
    async with at(name) as seated:
        for size in ((80, 24), (120, 30)):
            await seated.resize(*size)
            text = seated.text()
            assert [words for words in shown if words not in text] == [], text
        keys = [command.key for command in seated.board.commands() if command.key]
        assert len(set(keys)) == len(keys)
        assert RESERVED_KEYS.isdisjoint(keys)


async def test_hidden_cards_stay_off_the_screen_though_this_table_knows_them():
    async with at("auction", size=(160, 50)) as seated:
        text = seated.text()
        assert "I Saw It First" in text
        assert not any(name in text for name in ("Stamps", "Everyone Has One", "Paid for Lunch"))


@pytest.mark.parametrize("typed", ["1200", "$1,200", "۱۲۰۰"])
async def test_typing_an_amount_bids_it(typed):
    async with at("auction") as seated:
        await seated.type(typed)
        assert "you borrow $1,000" in seated.text()
        await seated.press("enter")
        assert happened(seated, events.BidMade)[0] == events.BidMade(0, 1200)


async def test_a_bid_that_is_too_low_is_refused_with_the_reason():
    async with at("auction") as seated:
        await seated.press("6", "2", "0", "enter")
        assert "The lowest bid allowed is $630." in seated.text()
        assert not happened(seated, events.BidMade)


async def test_a_sale_its_crashes_and_not_today_by_mouse():
    async with at("buyer") as seated:
        await seated.click("+$1,700")
        assert "The bank would pay" in seated.text()
        await seated.click("Play Not Today!")
        await seated.until(lambda: happened(seated, events.ItemSold))
        assert happened(seated, events.ItemSold)[0] == events.ItemSold(0, "piano", 1700)


async def test_a_card_and_its_target_by_mouse():
    async with at("settle") as seated:
        await seated.click("Play a card")
        await seated.click("Wrong Letterbox")
        await seated.click("Indoor Rain, to Dimna")
        assert "roof" in seated.state.table.players[1].bills
        assert "Settle up" in seated.text()


async def test_a_card_that_must_wait_says_why():
    async with at("dice") as seated:
        await seated.press("e", "up", "enter")
        assert "when an opponent sells" in seated.text()
        assert you(seated).event_cards == 4


async def test_the_loan_book_lends_but_not_in_a_lottery():
    async with at("dice") as seated:
        await seated.press("o", "b")
        assert (you(seated).cash, you(seated).debt) == (1650, 2000)
    async with at("lottery") as seated:
        await seated.press("o", "b")
        assert "does not lend for the lottery" in seated.text()


async def test_days_and_players_explain_themselves():
    async with at("dice") as seated:
        await seated.press("right", "right", "down", "right")
        assert "Day 13: Birthday" in seated.text()
        await seated.click("Yard sale")
        assert "Day 17: Yard sale" in seated.text()
        await seated.press("escape")
        assert "Roll both dice" in seated.text()
        await seated.click("■ Sindbad")
        assert "Coat with Full Pockets" in seated.text()


async def test_dice_roll_and_tokens_walk():
    scenario = moment(you={"day": 3})
    settings = replace(CALM, animation=True)
    async with table("payday", players=4, scenario=scenario, settings=settings) as seated:
        board, state = seated.board, seated.state
        walk = board.play_out(events.Moved(0, 3, 6), state)
        assert [board.shown.table.players[0].day for _ in walk] == [4, 5, 6]
        faces = [board.shown.pips for _ in board.play_out(events.Rolled(0, 4, None), state)]
        assert (len(set(faces)) > 2, faces[-1]) == (True, 4)


@pytest.mark.parametrize("name", ["buyer", "settle"])
async def test_any_size_is_safe(name):
    async with at(name) as seated:
        for size in [(1, 1), (3, 50), (200, 6), (20, 12), (79, 23), (116, 25), (250, 80), (80, 24)]:
            await seated.resize(*size)
            await seated.press("c")
            assert len(seated.lines()) == size[1]
        assert "Month 1/2" in seated.text()


async def test_the_calendar_keeps_its_names_when_two_rows_are_taken():
    async with at("dice", size=(80, 22)) as seated:
        assert all(words in seated.text() for words in ("Birthday", "Roll both dice", "Qarun"))


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_the_digits_of_a_statement_line_up(language):
    async with at("settle", settings=replace(CALM, language=language)) as seated:
        text = seated.lines()
        amounts = ("+$800", "-$700", "+$1,000", "-$400")
        assert len({line.index(a) + len(a) for line in text for a in amounts if a in line}) == 1


async def test_lining_up_cuts_no_label_short():
    async with at("dice", size=(120, 40), settings=replace(CALM, language="fa")) as seated:
        assert "…" not in "".join(seated.lines()[:10])


async def test_belongings_that_do_not_fit_are_left_out_whole():
    async with at("dice", size=(76, 24)) as seated:
        assert "loan $1,000  bills $700  2 items…" in seated.text()
        await seated.resize(70, 24)
        assert "0 items" not in seated.text()
        assert "home and health cover" in seated.text()


async def test_a_rivals_card_says_what_it_does_and_to_whom():
    async with table("payday", players=4, scenario=moment(you={"day": 5})) as seated:
        seated.table.outcomes.append(1)
        await seated.press("r")
        assert "Every opponent pays" in seated.text()
        assert "Sindbad (bot) $100." in seated.text()


async def test_ascii_mode_draws_nothing_else():
    async with at("dice", size=(160, 60), settings=replace(CALM, ascii=True)) as seated:
        await seated.press("b")
        assert seated.text().isascii()


async def test_the_setting_silences_the_bots_at_once():
    robbery = moment(you={"hand": ["dibs"]})
    async with office() as room:
        sara = await room.open(size=(120, 40))
        with sara.app._context():
            sara.app.push_screen(page := local_page("payday", 4, scenario=robbery))
        await sara.until("Choose your dice")
        page.table.play("play dibs rug")
        await sara.until(lambda: "Dimna (bot): I was hoping" in logged(page))
        await sara.command("Settings")
        await sara.click("Bots talk")
        await sara.press("escape")
        assert "takes" in logged(page) and "Dimna (bot):" not in logged(page)


def logged(page):
    return "\n".join(clean(content(line.words).plain) for line in page.log_panel.newest_first())
