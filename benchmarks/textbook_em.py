"""The EM algorithm of Ehara et al. 2016, section 4.3, as the paper gives it.

The tests and `benchmarks.vktqp` hold the product's Newton steps against it. The two share no arithmetic.
"""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from app.models.vktqp.observations import Observations
from app.models.vktqp.parameters import Parameters, Prior, Solution
from app.numeric.arrays import FloatArray


class ExpectationMaximisation:
    """Works on one flat vector: ψ, θ and φ of each translator in turn, then π and τ."""

    def __init__(self, observations: Observations, prior: Prior) -> None:
        self._observations = observations
        self._personal_precision = prior.personal_precision()
        self._shared_precision = prior.shared_precision(observations)
        self._row, word = observations.asked.nonzero()
        self._known = 1.0 - observations.unknown.toarray()[self._row, word]
        self._reader = observations.translator[self._row]
        self._words = observations.word_design[word]
        self._sentences = observations.sentence_design[observations.sentence]

    def run(self, start: Parameters, *, tolerance: float = 1e-9, max_steps: int = 2000) -> Solution:
        vector = np.concatenate([start.personal.ravel(), start.shared])
        acceptable, objective = self.e_step(vector)
        objectives, converged = [objective], False
        while not converged and len(objectives) <= max_steps:
            vector = self.m_step(vector, acceptable)
            acceptable, objective = self.e_step(vector)
            converged = objectives[-1] - objective <= tolerance * (1 + objective)
            objectives.append(objective)
        return Solution(self._unflatten(vector), objectives, converged)

    def e_step(self, vector: FloatArray) -> tuple[FloatArray, float]:
        """z′ for each row, and the negative log posterior."""
        good, bad = self._log_joints(*self._logits(vector))
        verdict = self._observations.verdict
        evidence = np.select([verdict == 1, verdict == 0], [good, bad], np.logaddexp(good, bad))
        acceptable = np.where(self._observations.graded, verdict, expit(good - bad))
        return acceptable, float(vector @ self._prior_gradient(vector) / 2 - evidence.sum())

    def m_step(self, vector: FloatArray, acceptable: FloatArray) -> FloatArray:
        return minimize(self.negative_q, vector, args=(acceptable,), jac=True, method="L-BFGS-B").x

    def negative_q(self, vector: FloatArray, acceptable: FloatArray) -> tuple[float, FloatArray]:
        """The M-step's objective and its gradient."""
        gamma, alpha, beta = self._logits(vector)
        good, bad = self._log_joints(gamma, alpha, beta)
        prior_gradient = self._prior_gradient(vector)
        value = vector @ prior_gradient / 2 - acceptable @ good - (1 - acceptable) @ bad

        psi_error = expit(gamma) - acceptable
        theta_error = acceptable[self._row] * (expit(alpha) - self._known)
        phi_error = (1 - acceptable[self._row]) * (expit(beta) - self._known)
        people = self._observations.translator_count
        personal = [
            np.bincount(self._observations.translator, psi_error, people),
            np.bincount(self._reader, theta_error, people),
            np.bincount(self._reader, phi_error, people),
        ]
        shared = [-(theta_error + phi_error) @ self._words, -psi_error @ self._sentences]
        return float(value), prior_gradient + np.concatenate([np.column_stack(personal).ravel(), *shared])

    def _logits(self, vector: FloatArray) -> tuple[FloatArray, FloatArray, FloatArray]:
        """Of γ for each row (equation 1), and of α and β for each answer (equations 2 and 3)."""
        point = self._unflatten(vector)
        (psi, theta, phi), (pi, tau) = point.personal.T, point.weights(self._observations)
        mu, nu = self._words @ pi, self._sentences @ tau
        return psi[self._observations.translator] - nu, theta[self._reader] - mu, phi[self._reader] - mu

    def _log_joints(self, gamma: FloatArray, alpha: FloatArray, beta: FloatArray) -> tuple[FloatArray, FloatArray]:
        sign = 2 * self._known - 1
        return (
            log_expit(gamma) + np.bincount(self._row, log_expit(sign * alpha), len(gamma)),
            log_expit(-gamma) + np.bincount(self._row, log_expit(sign * beta), len(gamma)),
        )

    def _prior_gradient(self, vector: FloatArray) -> FloatArray:
        personal, shared = self._unflatten(vector)
        return np.concatenate([(personal @ self._personal_precision).ravel(), shared * self._shared_precision])

    def _unflatten(self, vector: FloatArray) -> Parameters:
        size = 3 * self._observations.translator_count
        return Parameters(vector[:size].reshape(-1, 3), vector[size:])
