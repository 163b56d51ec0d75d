"""What an order is expected to cost, and what it is measured to have saved."""

from app.numeric.intervals import Interval
from app.orders.schemas import EXAMPLE_SENTENCES, Reach, Wanted
from app.ranking.schemas import ActiveModel
from app.runtime.fields import Output, example


class QuoteRequest(Wanted, Reach):
    model_config = example({"sentences": EXAMPLE_SENTENCES})


class Forecast(Output):
    attempts: float
    cost: float
    accepted: float
    cost_per_accepted: float | None


class Quote(Output):
    model: ActiveModel
    sentences: int
    """How many are to be translated."""
    words: int
    """Theirs. With these two, a crowd that has yet to join can be priced."""
    already_accepted: int
    """Sentences that have an accepted translation. They cost nothing, and are left out of the figures below."""
    out_of_reach: int
    """Sentences that no one may be given: all have tried them, or none passes `min_probability`."""
    expected: Forecast
    """With `assign`."""
    at_random: Forecast
    saving: float | None
    """The share by which `expected` is cheaper per accepted sentence; by attempts, if no one has a price."""


class SliceTotals(Output):
    sentences: int
    attempts: int
    cost: int
    accepted: float
    """One that was accepted without grading counts as its probability."""


class MeasuredShare(Output):
    """The share saved per accepted sentence, with its 95% interval."""

    estimate: float
    interval: Interval


class Saving(Output):
    chosen: SliceTotals
    random: SliceTotals
    cost: MeasuredShare | None
    """Null until each slice has five accepted sentences, and where no one has a price."""
    attempts: MeasuredShare | None
    final: bool
    """Until the order has finished, the saving looks larger than it is: the easiest sentences go out first."""
