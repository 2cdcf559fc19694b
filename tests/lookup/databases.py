"""A ticket system's database, in SQLite and in a PostgreSQL server of the tests' own."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from sqlalchemy import NullPool, create_engine

from tests.support.ports import free_port

PASSWORD = "p@ss/word"
TICKETS = """
CREATE TABLE tickets (
    job text, serial integer, shop text, bike text, status text, changed timestamp, pickup date, cell text, email text
)"""


class Database:
    def __init__(self, url):
        self.url = url
        self.is_sqlite = url.startswith("sqlite")
        sign_in = {} if self.is_sqlite else {"password": PASSWORD}
        self.engine = create_engine(url, poolclass=NullPool, connect_args=sign_in)
        self.run("DROP TABLE IF EXISTS tickets")
        self.run(TICKETS)

    def run(self, statement):
        with self.engine.begin() as connection:
            result = connection.exec_driver_sql(statement)
            return result.all() if result.returns_rows else None

    def add(self, job="BK-1001", shop="downtown", bike="red tandem", status="Ready", cell="(614) 555-0101"):
        values = f"'{job}', {job[3:]}, '{shop}', '{bike}', '{status}', '2026-03-02 09:30', '2026-03-04', '{cell}'"
        self.run(f"INSERT INTO tickets VALUES ({values}, NULL)")


@contextmanager
def postgresql_server():
    """Yields its URL."""
    pytest.importorskip("psycopg")
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        pytest.skip("PostgreSQL's server is not installed")
    user = "nobody" if os.geteuid() == 0 else None  # the server refuses to run as root
    port = free_port()
    with tempfile.TemporaryDirectory() as home:

        def run(program, *arguments):
            command = [Path(initdb).resolve().with_name(program), "-D", "data", *arguments]
            subprocess.run(command, cwd=home, user=user, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(home, user)
        Path(home, "password").write_text(PASSWORD)
        run("initdb", "--username=till", "--pwfile=password", "--auth=scram-sha-256", "--no-sync", "--encoding=UTF8")
        run("pg_ctl", "start", "--log=log", "-o", f"-h 127.0.0.1 -p {port} -k '' -F")
        try:
            yield f"postgresql+psycopg://till@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")
