"""FWOA and its five rivals, under one call."""

from collections.abc import Callable
from functools import partial

import numpy as np
from mealpy import BA, DE, SCA, SSO, WOA, FloatVar

from inference.methods.sift_fwoa.whales import FitnessWhales

SWARMS = {
    "fwoa": FitnessWhales,
    "woa": WOA.OriginalWOA,
    "sine-cosine": SCA.DevSCA,  # the original's equations, on whole vectors
    "salp-swarm": SSO.OriginalSSO,
    "bat": BA.DevBA,  # the library's other two shift every coordinate alike in their local search
    "differential-evolution": partial(DE.OriginalDE, wf=0.5),  # the library's 0.1 stalls early
}


def minimise(
    swarm: str,
    cost: Callable[[np.ndarray], float],
    starts: np.ndarray,
    bounds: tuple[float, float],
    iterations: int,
    seed: int,
) -> np.ndarray:
    """`starts` has a row for each agent. Gives the best point that was found."""
    population, dimensions = starts.shape
    space = FloatVar(*(np.full(dimensions, float(bound)) for bound in bounds))
    problem = {"obj_func": cost, "bounds": space, "minmax": "min", "log_to": None}
    optimiser = SWARMS[swarm](epoch=iterations, pop_size=population)
    return optimiser.solve(problem, starting_solutions=starts, seed=seed).solution
