"""Real mail servers on loopback, with TLS: aiosmtpd for sending, and Dovecot for the shop's mailbox."""

import asyncio
import grp
import os
import pwd
import secrets
import shutil
import socket
import ssl
import subprocess
import tempfile
from contextlib import contextmanager
from email import message_from_bytes, policy
from pathlib import Path

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from imapclient import IMAPClient

from tests.support.waiting import eventually

HOST = "127.0.0.1"
PASSWORD = 'an "app" password'
SILENCE, HANG_UP = "silence", "hang up"

AUTHORITY = trustme.CA()
CERTIFICATE = AUTHORITY.issue_cert(HOST)

DOVECOT_SETTINGS = """
base_dir = {home}/run
state_dir = {home}/run
log_path = {home}/log
listen = 127.0.0.1
protocols = imap
ssl = required
ssl_cert = <{home}/server.pem
ssl_key = <{home}/server.pem
mail_location = maildir:~/Maildir
mail_fsync = never
auth_failure_delay = 0
first_valid_uid = 1
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
passdb {{
  driver = passwd-file
  args = username_format=%d {home}/%d
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={home}/mail/%n
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


def free_ports(count=1):
    sockets = [socket.create_server((HOST, 0)) for _ in range(count)]
    ports = [it.getsockname()[1] for it in sockets]
    for it in sockets:
        it.close()
    return ports


def save_credentials(folder):
    AUTHORITY.cert_pem.write_to_path(folder / "ca.pem")
    (folder / "mail.password").write_text(f"{PASSWORD}\n")


class Relay:
    """What an SMTP server was told. `faults` holds, for a command, its next answers in turn."""

    def __init__(self):
        [self.port] = free_ports()
        self.stored, self.sign_ins, self.password = [], [], PASSWORD
        self.faults = {"MAIL": [], "RCPT": [], "DATA": []}

    @property
    def mails(self):
        return [message_from_bytes(it.content, policy=policy.default) for it in self.stored]

    @property
    def table(self):
        return {"host": HOST, "port": self.port, "ca_file": "ca.pem", "password": {"file": "mail.password"}}

    def authenticate(self, server, session, envelope, mechanism, credentials):
        self.sign_ins.append(credentials)
        return AuthResult(success=credentials.password == self.password.encode(), handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return await self._answer("MAIL", server)

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return await self._answer("RCPT", server)

    async def handle_DATA(self, server, session, envelope):
        if not any(fault.startswith(("4", "5")) for fault in self.faults["DATA"][:1]):
            self.stored.append(envelope)
        return await self._answer("DATA", server)

    async def _answer(self, command, server):
        fault = self.faults[command].pop(0) if self.faults[command] else "250 OK"
        if fault == HANG_UP:
            server.transport.abort()
        if fault in (SILENCE, HANG_UP):
            await asyncio.Event().wait()
        return fault


@contextmanager
def smtp_server(tls="starttls", certificate=CERTIFICATE, **options):
    """Without TLS, it would take a password in the clear."""
    relay, context = Relay(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    certificate.configure_cert(context)
    options |= {"starttls": {"tls_context": context}, "implicit": {"ssl_context": context}, None: {}}[tls]
    controller = Controller(
        relay,
        HOST,
        relay.port,
        server_hostname="relay.test",
        ready_timeout=60,
        authenticator=relay.authenticate,
        auth_require_tls=tls == "starttls",
        **options,
    )
    controller.start()
    try:
        yield relay
    finally:
        controller.stop()


class Mailbox:
    """A new, empty account at Dovecot."""

    def __init__(self, home, port, starttls_port):
        self.port, self.starttls_port = port, starttls_port
        name = secrets.token_hex(8)
        self.username, self.maildir = f"{name}@shop.test", home / "mail" / name / "Maildir"

    @property
    def table(self):
        where = {"host": HOST, "port": self.port, "tls": "implicit", "ca_file": "ca.pem"}
        return where | {"username": self.username, "password": {"file": "mail.password"}, "poll_seconds": 0.1}

    @contextmanager
    def client(self):
        context = ssl.create_default_context(cadata=AUTHORITY.cert_pem.bytes().decode())
        with IMAPClient(HOST, self.port, ssl_context=context, timeout=60) as client:
            client.login(self.username, PASSWORD)
            yield client

    def deliver(self, *mails, at=None, folder="INBOX"):
        with self.client() as client:
            for mail in mails:
                client.append(folder, bytes(mail), msg_time=at)


@contextmanager
def dovecot_server():
    """Yields a function that opens an account. Dovecot serves no mail as root, so root runs it as nobody."""
    if not (program := shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin:/usr/local/sbin")):
        pytest.skip("Dovecot is not installed")
    user = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
    # Not under pytest's own folder, which nobody cannot enter and whose path can be too long for a socket.
    with tempfile.TemporaryDirectory(prefix="dovecot", ignore_cleanup_errors=True) as folder:
        home, (port, starttls_port) = Path(folder), free_ports(2)
        os.chown(home, user.pw_uid, user.pw_gid)
        CERTIFICATE.private_key_and_cert_chain_pem.write_to_path(home / "server.pem")
        (home / "shop.test").write_text(f"shop.test:{{PLAIN}}{PASSWORD}\n")
        (home / "down.test").touch(0)  # it cannot check this domain's passwords
        names = {"user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name}
        (home / "conf").write_text(DOVECOT_SETTINGS.format(home=home, port=port, starttls_port=starttls_port, **names))
        for file in home.iterdir():
            os.chown(file, user.pw_uid, user.pw_gid)
        command = [program, "-F", "-c", home / "conf"]
        with subprocess.Popen(command, user=user.pw_uid, group=user.pw_gid, cwd=home) as process:
            try:
                eventually(lambda: process.poll() is not None or _is_listening(port))
                assert process.poll() is None, "Dovecot did not start"
                yield lambda: Mailbox(home, port, starttls_port)
            finally:
                process.terminate()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
