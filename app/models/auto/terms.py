"""Expectation propagation (Minka 2001) over the terms of a translation's quality, as in TrueSkill.

Each verdict's likelihood is approximated, in each unknown that it depends on, by a normal message called its site. The
cavity is an unknown's posterior without one site: what would be believed had that verdict not been given.
"""

import numpy as np

from app.models.auto.grades import Bands, log_chance
from app.models.auto.normal import Message, Normal
from app.models.auto.sentences import SentenceModel
from app.models.base import Abilities
from app.models.evidence import Evidence
from app.numeric.arrays import FloatArray, IntArray, group_sums

_DAMPING = 0.8
"""The share of the way that a site moves towards its new value in one round."""


class Term:
    """One term of the quality: factor × x[group], with an unknown x for each group, such as each translator.

    `group` and `factor` have an element for each verdict. `sign` is −1 for a term that the quality subtracts.
    """

    def __init__(self, group: IntArray, prior: Normal, *, factor: FloatArray | float = 1.0, sign: int = 1) -> None:
        self._group, self._factor, self._sign = group, factor, sign
        self._sites = Message.uniform(len(group))
        self.set_posterior(prior)

    def set_posterior(self, posterior: Normal) -> None:
        """Takes the new posterior of x, and from it works out `cavity`: the term in each verdict, without its site."""
        self.posterior = posterior
        mean, variance = posterior.mean[self._group], posterior.variance[self._group]
        # A posterior with two peaks can be wider than one verdict alone would allow.
        variance = variance / np.maximum(1 - variance * self._sites.precision, 0.2)
        mean = mean + variance * (self._sites.precision * mean - self._sites.precision_mean)
        self._cavity_of_x = Normal(mean, variance)
        self.cavity = self._cavity_of_x.times(self._factor)

    def update_sites(self, bands: Bands, quality: Normal) -> Message:
        """Refits each verdict's site, given its quality under the cavities. Returns the product of each group's."""
        _, slope, curvature = log_chance(bands, quality)
        slope, curvature = self._sign * self._factor * slope, self._factor**2 * curvature
        remaining = 1 - curvature * self._cavity_of_x.variance
        matched = (curvature / remaining, (slope + curvature * self._cavity_of_x.mean) / remaining)
        self._sites = Message(*(old + _DAMPING * (new - old) for old, new in zip(self._sites, matched, strict=True)))
        size = len(self.posterior.mean)
        return Message(*(group_sums(self._group, sites, size) for sites in self._sites))


class StrengthTerm(Term):
    """Each translator's strength in each of the model's domains. It is 0 in a sentence of any other domain."""

    def __init__(self, evidence: Evidence, sentences: SentenceModel, prior_variance: float) -> None:
        self._domains, self._size = sentences.domains, evidence.translator_count
        domain = sentences.domain_numbers(evidence.sentences)[evidence.verdicts.sentence]
        cells = max(len(self._domains), 1) * self._size
        self.prior = Normal(np.zeros(cells), np.full(cells, prior_variance))
        group = np.maximum(domain, 0) * self._size + evidence.verdicts.translator
        super().__init__(group, self.prior, factor=(domain >= 0).astype(np.float64))

    def columns(self) -> Abilities:
        """Returns the posterior means, as a column for each domain."""
        rows = self.posterior.mean[: len(self._domains) * self._size].reshape(len(self._domains), self._size)
        return dict(zip(map(strength_column, self._domains), rows, strict=True))


def strength_column(domain: str) -> str:
    """Returns the name of the column that holds the translators' strengths in this domain."""
    return f"strength:{domain}"
