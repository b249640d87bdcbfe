"""Which local name a reader sees first, and what its language is called."""

from collections.abc import Sequence

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language, trans_real
from django.utils.translation import gettext as _

from species.models import Taxon

# Languages of the catalogue that CLDR does not name.
UNLISTED = {"hdy": "Hadiyya", "kbr": "Kafa", "kxc": "Konso", "kzi": "Kelabit"}
OFFERED = ["am", "om", "ti", "so", "aa", "sid", "wal", "ms", "id", "iba", "dtp", "jv", "zh", "en", *UNLISTED]


def reader_languages(request: HttpRequest | None) -> list[str]:
    """The interface's language if it was chosen, then the browser's, which may have no interface here."""
    chosen = {get_language() or settings.LANGUAGE_CODE} - {settings.LANGUAGE_CODE}
    header = request.headers.get("Accept-Language", "") if request else ""
    accepted = [code for code, _quality in trans_real.parse_accept_lang_header(header)]
    return [code.split("-")[0] for code in [*chosen, *accepted, settings.LANGUAGE_CODE]]


def preference(language: str, languages: Sequence[str]) -> int:
    """Lower is closer to the reader."""
    primary = language.split("-")[0]
    return languages.index(primary) if primary in languages else len(languages)


def common_name(taxon: Taxon, languages: Sequence[str]) -> tuple[str, str]:
    """The language and the name, or blanks. One that repeats the scientific name tells nothing."""
    others = [pair for pair in taxon.common_names if pair[1].casefold() != taxon.scientific_name.casefold()]
    language, name = min(others, key=lambda pair: preference(pair[0], languages), default=("", ""))
    return language, name


def language_name(code: str) -> str:
    from babel import Locale  # slow to import, and commands never need it

    if not code:
        return _("Language not recorded")
    primary = code.split("-")[0]
    reader = Locale.parse((get_language() or "en").split("-")[0])
    return reader.languages.get(primary) or Locale("en").languages.get(primary) or UNLISTED.get(primary, code)
