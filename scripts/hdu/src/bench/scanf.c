/* The least that a usual C or C++ solution does: read every number with scanf. */
#include <stdio.h>

int main(void) {
    long long number;
    unsigned long long total = 0;
    while (scanf("%lld", &number) == 1) total += number;
    printf("%llu\n", total);
    return 0;
}
