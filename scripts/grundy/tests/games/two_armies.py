# Codeforces 1842A: two monsters fight, and each loses the other's strength.
INPUT = "n in 1..50, m in 1..50; a[n] in 1..10**9; b[m] in 1..10**9"


def end(a, b):
    if not a or not b:
        return WIN if a else LOSE if b else DRAW


def hit(army, i, damage):
    return sorted(x for x in [*army[:i], army[i] - damage, *army[i + 1:]] if x > 0)


def moves(a, b):
    return [(hit(b, j, x), hit(a, i, y)) for i, x in enumerate(a) for j, y in enumerate(b)]
