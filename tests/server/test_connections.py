"""Clients that say nothing, say too much or read nothing, each against the test's own server."""

import socket
import sys
import time
from contextlib import suppress

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from cardnight._server import connections, limits
from cardnight._server.live import visits

from support.server import PATIENCE

LONG_MESSAGE = {"type": "trouble", "reason": "x" * limits.UNSENT_BYTES}


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def deaf_spectator(server, code):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    return server.guest().connect(code, sock=narrow, max_queue=1)


def test_a_client_that_never_reads_is_dropped_and_holds_nobody_up(server):
    ann, _ = server.room("kryptonite", "Ann", "Bob")
    ann.deal()
    deaf_spectator(server, ann.code)
    clients = server.rooms.open[ann.code].clients
    eventually(lambda: len(clients) == 3)
    for _ in range(20):  # more than the system's buffers hold too
        server.soon(clients[-1].send, LONG_MESSAGE)
    ann.move("in")
    eventually(lambda: len(clients) == 2)


def test_a_client_that_answers_no_ping_is_dropped_even_with_messages_unsent(server, monkeypatch):
    monkeypatch.setattr(limits, "UNSENT_BYTES", 10**9)
    (ann,) = server.room("bullet", "Ann")
    server.config.ws_ping_interval = server.config.ws_ping_timeout = 0.1
    arrived, arrive = [], visits.arrive

    async def arrive_and_be_swamped(room, client):
        await arrive(room, client)
        for _ in range(20):
            client.send(LONG_MESSAGE)
        arrived.append(client)

    monkeypatch.setattr(visits, "arrive", arrive_and_be_swamped)
    deaf_spectator(server, ann.code)
    eventually(lambda: arrived and arrived[0] not in server.rooms.open[ann.code].clients)


def test_pings_count_towards_what_a_socket_may_send(server, monkeypatch):
    (ann,) = server.room("bullet", "Ann")
    monkeypatch.setattr(limits, "SOCKET_BYTES", limits.Rate(2000, 0))
    pinger = server.guest().enter(ann.code)
    with suppress(ConnectionClosed):
        for _ in range(2000):
            pinger.socket.ping()
    with pytest.raises(ConnectionClosed):
        pinger.do("Ping")
    assert ann.room["code"] == ann.code


def test_a_message_may_come_in_fragments(server):
    (ann,) = server.room("bullet", "Ann")
    ann.socket.send(['{"type": ', "", '"Ping", "id": "in parts"}', ""])
    assert ann.answer("in parts") is None


HALF_A_FORM = b"POST /games/bullet HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nante="


@pytest.mark.parametrize(
    ("sent", "answer"),
    [(b"", b""), (b"GET / HTTP/1.1\r\nHo", b""), (HALF_A_FORM, b"HTTP/1.1 408")],
    ids=["nothing", "half the headers", "half the body"],
)
def test_a_request_that_never_ends_is_not_waited_for(server, monkeypatch, sent, answer):
    (ann,) = server.room("bullet", "Ann")
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.1)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as slow:
        slow.sendall(sent)
        assert slow.makefile("rb").read()[:12] == answer
    assert ann.room["code"] == ann.code


def test_a_request_that_is_cut_short_is_no_fault_of_the_servers(server, capfd):
    server.restart()  # so that uvicorn's log is captured
    with socket.create_connection(("127.0.0.1", server.port)) as gone:
        gone.sendall(HALF_A_FORM)
    assert server.guest().http.get("/").status_code == 200
    server.restart()
    assert capfd.readouterr().err == ""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to read the limit")
def test_the_usual_limit_on_open_files_is_raised():
    process = psutil.Process()
    before = _, hard = process.rlimit(psutil.RLIMIT_NOFILE)
    process.rlimit(psutil.RLIMIT_NOFILE, (256, hard))
    try:
        assert connections.allow_many_files() == process.rlimit(psutil.RLIMIT_NOFILE)[0] > 256
    finally:
        process.rlimit(psutil.RLIMIT_NOFILE, before)
