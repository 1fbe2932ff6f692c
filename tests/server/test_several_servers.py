"""The hosting page's recipe for splitting rooms. Its names are only ever sent as headers."""

import re

import httpx

from support.proxy import free_port, nginx, site_in_the_docs
from support.server import Server


def test_new_rooms_are_shared_out_and_each_link_leads_back_to_its_own_server(server, tmp_path):
    port, servers = free_port(), {"a": server, "b": Server(tmp_path / "b")}
    site = site_in_the_docs(1, port)
    for name, each in servers.items():
        each.house.network.public_url = f"https://{name}.cards.example.org"
        one = site_in_the_docs(0, port).replace("cards.example.org", f"{name}.cards.example.org")
        site += one.replace(":8052;", f":{each.port};")

    # Visitors differ by a header here, since all of them are on loopback.
    site = site.replace("$remote_addr $cards", "$http_x_visitor $cards")
    proxy = httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=False, trust_env=False)

    def sent_to(visitor):
        answer = proxy.get("/", headers={"Host": "cards.example.org", "X-Visitor": str(visitor)})
        return re.fullmatch(r"https://(\w)\.cards\.example\.org/", answer.headers["location"])[1]

    try:
        with nginx(site, tmp_path), proxy:
            assert set(map(sent_to, range(20))) == servers.keys()
            for name, each in servers.items():
                there = {"Host": f"{name}.cards.example.org"}
                room = proxy.post("/games/bullet", data={"with": "friends"}, headers=there)
                path = room.headers["location"]
                assert proxy.get(path, headers=there).status_code == 200
                link = each.guest().enter(path.rpartition("/")[2]).room["invite"]["link"]
                assert link == f"https://{there['Host']}{path}"
    finally:
        servers["b"].stop()
