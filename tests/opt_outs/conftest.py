from tests.notices.conftest import settings  # noqa: F401 (a fixture)
