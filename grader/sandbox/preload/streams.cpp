// The C++ half of rehearse.h. It is a library of its own, cgrade-streams.so, so that only programs
// which already use libstdc++ load it.
#include <ext/stdio_sync_filebuf.h>
#include <iomanip>
#include <ios>
#include <sstream>
#include <string>

static void rehearse_strings(std::string word) {
    std::string other(word.c_str());
    other += 'c';
    other += " is too long to be kept inside the string itself";
    other.append(word);
    word = other;
    word.push_back(other[other.find('c')]);
    other = word.substr(1, word.length() - other.size());
    other.assign(word.compare(other) < 0 || word.compare("word") == 0 ? "less" : "more");
}

// The streams are made on the buffer that cin and cout use, but those two are left alone.
extern "C" void cgrade_rehearse_streams(std::FILE *file) {
    const std::ios_base::Init library;
    __gnu_cxx::stdio_sync_filebuf<char> buffer(file);
    std::ostream out(&buffer);
    out << 12 << ' ' << "word " << std::string("rest of line") << std::endl;
    out << std::setw(3) << 0 << '\n' << std::flush;
    std::rewind(file);

    std::istream in(&buffer);
    in.tie(&out);
    int number = 0;
    std::string word;
    std::getline(in >> number >> word, word) >> number >> word;

    std::istringstream pieces("one|two");
    while (std::getline(pieces, word, '|')) {
    }
    rehearse_strings(word);
}
