"""The tests use the installed wheel. PLYKIT_DATA names the folder that holds games/dev."""

import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def dev():
    return Path(os.environ["PLYKIT_DATA"]).resolve() / "games/dev"


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
