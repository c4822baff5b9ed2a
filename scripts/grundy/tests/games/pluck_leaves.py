# Codeforces 1363C: remove a leaf of a tree. Whoever removes x wins.
INPUT = "n in 1..1000, x in 1..n; tree[n]"


def moves(tree, x):
    ends = [end for edge in tree for end in edge]
    if ends.count(x) <= 1:
        yield WIN
    for edge in tree:
        if any(end != x and ends.count(end) == 1 for end in edge):
            yield [other for other in tree if other != edge], x
