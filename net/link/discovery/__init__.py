"""Finding tables by mDNS. A `Beacon` advertises one, a `Radar` lists all, a `Scout` seeks one."""

from net.link.discovery.beacon import Beacon
from net.link.discovery.radar import Radar
from net.link.discovery.scout import Scout

__all__ = ["Beacon", "Radar", "Scout"]
