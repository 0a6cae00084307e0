import random
import statistics
from collections import Counter

import pytest

from parlour.lab.intervals import Contrast, Estimate, median, wilson, z_allowing_for


def test_wilson_matches_the_published_example():
    assert wilson(81, 263).interval == pytest.approx([0.2553, 0.3662], abs=1e-4)  # Newcombe, 1998.


def test_more_comparisons_need_more_evidence():
    assert (z_allowing_for(1), z_allowing_for(100)) == pytest.approx((2.576, 3.891), abs=1e-3)


def test_the_median_lies_between_its_order_statistics():
    assert median(Counter(range(1, 101))) == Estimate(50, 40, 61)


def test_a_contrast_of_pairs_has_the_paired_error():
    chance = random.Random(1)
    pairs = [(luck + chance.random(), luck) for luck in (10 * chance.random() for _ in range(50))]
    contrast = Contrast()
    for a, b in pairs:
        contrast.add((a, 1, b, 1))
    assert contrast.variance() == pytest.approx(statistics.pvariance([a - b for a, b in pairs]) / 50)
