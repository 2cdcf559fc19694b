import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A folder's tests stay in one process, because they share running services that are slow to start."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(item.path.parent.name))
