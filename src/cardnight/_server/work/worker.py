"""A worker process: it reads calls from its standard input, and answers each on its output.

It is a program of its own, not a fork, so it holds none of the server's sockets, locks or rooms.
"""

import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, BinaryIO, Literal

Call = tuple[Callable[..., object], bool]
"""The work, and whether it takes a function with which to send news."""
Answer = tuple[Literal["news", "result", "refusal", "fault"], Any]


def main(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that a stray print cannot garble an answer
    calls: SimpleQueue[Call] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        _carry_out(*calls.get(), answers)


def _listen(calls: SimpleQueue[Call]) -> None:
    """The pipe closes however the server ends, even by kill -9, and that ends any work at once."""
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    except EOFError:
        pass
    except Exception:
        traceback.print_exc()
    os._exit(0)


def _carry_out(work: Callable[..., object], has_news: bool, answers: BinaryIO) -> None:
    def send(answer: Answer) -> None:
        whole = pickle.dumps(answer)
        try:
            answers.write(whole)
            answers.flush()
        except OSError:
            os._exit(0)

    try:
        send(("result", work(lambda news: send(("news", news))) if has_news else work()))
    except ValueError as refusal:
        send(("refusal", str(refusal)))
    except Exception:
        send(("fault", traceback.format_exc()))


if __name__ == "__main__":
    main(int(sys.argv[1]))
