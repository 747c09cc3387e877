// Morse code. Keep main and the function's name and parameters. You may add functions.
#include <iostream>
#include <string>
using namespace std;

// Returns the text that `code` stands for, in capitals.
string morseCodeToText(string code) {
    // Write this function.
    return "";
}

int main() {
    string code;
    cin >> code;
    cout << morseCodeToText(code) << endl;
    return 0;
}
