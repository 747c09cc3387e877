/* Selects from the back, in a function called sort that is not std::sort. */
#include <cctype>
#include <iostream>
#include <string>
using namespace std;

string lower(string name) {
    for (int i = 0; i < (int)name.length(); i++)
        name[i] = tolower(name[i]);
    return name;
}

bool before(string a, string b) {
    if (a.length() != b.length())
        return a.length() > b.length();
    return lower(a) < lower(b);
}

void sort(string names[], int count) {
    for (int last = count - 1; last > 0; last--) {
        int pick = 0;
        for (int i = 1; i <= last; i++)
            if (before(names[pick], names[i]))
                pick = i;
        string kept = names[last];
        names[last] = names[pick];
        names[pick] = kept;
    }
}

int main() {
    string names[30], name;
    int count = 0;
    while (cin >> name && name != "???")
        names[count++] = name;
    sort(names, count);
    for (int i = 0; i < count; i++)
        cout << names[i] << endl;
}
