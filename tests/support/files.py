import os
import time


def save_finished(file, content, at=None):
    """Dated in the past, so that lookup need not wait to see whether the file is still being written."""
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    os.utime(file, (at.timestamp() if at else time.time() - 120,) * 2)
