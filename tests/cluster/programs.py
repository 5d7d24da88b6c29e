"""A PostgreSQL and an nginx of the tests' own, on loopback."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.support.server import ROOT, eventually

_PLACES = [os.environ["PATH"], "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
# PostgreSQL will not run as root.
_USER = "nobody" if os.geteuid() == 0 else None
_NGINX = """
daemon off;
pid {folder}/pid;
worker_processes 2;
events {{ worker_connections 1000; }}
http {{
    {temporary}
    add_header X-Served-By $upstream_addr always;
    include {folder}/sandglass.conf;
}}
"""


def _program(name):
    return shutil.which(name, path=os.pathsep.join(_PLACES))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    def __init__(self, folder):
        self.port, self._folder = free_port(), folder
        shutil.chown(folder, _USER or os.geteuid())
        setup = [
            "-D",
            folder,
            "-U",
            "quiz",
            "--auth=trust",
            "--no-sync",
            "-E",
            "UTF8",
            "--locale=C",
        ]
        subprocess.run([_program("initdb"), *setup], user=_USER, cwd=folder, check=True)
        self.start()

    def url(self, name):
        return f"postgresql://quiz@127.0.0.1:{self.port}/{name}"

    def start(self):
        where = ["-D", self._folder, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self._process = subprocess.Popen(
            [_program("postgres"), *where], user=_USER, cwd=self._folder
        )
        ready = [_program("pg_isready"), "-q", "-U", "quiz", "-d", self.url("postgres")]
        eventually(lambda: subprocess.run(ready).returncode == 0)

    def stop(self):
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def new_database(self):
        name = f"quiz_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(folder)
        try:
            yield postgres
        finally:
            postgres.stop()


@contextmanager
def running_nginx(port, server_ports, certificate=None):
    """The configuration that we ship, with only its addresses changed."""
    shipped = (ROOT / "docs" / "nginx.conf").read_text()
    listen = f"listen 127.0.0.1:{port};"
    if certificate:
        listen = f"listen 127.0.0.1:{port} ssl;"
        listen += f"ssl_certificate {certificate}; ssl_certificate_key {certificate};"
    shipped = shipped.replace("listen 80;", listen)
    for usual, actual in zip((8401, 8402), server_ports, strict=True):
        shipped = shipped.replace(f":{usual} ", f":{actual} ")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = " ".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        Path(folder, "sandglass.conf").write_text(shipped)
        Path(folder, "nginx.conf").write_text(_NGINX.format(folder=folder, temporary=temporary))
        command = [_program("nginx"), "-e", "stderr", "-c", f"{folder}/nginx.conf"]
        with subprocess.Popen(command) as process:
            try:
                eventually(lambda: _is_listening(port))
                yield
            finally:
                process.terminate()
