"""Error bars."""

import math
from statistics import NormalDist

Z95 = NormalDist().inv_cdf(0.975)


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """The 95% Wilson interval of a rate. With shared wins it errs on the wide side."""
    if trials == 0:
        return 0.0, 1.0
    rate, weight = successes / trials, Z95**2 / trials
    middle = rate + weight / 2
    margin = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4)
    return max(0.0, (middle - margin) / (1 + weight)), min(1.0, (middle + margin) / (1 + weight))
