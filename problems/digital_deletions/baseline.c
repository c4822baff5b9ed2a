/* For `cargo hdu bench`: a plain sieve of the million positions. */
#include <stdio.h>
#include <stdlib.h>

#define COUNT 1000000

static char wins[COUNT];

int main(void) {
    char digits[16];
    int lost, place, digit, first, tails, tail;
    for (lost = 1; lost < COUNT; lost++) {
        if (wins[lost]) continue;
        for (place = 1; place <= lost; place *= 10)
            for (digit = 1; lost / place % 10 + digit < 10; digit++) wins[lost + digit * place] = 1;
        for (first = lost * 10, tails = 1; first < COUNT; first *= 10, tails *= 10)
            for (tail = 0; tail < tails; tail++) wins[first + tail] = 1;
    }
    while (scanf("%6s", digits) == 1) puts(digits[0] == '0' || wins[atoi(digits)] ? "Yes" : "No");
    return 0;
}
