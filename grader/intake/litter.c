#include "intake/litter.h"

#include "base/text.h"

#include <fnmatch.h>
#include <limits.h>
#include <string.h>

static enum litter component_litter(const char *text, size_t size) {
    static const char ignored[] =
        "__MACOSX .DS_Store Thumbs.db desktop.ini .git .svn .hg .idea .vscode .vs .settings "
        ".metadata .cproject .project .history .cache .ccls-cache .clangd .venv node_modules "
        "__pycache__ .ipynb_checkpoints nbproject .Trash .Trashes $RECYCLE.BIN pax_global_header";
    static const struct {
        const char *pattern;
        enum litter litter;
    } patterns[] = {
        {"._*", LITTER_IGNORED},
        {"*~", LITTER_IGNORED},
        {"~$*", LITTER_IGNORED},
        {"#*#", LITTER_IGNORED},
        {".#*", LITTER_IGNORED},
        {".*.sw?", LITTER_IGNORED},
        {".nfs*", LITTER_IGNORED},
        {".~lock.*", LITTER_IGNORED},
        {"*:Zone.Identifier", LITTER_IGNORED},
        {"*.xcodeproj", LITTER_IGNORED},
        {"*.dSYM", LITTER_GENERATED},
        {"CMakeFiles", LITTER_GENERATED},
        {"cmake-build-*", LITTER_GENERATED},
    };
    char name[NAME_MAX + 1] = "";
    if (text_lists_caseless(ignored, text, size)) {
        return LITTER_IGNORED;
    }
    memcpy(name, text, size <= NAME_MAX ? size : 0);
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        if (fnmatch(patterns[i].pattern, name, 0) == 0) {
            return patterns[i].litter;
        }
    }
    return LITTER_NONE;
}

enum litter path_litter(const char *path, size_t *size) {
    for (const char *at = path; *at; at += *at == '/') {
        const char *start = at;
        at += strcspn(at, "/");
        enum litter litter = component_litter(start, (size_t)(at - start));
        if (litter != LITTER_NONE) {
            *size = (size_t)(at - path);
            return litter;
        }
    }
    return LITTER_NONE;
}
