"""The fitness-based whale optimisation algorithm (FWOA)."""

import numpy as np
from mealpy import Optimizer

SPIRALS_FROM = 0.2
SPIRAL_SHAPE = 1  # b


def standing(costs: np.ndarray) -> np.ndarray:
    """The paper's pr, from 0.1 to 1, for each whale."""
    fitness = np.where(costs < 0, 1 + np.abs(costs), 1 / (1 + np.abs(costs)))
    return 0.9 * fitness / fitness.max() + 0.1


def move(
    whale: np.ndarray, best: np.ndarray, other: np.ndarray, pr: float, a: float, turn: float
) -> np.ndarray:
    """The paper's equations for A and C are lost. Here pr stands where WOA has its random number."""
    if pr >= SPIRALS_FROM:
        return np.abs(best - whale) * np.exp(SPIRAL_SHAPE * turn) * np.cos(2 * np.pi * turn) + best
    reach, pull = 2 * a * pr - a, 2 * pr  # A and C
    target = best if abs(reach) < 1 else other
    return target - reach * np.abs(pull * target - whale)


class FitnessWhales(Optimizer):
    """Like its rivals in the library, a whale keeps a move only if it is an improvement."""

    def __init__(self, epoch: int, pop_size: int) -> None:
        super().__init__()
        self.epoch, self.pop_size, self.sort_flag = epoch, pop_size, False

    def evolve(self, epoch: int) -> None:
        a = 2 - 2 * epoch / self.epoch
        for at, pr in enumerate(standing(np.array([whale.target.fitness for whale in self.pop]))):
            other = self.pop[self.generator.integers(self.pop_size)]
            places = self.pop[at].solution, self.g_best.solution, other.solution
            moved = self.generate_agent(
                self.correct_solution(move(*places, pr, a, self.generator.uniform(-1, 1)))
            )
            self.pop[at] = self.get_better_agent(moved, self.pop[at])
