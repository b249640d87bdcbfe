"""Learning rates, class weights and the length of training."""

import math
from collections.abc import Callable

import numpy as np

RANGE_TEST = np.geomspace(1e-10, 1, 41)
BLOWN_UP = 4  # times the best loss
MEMORY = 0.7  # of the running mean, as one batch's loss is noisy
SETTLING = 5  # steps before that mean can be trusted
PEAK_BELOW_BLOW_UP = 30
FLOOR_BELOW_PEAK = 50


def triangular(progress: float, peak: float, cycles: int) -> float:
    """From the floor to the peak and back, `cycles` times as progress goes from 0 to 1."""
    floor = peak / FLOOR_BELOW_PEAK
    return floor + (peak - floor) * (1 - abs(2 * (progress * cycles % 1) - 1))


def range_test(step: Callable[[float], float]) -> list[list[float]]:
    """Each rate and the smoothed loss, until the loss blows up. `step` trains on one batch."""
    curve: list[list[float]] = []
    mean, best = 0.0, math.inf
    for count, rate in enumerate(RANGE_TEST.tolist(), 1):
        mean = MEMORY * mean + (1 - MEMORY) * step(rate)
        if not math.isfinite(loss := mean / (1 - MEMORY**count)):
            break
        curve.append([rate, loss])
        best = min(best, loss) if count >= SETTLING else best
        # Below 1e-5 the weights barely move, so a jump there is one hard batch.
        if loss > BLOWN_UP * best and rate > 1e-5:
            break
    return curve


def peak_rate(curve: list[list[float]]) -> float:
    return curve[-1][0] / PEAK_BELOW_BLOW_UP


def class_weights(counts: np.ndarray, alpha: float) -> np.ndarray:
    evened = counts + alpha * counts.max()
    return evened.max() / evened


def epochs_for(photos: int, showings: int, least: int, most: int) -> int:
    """Enough to show about `showings` photos, so that small sets get more passes."""
    return min(max(round(showings / photos), least), most)
