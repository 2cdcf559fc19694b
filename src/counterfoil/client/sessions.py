"""`SessionService`."""

from functools import cached_property

from counterfoil.client.calls import Calls
from counterfoil.orchestrator.v1 import session_service_pb2 as pb
from counterfoil.orchestrator.v1.session_service_pb2_grpc import SessionServiceStub


class SessionCalls(Calls):
    @cached_property
    def _sessions(self) -> SessionServiceStub:
        return SessionServiceStub(self._connection.channel)

    def sign_in(
        self, name: str = "", password: str = "", *, pin: str = "", device_key: str = "", code: str = ""
    ) -> pb.SignInResponse:
        """Pass the token that it returns to `acting_as`."""
        request = pb.SignInRequest(name=name, password=password, pin=pin, device_key=device_key, code=code)
        return self._call(self._sessions.SignIn, request)

    def sign_out(self) -> None:
        self._call(self._sessions.SignOut, pb.SignOutRequest())

    def create_sign_in_code(self, id_or_name: str = "") -> pb.CreateSignInCodeResponse:
        return self._call(self._sessions.CreateSignInCode, pb.CreateSignInCodeRequest(staff=id_or_name))

    def set_credentials(
        self, id_or_name: str = "", *, password: str = "", pin: str = "", current_password: str = ""
    ) -> None:
        request = pb.SetCredentialsRequest(
            staff=id_or_name, password=password, pin=pin, current_password=current_password
        )
        self._call(self._sessions.SetCredentials, request)
