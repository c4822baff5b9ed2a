# Codeforces 1382B: take any amount from the first heap. The texts are hard to print.
INPUT = "n in 1..100000; a[n] in 1..10**9"
CASES = "until zeros"
OUTPUT = "Case {case}: A}", 'Case {case}: "B" 100%'


def moves(a):
    if a:
        yield a[1:]
        for left in range(1, a[0]):
            yield [left, *a[1:]]
