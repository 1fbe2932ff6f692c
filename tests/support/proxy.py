"""nginx on loopback, set up as the hosting page says."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from .programs import program

CERTIFICATE = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=cards.test "
    "-keyout cards.key -out cards.crt"
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def site_in_the_docs(index, port):
    page = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    site = re.findall(r"```nginx\n(.*?)```", page, re.S)[index]
    return site.replace("listen 443", f"listen 127.0.0.1:{port}")


@contextmanager
def nginx(site, folder):
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} "
        f"http {{ access_log off; {folders} {site.replace('/etc/ssl', str(folder))} }}"
    )
    certify = [program("openssl"), *CERTIFICATE.split()]
    subprocess.run(certify, cwd=folder, check=True, capture_output=True)
    command = [program("nginx", "/usr/sbin/nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            while not (folder / "pid").exists():
                assert process.poll() is None
                time.sleep(0.01)
            yield
        finally:
            process.terminate()
