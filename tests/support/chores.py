"""Work for a worker process, which must be able to import it."""

import os
import time


def spin(tell):
    """Says which process it is, and never ends."""
    tell(os.getpid())
    while True:
        time.sleep(0.01)


def die():
    os._exit(1)


def chatter():
    print("not an answer", flush=True)
    return os.getpid(), os.nice(0)
