# Take any amount from one heap, or the same from three. `guess` finds no formula.
from itertools import combinations

INPUT = "n in 1..100; a[n] in 0..1000"


def moves(a):
    for chosen in [*combinations(range(len(a)), 1), *combinations(range(len(a)), 3)]:
        for k in range(1, min(a[i] for i in chosen) + 1):
            yield sorted(x - k * (i in chosen) for i, x in enumerate(a))
