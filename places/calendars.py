"""Dates as the reader's region writes them."""

import calendar
from datetime import date, datetime
from functools import lru_cache

from django.utils.formats import date_format, get_format
from django.utils.translation import get_language

ETHIOPIAN_MONTHS = "መስከረም ጥቅምት ኅዳር ታኅሣሥ ጥር የካቲት መጋቢት ሚያዝያ ግንቦት ሰኔ ሐምሌ ነሐሴ ጳጉሜን".split()  # noqa: SIM905
ETHIOPIAN_YEAR_2000 = date(2007, 9, 12)  # its first day, which also follows a leap day
FOUR_YEARS = 4 * 365 + 1


def ethiopian(day: date) -> tuple[int, int, int]:
    """Year, month and day: twelve months of 30 days, then five days, or six in every fourth year."""
    cycles, rest = divmod(day.toordinal() - ETHIOPIAN_YEAR_2000.toordinal(), FOUR_YEARS)
    years = min(rest // 365, 3)
    month, day_of_month = divmod(rest - 365 * years, 30)
    return 2000 + 4 * cycles + years, month + 1, day_of_month + 1


def written(day: date, pattern: str = "DATE_FORMAT") -> str:
    """In Amharic, the same day, month or year of the Ethiopian calendar stands beside it."""
    if isinstance(day, datetime):  # equal moments can be on different days
        return _written.__wrapped__(day, pattern, get_language())
    return _written(day, pattern, get_language())


@lru_cache(maxsize=4096)  # the cards of a page mostly share their dates
def _written(day: date, pattern: str, language: str) -> str:
    gregorian, parts = date_format(day, pattern), get_format(pattern)
    if language != "am" or "Y" not in parts or "m" in parts:  # numbered months are for machines
        return gregorian
    if "j" in parts:
        year, month, day_of_month = ethiopian(day)
        return f"{gregorian} ({ETHIOPIAN_MONTHS[month - 1]} {day_of_month} ቀን {year} ዓ.ም.)"
    if parts == "Y":
        return f"{gregorian} ({day.year - 8}–{day.year - 7} ዓ.ም.)"
    ends = [ethiopian(day.replace(day=end)) for end in (1, calendar.monthrange(day.year, day.month)[1])]
    return (
        f"{gregorian} ({' – '.join(f'{ETHIOPIAN_MONTHS[month - 1]} {year}' for year, month, _ in ends)} ዓ.ም.)"
    )
