"""Whether more was missed than bad luck explains."""

from math import copysign, log, sqrt
from statistics import NormalDist

# Of classes in which nobody has a weakness, at most about this share is shown one.
_FALSE_ALARMS = 0.05


def bar_for(tests: int) -> float:
    """The `excess` that counts where so many are looked at, by Bonferroni's correction."""
    return -NormalDist().inv_cdf(_FALSE_ALARMS / max(tests, 1))


def excess(asked: int, missed: int, expected: float) -> float:
    """In standard deviations, by the likelihood ratio, which holds far out in the tail."""
    if not 0 < expected < asked:
        return 0.0
    sides = (missed, expected), (asked - missed, asked - expected)
    deviance = 2 * sum(seen * log(seen / due) for seen, due in sides if seen)
    return copysign(sqrt(max(deviance, 0.0)), missed - expected)
