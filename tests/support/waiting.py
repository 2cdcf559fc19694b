import time


def eventually(condition, seconds=30):
    """The first true result of `condition`. The limit only ends a hung test; it measures nothing."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came to hold"
        time.sleep(0.02)
    return result
