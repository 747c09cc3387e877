#include "intake/archive/ignored_files.h"

#include "base/text.h"

#include <fnmatch.h>
#include <limits.h>
#include <string.h>

static enum ignored component_ignored(const char *text, size_t size) {
    static const char ignored[] =
        "__MACOSX .DS_Store Thumbs.db desktop.ini .git .svn .hg .idea .vscode .vs .settings "
        ".metadata .cproject .project .history .cache .ccls-cache .clangd .venv node_modules "
        "__pycache__ .ipynb_checkpoints nbproject .Trash .Trashes $RECYCLE.BIN pax_global_header";
    static const struct {
        const char *pattern;
        enum ignored ignored;
    } patterns[] = {
        {"._*", IGNORED_LEFTOVER},
        {"*~", IGNORED_LEFTOVER},
        {"~$*", IGNORED_LEFTOVER},
        {"#*#", IGNORED_LEFTOVER},
        {".#*", IGNORED_LEFTOVER},
        {".*.sw?", IGNORED_LEFTOVER},
        {".nfs*", IGNORED_LEFTOVER},
        {".~lock.*", IGNORED_LEFTOVER},
        {"*:Zone.Identifier", IGNORED_LEFTOVER},
        {"*.xcodeproj", IGNORED_LEFTOVER},
        {"*.dSYM", IGNORED_GENERATED},
        {"CMakeFiles", IGNORED_GENERATED},
        {"cmake-build-*", IGNORED_GENERATED},
    };
    char name[NAME_MAX + 1] = "";
    if (text_lists_caseless(ignored, text, size)) {
        return IGNORED_LEFTOVER;
    }
    memcpy(name, text, size <= NAME_MAX ? size : 0);
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        if (fnmatch(patterns[i].pattern, name, 0) == 0) {
            return patterns[i].ignored;
        }
    }
    return IGNORED_NOT;
}

enum ignored path_ignored(const char *path, size_t *size) {
    for (const char *at = path; *at; at += *at == '/') {
        const char *start = at;
        at += strcspn(at, "/");
        enum ignored ignored = component_ignored(start, (size_t)(at - start));
        if (ignored != IGNORED_NOT) {
            *size = (size_t)(at - path);
            return ignored;
        }
    }
    return IGNORED_NOT;
}
