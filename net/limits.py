"""The bounds on everything that another laptop can make this one hold."""

from typing import Final

FRAME_BYTES: Final = 256 * 1024
NESTING: Final = 8
ARRAY_ITEMS: Final = 256
NAME_CHARACTERS: Final = 32
CHAT_CHARACTERS: Final = 500
CHAT_LINES_PER_SECOND: Final = 5
WATCHERS: Final = 256
SEND_QUEUE_BYTES: Final = 1024 * 1024
HANDSHAKES: Final = 64
HANDSHAKES_PER_ADDRESS: Final = 8
HANDSHAKE_SECONDS: Final = 5
KNOCKS: Final = 16
TABLES_LISTED: Final = 500
RECORD_BYTES: Final = 64 * 1024 * 1024
