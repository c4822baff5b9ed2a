/* The least that a usual C or C++ solution does: read every number or word with scanf. */
#include <stdio.h>

int main(void) {
    long long number;
    unsigned long long total = 0;
    int found;
    while ((found = scanf("%lld", &number)) != EOF) {
        if (found) total += number;
        else if (scanf("%*s") == EOF) break;
    }
    printf("%llu\n", total);
    return 0;
}
