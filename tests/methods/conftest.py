import pytest

from inference.methods import Workspace


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    return Workspace(tmp_path_factory.mktemp("encoders"), tmp_path_factory.mktemp("checkpoints"))
