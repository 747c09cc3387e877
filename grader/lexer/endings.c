#include "lexer/endings.h"

#include "base/paths.h"
#include "base/text.h"

bool ending_is_source(const char *path) {
    return text_lists(".c .cc .cpp .cxx .c++ .C", path_ending(path));
}

bool ending_is_header(const char *path) {
    return text_lists(".h .hh .hpp .hxx .H", path_ending(path));
}

bool ending_is_code(const char *path) {
    return ending_is_source(path) || ending_is_header(path);
}
