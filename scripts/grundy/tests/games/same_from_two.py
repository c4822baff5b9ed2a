# Take any amount from one heap, or if there are three heaps or more, the same from two.
from itertools import combinations

INPUT = "n in 1..100; a[n] in 0..1000"


def moves(a):
    pairs = combinations(range(len(a)), 2) if len(a) > 2 else []
    for chosen in [*combinations(range(len(a)), 1), *pairs]:
        for k in range(1, min(a[i] for i in chosen) + 1):
            yield sorted(x - k * (i in chosen) for i, x in enumerate(a))
