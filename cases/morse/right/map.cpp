/* Uses a map, which this part allows, and prints a space for two bars at the end. */
#include <iostream>
#include <map>
#include <sstream>
#include <string>
using namespace std;

const map<string, char> SYMBOLS = {
    {"._", 'A'},    {"_...", 'B'},  {"_._.", 'C'},  {"_..", 'D'},   {".", 'E'},     {".._.", 'F'},
    {"__.", 'G'},   {"....", 'H'},  {"..", 'I'},    {".___", 'J'},  {"_._", 'K'},   {"._..", 'L'},
    {"__", 'M'},    {"_.", 'N'},    {"___", 'O'},   {".__.", 'P'},  {"__._", 'Q'},  {"._.", 'R'},
    {"...", 'S'},   {"_", 'T'},     {".._", 'U'},   {"..._", 'V'},  {".__", 'W'},   {"_.._", 'X'},
    {"_.__", 'Y'},  {"__..", 'Z'},  {"_____", '0'}, {".____", '1'}, {"..___", '2'}, {"...__", '3'},
    {"...._", '4'}, {".....", '5'}, {"_....", '6'}, {"__...", '7'}, {"___..", '8'}, {"____.", '9'},
};

string morseCodeToText(string code) {
    istringstream pieces(code);
    string text, piece;
    while (getline(pieces, piece, '|')) {
        if (!piece.empty())
            text += SYMBOLS.at(piece);
        else if (!text.empty())
            text += ' ';
    }
    return text;
}

int main() {
    string code;
    cin >> code;
    cout << morseCodeToText(code) << endl;
    return 0;
}
