from tests.tui.kit import lesson

STEPS = [
    ("Welcome to Pay Day", ["enter"]),
    ("A turn starts", ["r"]),
    ("A deal!", ["b", "enter"]),
    ("An item that you never sell", ["b"]),
    ("Sell the radio", ["1"]),
    ("has played a Market Crash", ["1", "enter"]),
    ("has drawn an auction card", ["b"]),
    ("It was a bluff", ["enter"]),
    ("Mail brings bills", ["b", "enter"]),
    ("Your salary comes in", ["e", "enter", "enter"]),
    ("Whenever you cannot pay", ["s"]),
    ("Only now can you repay", ["r"]),
    ("That is the game", []),
]


async def test_the_lesson_can_be_followed_to_its_end():
    async with lesson("payday") as seated:
        for words, keys in STEPS:
            await seated.until(words, seconds=2)
            if words == "It was a bluff":
                assert seated.state.table.players[0].items == ("socks",)
            if words == "Only now can you repay":
                assert "and owe nothing." in seated.text()
            for key in keys:
                await seated.press(key)
        player = seated.state.table.players[0]
        assert (player.month, player.debt) == (2, 0)


async def test_passing_on_the_crash_is_no_dead_end():
    async with lesson("payday") as seated:
        for key in ("enter", "r", "b", "enter", "b", "1", "escape", "enter"):
            await seated.press(key)
        assert "has drawn an auction card" in seated.text()
