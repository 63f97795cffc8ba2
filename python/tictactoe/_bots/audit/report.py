"""The result of an audit."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, cast

from ..._text.english import English
from ..._text.language import messages_for, speaking
from ..wrapping import publish_in_bots
from .page import Page
from .seats import SeatReport, seat_to_dict
from .story import Narrator, Notes


@dataclass(frozen=True)
class Report:
    """The result of `audit`. `print` gives a summary, and `explain` the whole story.

    It is true only if the bot is unbeatable, so `assert report` is a test of that.

    Attributes:
        unbeatable: No audited seat can lose.
        exact: Every answer of the bot is known, and none was sampled.
        exploitability: The mean over the seats of `-worst_case`; 0 is perfect.
        seats: A `SeatReport` for "X", for "O" or for both.

    >>> print(audit(perfect, seats="X"))
    As X: unbeatable (0 mistakes, 0 faults); against random play it wins 96.8%, ...
    """

    unbeatable: bool
    exact: bool
    exploitability: float
    seats: Mapping[str, SeatReport] = field(hash=False)
    _notes: Notes = field(default_factory=Notes, compare=False, repr=False, kw_only=True)

    def __post_init__(self) -> None:
        object.__setattr__(self, "seats", MappingProxyType(dict(self.seats)))

    def __reduce__(self) -> tuple[Any, ...]:
        # A read-only mapping cannot be pickled, and a pickle must name no private class.
        fields = self.unbeatable, self.exact, self.exploitability, dict(self.seats)
        return Report, fields, {"_notes": self._notes._asdict()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        object.__setattr__(self, "_notes", Notes(**state["_notes"]))

    def __bool__(self) -> bool:
        return self.unbeatable

    def explain(self, lang: str | None = None) -> str:
        """Return all that `tictactoe audit` prints. A notebook draws it, with pictures.

        `lang` is "en" or "ja"; the default is the locale's language.
        """
        with speaking(messages_for(lang)):
            return Page(narrator(self).story())

    def to_dict(self) -> dict[str, Any]:
        """Return the report in JSON's types, with positions as board text."""
        return {
            "unbeatable": self.unbeatable,
            "exact": self.exact,
            "exploitability": self.exploitability,
            "seats": {mark: seat_to_dict(seat) for mark, seat in self.seats.items()},
        }

    def __str__(self) -> str:
        with speaking(English):
            return "\n".join(narrator(self).summary())

    def _repr_html_(self) -> str:
        return cast(Page, self.explain())._repr_html_()


publish_in_bots(Report)


def report_of(seats: Mapping[str, SeatReport], notes: Notes, *, exact: bool) -> Report:
    return Report(
        unbeatable=all(seat.unbeatable for seat in seats.values()),
        exact=exact,
        exploitability=sum(-seat.worst_case for seat in seats.values()) / len(seats),
        seats=seats,
        _notes=notes,
    )


def narrator(report: Report) -> Narrator:
    return Narrator(report.seats, report._notes, exact=report.exact)
