"""One bot's result, as `grade` and `audit` print it."""

from typing import Any, NamedTuple

from ..._bots.audit.report import Report
from ..._bots.audit.seats import gave_no_move
from ..._text.display import printable
from ..._text.language import messages
from ..calling.flags import Flags


class BotRow(NamedTuple):
    """A verdict with its report, or else the reason why there is none."""

    bot: str
    verdict: str
    detail: str
    flags: Flags
    report: Report | None = None
    remarks: tuple[str, ...] = ()  # What else a reader must know.

    def columns(self) -> dict[str, Any]:
        figures = dict.fromkeys(["exact", "mistakes", "faults", "loss_as_x", "loss_as_o"])
        if self.report is not None:
            seats = self.report.seats
            figures["exact"] = self.report.exact
            figures["mistakes"] = sum(len(seat.mistakes) for seat in seats.values())
            figures["faults"] = sum(len(seat.faults) for seat in seats.values())
            for mark, seat in seats.items():
                if not gave_no_move(seat):
                    figures[f"loss_as_{mark.lower()}"] = seat.vs_random.loss
        return {"bot": self.bot, "verdict": self.verdict, **figures, "detail": self.detail}

    def to_dict(self) -> dict[str, Any]:
        report = None if self.report is None else self.report.to_dict()
        return self.columns() | {"convention": self.flags.words(), "report": report}

    def summary(self) -> str:
        return f"{printable(self.bot)}  {messages().verdicts[self.verdict]}"
