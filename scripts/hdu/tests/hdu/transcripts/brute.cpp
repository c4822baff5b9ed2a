// The rules of HDU 4111, for an input of one case.
#include <algorithm>
#include <iostream>
#include <map>
#include <vector>
using namespace std;
map<vector<int>, bool> known;
bool wins(vector<int> heaps) {
    heaps.erase(remove(heaps.begin(), heaps.end(), 0), heaps.end());
    if (known.count(heaps)) return known[heaps];
    bool found = false;
    for (size_t i = 0; i < heaps.size(); i++)
        for (size_t j = 0; j <= i; j++) {
            vector<int> left = heaps;
            if (i == j) left[i]--;
            else left[j] += left[i], left[i] = 0;
            found = found || !wins(left);
        }
    return known[heaps] = found;
}
int main() {
    int cases, n;
    cin >> cases >> n;
    vector<int> heaps(n);
    for (int &heap : heaps) cin >> heap;
    cout << "Case #1: " << (wins(heaps) ? "Alice" : "Bob") << endl;
}
