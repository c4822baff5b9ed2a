# Take any card, and score its number.
INPUT = "n in 1..100000; a[n] in 1..10**9"


def moves(a):
    return [gain(x, sorted(a[:i] + a[i + 1:])) for i, x in enumerate(a)]
