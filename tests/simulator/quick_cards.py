"""A group with the curve's order and none of its secrecy: whole numbers, under addition.

Every proof is still made and checked, at a tenth of the cost of a Pay Day game. No simulated cheat
attacks the curve, so the protocol meets the same situations.
"""

from types import SimpleNamespace

from net.cards import cores, group
from net.cards.group import BASE, ORDER


def _number(point):
    return 1 if point == BASE else (int.from_bytes(point, "little") - 1) % ORDER


def _point(number):
    return BASE if number % ORDER == 1 else (number % ORDER + 1).to_bytes(32, "little")


def _scalar(data):
    return int.from_bytes(data, "little")


def install():
    """For the rest of this process, which must not yet have touched a card."""
    cores._CORES = 1
    group.bindings = SimpleNamespace(
        crypto_core_ed25519_is_valid_point=lambda p: _number(p) != 0 and _point(_number(p)) == p,
        crypto_core_ed25519_add=lambda a, b: _point(_number(a) + _number(b)),
        crypto_core_ed25519_sub=lambda a, b: _point(_number(a) - _number(b)),
        crypto_scalarmult_ed25519_base_noclamp=lambda n: _point(_scalar(n)),
        crypto_scalarmult_ed25519_noclamp=lambda n, p: _point(_scalar(n) * _number(p)),
    )
