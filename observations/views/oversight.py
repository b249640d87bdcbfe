"""Curators' pages around the queue: flags, figures, the audit trail and gardens."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from rest_framework.serializers import as_serializer_error

from accounts.access import admin_required, curator_required, signed_in
from observations import viewing
from observations.community import moderation
from observations.inputs import valid
from observations.inputs.gardens import GardenSerializer
from observations.models import Flag, Garden, LocationAccess, Review
from observations.paging import page_of
from observations.review import statistics
from observations.review.gardens import remove_garden
from observations.views.forms import INVALID


@curator_required
def flags(request: HttpRequest) -> HttpResponse:
    page = page_of(
        request, Flag.objects.filter(is_open=True).select_related("observation", "comment", "raised_by")
    )
    viewing.for_cards(flag.observation for flag in page["rows"])
    return render(request, "observations/review/flags.html", page)


@curator_required
@require_POST
def dismiss_flag(request: HttpRequest, pk: UUID) -> HttpResponse:
    moderation.dismiss(signed_in(request), get_object_or_404(Flag, pk=pk))
    return redirect("observations:flags")


@curator_required
def dashboard(request: HttpRequest) -> HttpResponse:
    page = page_of(request, Review.objects.select_related("curator", "taxon"))
    return render(request, "observations/review/dashboard.html", page | statistics.dashboard())


@admin_required
def location_log(request: HttpRequest) -> HttpResponse:
    return render(
        request, "observations/review/location_log.html", page_of(request, LocationAccess.objects.all())
    )


@curator_required
def gardens(request: HttpRequest) -> HttpResponse:
    errors = {}
    if request.method == "POST":
        try:
            valid(GardenSerializer(data=request.POST)).save()
        except INVALID as error:
            errors = as_serializer_error(error)
        else:
            messages.success(request, _("Added the garden."))
            return redirect("observations:gardens")
    context = {"gardens": Garden.objects.order_by("name"), "errors": errors, "values": request.POST}
    return render(request, "observations/review/gardens.html", context, status=400 if errors else 200)


@curator_required
@require_POST
def delete_garden(request: HttpRequest, pk: int) -> HttpResponse:
    remove_garden(get_object_or_404(Garden, pk=pk))
    return redirect("observations:gardens")
