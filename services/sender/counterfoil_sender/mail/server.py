"""How a mail server is reached, whether to send or to fetch. There is no way to turn TLS or its verification off."""

import socket
import ssl
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field, field_validator

from counterfoil.errors import Invalid
from counterfoil_sender.adapters import AdapterSettings, Line
from counterfoil_sender.credentials import Credential
from counterfoil_shop.contacts import Channel, in_punycode
from counterfoil_shop.secrets import Secret
from counterfoil_shop.shop import Text

Port = Annotated[int, Field(gt=0, lt=65536)]
Seconds = Annotated[float, Field(gt=0, le=3600)]
Tls = Annotated[Literal["starttls", "implicit"], BeforeValidator(lambda written: str(written).strip().lower())]

_IMPLICIT_TLS_PORTS = (465, 993, 2465)


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    implicit_tls: bool
    context: ssl.SSLContext
    username: str
    password: Credential | None
    timeout_seconds: float

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    def sparingly(self) -> AbstractContextManager[None]:
        """Around a session that no reply is waiting for."""
        return self.password.sparingly() if self.password else nullcontext()

    def trouble(self, error: BaseException) -> str:
        """Why a connection failed, in words of ours: a server's own can quote an address."""
        match error:
            case ssl.SSLCertVerificationError():
                return f"The certificate of {self} is not trusted ({error.verify_message.rstrip('.')})."
            case ssl.SSLError():
                return f"TLS could not be set up with {self}. Check `port` and `tls`."
            case socket.gaierror():
                return f"The name {self.host} cannot be found."
            case ConnectionRefusedError():
                return f"Nothing is listening at {self}."
            case _ if isinstance(error, TimeoutError) or isinstance(error.__context__, TimeoutError):
                return f"{self} did not answer in time. If it never does, check `port` and `tls`."
            case _:
                return f"The connection to {self} failed."


class ServerSettings(AdapterSettings):
    carries: ClassVar[Channel] = Channel.EMAIL

    host: Text
    port: Port
    tls: Tls | None = None
    """Unless it is set, whichever is usual on the port."""
    ca_file: Path | None = None
    """Certificates to trust in place of the system's. Relative to the shop folder."""
    username: Text | None = None
    """The channel's address, unless it is set."""
    password: Secret | None = None
    timeout_seconds: Seconds = 30

    @field_validator("host")
    @classmethod
    def _is_only_a_name(cls, host: str) -> str:
        if host.count(":") == 1 or not all(label and len(label) < 64 for label in host.split(".")) or " " in host:
            raise ValueError("should be only the server's name, such as mail.example.com. The port goes in `port`")
        return host

    def server(self, line: Line) -> Server:
        try:
            context = ssl.create_default_context(cafile=self.ca_file and line.folder / self.ca_file.expanduser())
        except OSError:
            raise Invalid(f"The file {self.ca_file} cannot be read as certificates in PEM format.") from None
        implicit_tls = self.tls == "implicit" if self.tls else self.port in _IMPLICIT_TLS_PORTS
        username = self.username or in_punycode(line.address)
        password = Credential(self.password, line.folder) if self.password else None
        if not (username.isascii() and username.isprintable()):
            raise Invalid("The user name must be one line of ASCII characters.")
        return Server(self.host, self.port, implicit_tls, context, username, password, self.timeout_seconds)
