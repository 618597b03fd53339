"""The site at https://cribbage.example.org, which for these tests is nginx on loopback."""

import re
import shutil
import socket
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from benchmarks.serving import free_port
from tests.hosting.guide import NAME, block, running
from tests.support.databases import required
from tests.support.process import ServerProcess

# What a system's own nginx.conf supplies, in a form that needs no root.
_AROUND = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    proxy_read_timeout {patience}s;
    include cribbage.conf;
}}
"""


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")
    request = f"req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN={NAME}"
    result = f"-addext subjectAltName=DNS:{NAME} -keyout privkey.pem -out fullchain.pem"
    command = [required(shutil.which("openssl"), "openssl"), *request.split(), *result.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture
def host(tmp_path, certificates, monkeypatch):
    """Follows the guide. `patience` is nginx's own default unless a test cannot wait so long."""
    port, look_up = free_port(), socket.getaddrinfo

    def look_up_here(name, number, *rest, **options):
        place = ("127.0.0.1", port) if name == NAME else (name, number)
        return look_up(*place, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up_here)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificates / "fullchain.pem"))
    monkeypatch.setenv("no_proxy", "*")

    def start(patience=60, **settings):
        service = block("[Service]", {"/var/lib/cribbage": tmp_path})
        given = dict(re.findall(r"Environment=CRIBBAGE_(\w+)=(.*)", service))
        del given["CACHE"]  # The tests share one that is already filled.
        server = ServerProcess(tmp_path, given.pop("DATABASE"), **given, **settings)
        stack.enter_context(server)
        changes = {
            "listen 443": f"listen 127.0.0.1:{port}",
            "127.0.0.1:8121": f"127.0.0.1:{server.port}",
            "/etc/ssl/cribbage": certificates,
        }
        (tmp_path / "cribbage.conf").write_text(block("proxy_pass", changes), "utf-8")
        (tmp_path / "nginx.conf").write_text(_AROUND.format(patience=patience), "utf-8")
        options = ["-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        stack.enter_context(running("nginx", options, port=port, log=tmp_path / "nginx.log"))
        return SimpleNamespace(server=server, port=port)

    with ExitStack() as stack:
        yield start
