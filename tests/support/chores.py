"""Work for a worker process, which must be able to import it."""

import os


def spin(tell):
    """Says which process it is, and never ends."""
    tell(os.getpid())
    while True:
        pass


def die():
    os._exit(1)


def chatter():
    print("not an answer", flush=True)
    return os.getpid(), os.nice(0)
