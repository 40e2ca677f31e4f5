import pytest

from tests.support.site import Site, built


@pytest.fixture
def site(tmp_path_factory):
    """The app exactly as it is published."""
    with Site(built(tmp_path_factory, scripted=False)) as site:
        yield site


@pytest.fixture
def scripted_build(tmp_path_factory):
    return built(tmp_path_factory, scripted=True)
