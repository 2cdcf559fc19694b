from tests.orchestrator.conftest import (  # noqa: F401 (fixtures)
    guarantee,
    limits,
    pool,
    retrieval,
    retrieval_folder,
    settings,
    shop,
)
