# Take one stone, or two from a heap that no search can reach.
INPUT = "n in 1..100; a[n] in 1..10**9"


def moves(a):
    for i, x in enumerate(a):
        for k in (1, 2)[: (x > 0) + (x >= 50000)]:
            yield sorted([*a[:i], x - k, *a[i + 1:]])
