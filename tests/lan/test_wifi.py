"""Wi-Fi that goes away for a while, loses packets, or cannot carry large ones."""

from tests.lan.playing import play_on, play_until, start


def test_pay_day_is_played_where_large_packets_vanish(wifi_office):
    laptops = wifi_office.several(2)
    for laptop in laptops:
        laptop.degrade(largest=1280)
    players = start(laptops, "payday")
    play_until(players, lambda: any(player.prompt for player in players))
    play_on(players)
