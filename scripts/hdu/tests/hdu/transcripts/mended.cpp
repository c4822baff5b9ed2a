#include <stdio.h>
int main() {
    int cases, year, month, day;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d%d%d", &year, &month, &day);
        puts((month + day) % 2 == 0 || (day == 30 && (month == 9 || month == 11)) ? "YES" : "NO");
    }
}
