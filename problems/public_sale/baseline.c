/* For `cargo hdu bench`: the same bids, written with printf. */
#include <stdio.h>

int main(void) {
    int cost, most, bid;
    while (scanf("%d %d", &cost, &most) == 2) {
        if (most >= cost) {
            for (bid = cost; bid < most; bid++) printf("%d ", bid);
            printf("%d\n", most);
        } else if (cost % (most + 1)) {
            printf("%d\n", cost % (most + 1));
        } else {
            puts("none");
        }
    }
    return 0;
}
