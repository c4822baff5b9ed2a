# Euclid's game, with numbers whose squares pass 64 bits.
INPUT = "a in 1..4 * 10**18, b in 1..4 * 10**18"


def moves(a, b):
    a, b = sorted([a, b])
    return [(a, left) for left in range(b % a, b, a)] if a else []
