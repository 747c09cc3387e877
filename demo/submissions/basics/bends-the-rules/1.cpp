#include <algorithm>
#include <cctype>
#include <iostream>
#include <string>
using namespace std;

string lower(string name) {
    for (int i = 0; i < (int)name.length(); i++) name[i] = tolower(name[i]);
    return name;
}

bool before(string a, string b) {
    if (a.length() != b.length()) return a.length() > b.length();
    return lower(a) < lower(b);
}

int main() {
    string names[30], name;
    int count = 0;
    while (cin >> name && name != "???") names[count++] = name;
    sort(names, names + count, before);
    for (int i = 0; i < count; i++) cout << names[i] << endl;
}
