// Wrong for HDU 4111: it counts every merge, but erasing a 1 saves one.
#include <stdio.h>
int main() {
    int cases, n, heap;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        int moves = -1;
        for (scanf("%d", &n); n--; moves += heap + 1) scanf("%d", &heap);
        printf("Case #%d: %s\n", number, moves % 2 ? "Alice" : "Bob");
    }
}
