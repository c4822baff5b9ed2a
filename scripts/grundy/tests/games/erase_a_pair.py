# Codeforces 1373B: erase two different neighbours.
INPUT = "s[1..100] of '01'"
CASES = "until end"


def moves(s):
    return [s[:i] + s[i + 2:] for i in range(len(s) - 1) if s[i:i + 2] in ("01", "10")]
