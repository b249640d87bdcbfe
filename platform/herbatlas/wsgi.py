import gc
import os
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "herbatlas.settings")

application = get_wsgi_application()
import_module(settings.ROOT_URLCONF)  # once, before the server forks, not in each worker's first request
gc.freeze()  # or each full collection walks all of Django, and holds a request up for 150 ms
gc.set_threshold(10_000)  # most of a request's objects are gone before a collection has to look at them
