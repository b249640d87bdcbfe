"""Reads a version's file without loading LiteRT, so the web process can too."""

import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypeVar

from django.conf import settings
from django.core.files.storage import default_storage

T = TypeVar("T")


def read_weights(name: str, load: Callable[[Path], T]) -> T:
    # The engine reads paths, and the storage may be S3.
    with default_storage.open(name) as stored, NamedTemporaryFile(dir=settings.FILE_UPLOAD_TEMP_DIR) as copy:
        shutil.copyfileobj(stored, copy)
        copy.flush()
        return load(Path(copy.name))
