"""The ways a request is refused. Servers raise them, and clients raise them again from the gRPC status."""

from typing import ClassVar

RATE_LIMITED = "RATE_LIMITED"
"""The reason for a call that was refused before anything was done, and so is safe to repeat."""
DISK_FULL = "DISK_FULL"
"""The reason for a write that a store had no room for."""


class CounterfoilError(Exception):
    """A refusal whose message is fit to show to the person who asked."""

    code: ClassVar[str] = "INTERNAL"
    """The name of the gRPC status code."""

    def __init__(self, message: str, *, reason: str = "", field: str = "", retry_after: float = 0) -> None:
        super().__init__(message)
        self.reason = reason or self.code
        """A stable name for the cause, for programs to branch on."""
        self.field = field
        """The request field at fault, if there is one."""
        self.retry_after = retry_after
        """The seconds until the same request could succeed, if waiting is all that it needs."""


class Invalid(CounterfoilError):
    """The request is wrong, whatever state the shop is in."""

    code = "INVALID_ARGUMENT"


class Unauthenticated(CounterfoilError):
    """The token or grant is missing, forged or expired."""

    code = "UNAUTHENTICATED"


class Denied(CounterfoilError):
    """The caller is known and may not do this."""

    code = "PERMISSION_DENIED"


class NotFound(CounterfoilError):
    """There is no such thing, or none that the caller may see."""

    code = "NOT_FOUND"


class AlreadyExists(CounterfoilError):
    """The id or name is taken by something else."""

    code = "ALREADY_EXISTS"


class NotAllowed(CounterfoilError):
    """The present state does not allow this."""

    code = "FAILED_PRECONDITION"


class Stale(CounterfoilError):
    """What the caller saw has changed since. Read it again before deciding."""

    code = "ABORTED"


class Exhausted(CounterfoilError):
    """A limit has been reached."""

    code = "RESOURCE_EXHAUSTED"


class Unavailable(CounterfoilError):
    """A service did not answer. A write may still have happened: repeat it with the same request id."""

    code = "UNAVAILABLE"
