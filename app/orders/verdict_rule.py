"""How an order counts the verdicts on one translation. With the default terms it is the strict majority."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

CLEAR_MARGIN = 0.25
"""Weights are estimates. Sides that differ by less than this share of the weightiest vote are tied."""


class Vote(NamedTuple):
    grader: str
    accepts: bool
    score: int | None = None
    correction: str | None = None
    overruled_at: float = 0
    """A timestamp, if the grade overrules the others."""


class Tally(NamedTuple):
    verdict: bool | None = None
    wanted: int = 0
    """How many more graders to ask."""
    tied: bool = False
    score: float | None = None
    """The mean, once there is a verdict."""
    correction: str | None = None
    """To be delivered in place of the text."""
    overruled_at: float = 0


class VerdictRule(NamedTuple):
    min_verdicts: int = 1
    on_tie: str = "ask_another"
    weights: Mapping[str, float] | None = None
    """By grader. Without them all count alike."""

    def counted(self, votes: Sequence[Vote]) -> list[Vote]:
        return [vote for vote in votes if vote.overruled_at or self._weight(vote)]

    def tally(self, votes: Sequence[Vote]) -> Tally:
        """`votes` come with the best correction first."""
        votes = self.counted(votes)
        if overruling := sum(1 if vote.accepts else -1 for vote in votes if vote.overruled_at):
            return _decided(votes, overruling > 0)._replace(overruled_at=max(vote.overruled_at for vote in votes))
        if len(votes) < self.min_verdicts:
            return Tally(wanted=self.min_verdicts - len(votes))
        margin = sum(self._weight(vote) if vote.accepts else -self._weight(vote) for vote in votes)
        tied = not margin or abs(margin) < CLEAR_MARGIN * max(map(self._weight, votes))
        if tied and self.on_tie != "reject":
            return Tally(wanted=int(self.on_tie == "ask_another"), tied=True)
        return _decided(votes, margin > 0 and not tied)._replace(tied=tied)

    def _weight(self, vote: Vote) -> float:
        return 1.0 if self.weights is None else self.weights[vote.grader]


def _decided(votes: Sequence[Vote], accepted: bool) -> Tally:
    scores = [vote.score for vote in votes if vote.score]
    accepting = [vote for vote in votes if accepted and vote.accepts]
    heard = [vote for vote in accepting if vote.overruled_at] or accepting
    corrections = (vote.correction for vote in heard if vote.correction)
    return Tally(accepted, score=fmean(scores) if scores else None, correction=next(corrections, None))
