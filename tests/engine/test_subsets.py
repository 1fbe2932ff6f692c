from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from cardnight._core.subsets import distinct_subsets


@given(
    st.lists(st.integers(0, 4), min_size=1, max_size=7),
    st.sets(st.integers(1, 7), min_size=1),
    st.none() | st.sets(st.integers(0, 4)),
)
def test_the_ways_to_pick_cards_are_counted_as_they_are_listed(cards, counts, keeping):
    counts = tuple(sorted(counts))
    keepers = None if keeping is None else tuple(card in keeping for card in cards)
    wanted = {
        picked
        for count in counts
        for picked in combinations(sorted(cards), count)
        if keeping is None
        or count < counts[-1]
        or any(cards.count(card) > picked.count(card) for card in keeping)
    }
    ways = distinct_subsets(cards, counts, keepers)
    assert len(ways) == len(wanted)
    assert sorted(tuple(sorted(cards[i] for i in way)) for way in ways) == sorted(wanted)
