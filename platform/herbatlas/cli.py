"""The `herbatlas` command: Django's commands, with the services that each one needs."""

import errno
import gc
import os
import signal
import sys
from contextlib import ExitStack

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import (
    BaseCommand,
    CommandError,
    execute_from_command_line,
    get_commands,
    load_command_class,
)
from django.db import OperationalError

from herbatlas import paths

WITHOUT_DATABASE = {"check", "diffsettings", "makemessages", "spectacular"}
SCHEMA_COMMANDS = {"dbshell", "makemigrations", "migrate", "showmigrations", "sqlmigrate"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "herbatlas.settings"
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _run(sys.argv[1:])
    except (CommandError, ImproperlyConfigured) as error:
        sys.exit(f"herbatlas: {error}")
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            sys.exit(f"herbatlas: The disk is full. Free space for {paths.home()} and {paths.downloads()}.")
        if error.errno in (errno.EACCES, errno.EROFS, errno.ENOTDIR, errno.EEXIST):
            sys.exit(f"herbatlas: Cannot use {error.filename}: {error.strerror}.")
        if type(error) is ConnectionError:  # from the storage
            sys.exit(f"herbatlas: {error}")
        raise
    except OperationalError as error:
        sys.exit(f"herbatlas: The database failed: {' '.join(str(error).split())}")
    except KeyboardInterrupt:
        sys.exit(130)


def _run(arguments: list[str]) -> None:
    gc.disable()  # importing makes no garbage, and looking for it takes a tenth of a command's start
    django.setup()
    gc.freeze()
    gc.enable()
    from herbatlas.embedded import frontend, postgres, services
    from herbatlas.starter_data import prepare_site

    command = _command(arguments)
    is_new = settings.EMBEDDED_DATABASE and not postgres.folder().exists()
    if is_new and getattr(command, "needs_site", False):
        raise CommandError(f"There is no site in {paths.home()}. Set HERBATLAS_HOME to the site's folder.")
    with ExitStack() as stack:
        if command and arguments[0] not in WITHOUT_DATABASE and getattr(command, "needs_database", True):
            prepare = frontend.install if arguments[0] in SCHEMA_COMMANDS else prepare_site
            stack.enter_context(services.borrowed(prepare))
        # Django's checks of the code load every view, which takes half a second. The tests run them.
        unchecked = ["--skip-checks"] if command and command.requires_system_checks else []
        execute_from_command_line(["herbatlas", *arguments[:1], *unchecked, *arguments[1:]])


def _command(arguments: list[str]) -> BaseCommand | None:
    """None if only help is asked for."""
    if not arguments or arguments[0] not in get_commands() or {"-h", "--help"} & {*arguments}:
        return None
    return load_command_class(get_commands()[arguments[0]], arguments[0])
