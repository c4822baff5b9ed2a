#include <stdio.h>
int main() {
    int cases, n, m;
    for (scanf("%d", &cases); cases-- && scanf("%d%d", &n, &m);) puts(n % (m + 1) ? "first" : "second");
}
