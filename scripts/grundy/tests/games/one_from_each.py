# CSES 2208: take one stone from each of any heaps that you choose.
from itertools import product

INPUT = "n in 1..100000; a[n] in 1..10**9"
CASES = "t in 1..200000"
OUTPUT = "first", "second"


def moves(a):
    for taken in product(*[range(min(x, 1) + 1) for x in a]):
        if any(taken):
            yield sorted(x - k for x, k in zip(a, taken))
