/* For `cargo hdu bench`: the table of 2^20 Grundy values, as it is written by hand. */
#include <stdio.h>

#define WIDTH 20

static unsigned char values[1 << WIDTH];

int main(void) {
    int row, cell, empty, cases, rows, pieces, column, sum;
    for (row = 0; row < 1 << WIDTH; row++) {
        unsigned seen = 0;
        for (cell = 0, empty = -1; cell < WIDTH; cell++) {
            if (!(row >> cell & 1)) empty = cell;
            else if (empty >= 0) seen |= 1u << values[row ^ 1 << cell ^ 1 << empty];
        }
        while (seen >> values[row] & 1) values[row]++;
    }
    if (scanf("%d", &cases) != 1) return 0;
    while (cases-- && scanf("%d", &rows) == 1) {
        for (sum = 0; rows-- && scanf("%d", &pieces) == 1; sum ^= values[row])
            for (row = 0; pieces-- && scanf("%d", &column) == 1;) row |= 1 << (WIDTH - column);
        puts(sum ? "YES" : "NO");
    }
    return 0;
}
