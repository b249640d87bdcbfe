import os
from functools import cached_property
from pathlib import Path
from typing import Any

from django.core.files.storage import FileSystemStorage
from whitenoise.storage import CompressedManifestStaticFilesStorage


class DurableFolder(FileSystemStorage):
    """A file is on the disk, not just in the kernel's cache, by the time it is called saved."""

    def save(self, name: str | None, content: Any, max_length: int | None = None) -> str:
        saved = super().save(name, content, max_length)
        for part in [Path(saved), *Path(saved).parents]:
            descriptor = os.open(self.path(str(part)), os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
        return saved


class StaticFiles(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True  # modules import each other by hashed name too

    @cached_property
    def _urls(self) -> dict[str | None, str]:
        return {}

    def url(self, name: str | None, force: bool = False) -> str:
        """Each page asks for a dozen, which cannot change while the site runs."""
        if name not in self._urls:
            self._urls[name] = super().url(name, force)
        return self._urls[name]
