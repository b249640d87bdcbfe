"""Who may do what, for pages and for the API."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from rest_framework.permissions import SAFE_METHODS, AllowAny, BasePermission
from rest_framework.request import Request

from accounts.models import User

View = Callable[..., HttpResponseBase]


def is_curator(user: object) -> bool:
    return isinstance(user, User) and user.is_curator


def is_admin(user: object) -> bool:
    return isinstance(user, User) and user.is_admin


def signed_in(request: HttpRequest | Request) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def _only_if(allowed: Callable[[object], bool]) -> Callable[[View], View]:
    def decorator(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if not allowed(request.user):
                raise PermissionDenied
            return view(request, *args, **kwargs)

        return login_required(guarded)

    return decorator


curator_required = _only_if(is_curator)
admin_required = _only_if(is_admin)


class IsCurator(BasePermission):
    def has_permission(self, request: Request, view: object) -> bool:
        return is_curator(request.user)


class IsAdmin(BasePermission):
    def has_permission(self, request: Request, view: object) -> bool:
        return is_admin(request.user)


class AnyoneReads:  # for an API view whose `permission_classes` guard only the writes
    def get_permissions(self: Any) -> Any:
        classes = [AllowAny] if self.request.method in SAFE_METHODS else self.permission_classes
        return [each() for each in classes]
