import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tooling import site

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"built_site", "shared_data", "browser"} & set(getattr(item, "fixturenames", ())):
            item.add_marker("slow")


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the reference data in ../shared/data is absent")
    return folder


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The site as `build.py test` has just built it, or else a fresh build."""
    if "LUSORIA_SITE" in os.environ:
        return Path(os.environ["LUSORIA_SITE"])
    folder = tmp_path_factory.mktemp("site")
    site.build(folder)
    return folder
