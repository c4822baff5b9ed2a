# AtCoder ABC297 G: take l to r stones from a heap.
INPUT = "n in 1..200000, l in 1..10**9, r in l..10**9; a[n] in 1..10**9"


def moves(a, l, r):  # noqa: E741
    for i, x in enumerate(a):
        for k in range(l, min(r, x) + 1):
            yield sorted([*a[:i], x - k, *a[i + 1:]]), l, r
