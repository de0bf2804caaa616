"""Random use ends without a warning.

PLEAT_MONKEY="SEED STEPS" lets another monkey loose. Timing differs from run to run, so a seed gives
the same actions but not always the same states."""

import os

from desktop import PATIENCE
from monkey import Monkey


def test_a_monkey_causes_no_warning(session):
    seed, steps = map(int, os.environ.get("PLEAT_MONKEY", "1 400").split())
    # Without a PATH, Help and Open can start no other program.
    environment = {"PATH": "/nonexistent", "G_DEBUG": "fatal-criticals"}
    monkey = Monkey(lambda: session.start(animated=True, environment=environment), seed)
    monkey.run(steps)
    monkey.restart_if_closed()
    monkey.app.process.terminate()
    monkey.app.process.wait(PATIENCE)
    monkey.check_for_complaints()
