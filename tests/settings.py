"""The real settings, on a throw-away home, with quick passwords and no outside tile server."""

import atexit
import os
import shutil
import sys
import tempfile

os.environ["HERBATLAS_HOME"] = tempfile.mkdtemp(prefix="herbatlas-test-")
os.environ["HERBATLAS_TILE_URL"] = ""
os.environ["HERBATLAS_GBIF_URL"] = "no-gbif-in-tests:"
for name in ("DATABASE_URL", "BROKER_URL", "STORAGE_URL", "EMAIL_URL", "HERBATLAS_URL"):
    os.environ.pop(name, None)
# The tests start Python dozens of times, and without bytecode each start compiles all of Django.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
atexit.register(shutil.rmtree, os.environ["HERBATLAS_HOME"], ignore_errors=True)

from herbatlas.settings import *  # noqa: E402, F403
from herbatlas.settings import STORAGES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = True
