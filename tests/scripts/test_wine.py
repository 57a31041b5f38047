import os
import signal
import sys

import pytest
import wine


@pytest.mark.skipif(sys.platform != "linux", reason="the script runs only on Linux")
def test_a_command_ends_though_a_program_that_it_left_behind_holds_its_output(capfd):
    status = wine.relay(["sh", "-c", "sleep 600 & echo $!; exit 3"])
    os.kill(int(capfd.readouterr().out), signal.SIGTERM)
    assert status == 3
