# Luogu P3480: take any amount from a heap, but keep the heaps in order.
INPUT = "n in 1..1000; a[n] in 0..10000 sorted"


def moves(a):
    for i, (least, x) in enumerate(zip((0, *a), a)):
        for left in range(least, x):
            yield [*a[:i], left, *a[i + 1:]]
