import errno
import logging
from collections.abc import Callable

from django.conf import settings
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from redis import ConnectionError as RedisConnectionError

from herbatlas.api_errors import refusal

logger = logging.getLogger(__name__)
View = Callable[[HttpRequest], HttpResponse]


def refuse_oversized_requests(view: View) -> View:
    """Answers from the headers, before the body fills the disk or the memory."""

    def middleware(request: HttpRequest) -> HttpResponse:
        given = request.META.get("CONTENT_LENGTH") or "0"
        length = int(given[:20]) if given.isdecimal() else 0
        if length > settings.MAX_REQUEST_BYTES:
            detail = _("That is too much to send at once. The limit is five photos of 40 MB each.")
            return refusal(request, detail, 413)
        # Only files go to the disk. Any other body would be read into memory whole.
        if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and request.content_type != "multipart/form-data":
            return refusal(request, _("That is too much to send at once."), 413)
        return view(request)

    return middleware


class ExplainOutages(MiddlewareMixin):
    """A full disk or a lost database is no fault of the request, which can be sent again."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        is_full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
        if not (is_full or isinstance(error, OperationalError | RedisConnectionError | ConnectionError)):
            return None
        logger.error("A request failed: %s", error)
        if is_full:
            return refusal(
                request, _("The site's disk is full. Nothing was saved. Please tell an admin."), 503
            )
        return refusal(request, _("The site is briefly unavailable. Try again in a minute."), 503)


class CompressText(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.get("Content-Type", "").startswith(("image/", "application/zip")):
            return response
        return super().process_response(request, response)
