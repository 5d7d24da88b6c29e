"""After every command of a random night, both scorers, every view and the exports agree."""

import pytest

from tests.second_scorer.night import Night


@pytest.mark.parametrize("first", range(0, 100, 10))
def test_both_scorers_agree(first):
    for seed in range(first, first + 10):
        Night(seed).play()
