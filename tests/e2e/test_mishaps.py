"""A short run of mishaps. "./run bench mishaps" makes a long one, and times what is lost."""

from mishaps import Mishaps


def test_no_saved_byte_is_lost(session):
    Mishaps(session.home, seed=2).run(12)
