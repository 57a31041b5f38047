"""Importing this ends a Python that is too old, with advice.

This file, `play.py` and `test.py` must parse on every Python back to 2.7: so no f-strings and no
annotations, and nothing else is imported until the check has passed.
"""

import platform
import sys

OLDEST = (3, 11)

ADVICE = """\
Roomizi needs Python {oldest} or later, and this is Python {found}.
Install a newer one from https://www.python.org/downloads/ or with your package manager,
and run the same command with it: python3.13 (or py -3.13 on Windows) in place of python."""

if sys.version_info < OLDEST:
    sys.exit(ADVICE.format(oldest=".".join(map(str, OLDEST)), found=platform.python_version()))
