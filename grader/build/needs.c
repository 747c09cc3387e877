#include "build/needs.h"

static void add_need(struct arena *arena, const char *need, string_list *needs) {
    static const char usual[] = "cc gcc c++ g++ -lc -lm -lpthread -lrt -ldl -lutil -lstdc++ "
                                "-lstdc++fs -latomic unity"; /* a course supplies Unity */
    if (!text_lists(usual, need) && !strings_contain(needs, need)) {
        VEC_PUSH(arena, needs, need);
    }
}

static void add_libraries(struct arena *arena, const string_list *words, string_list *needs) {
    VEC_EACH (word, words) {
        if (text_starts_with(*word, "-l")) {
            add_need(arena, *word, needs);
        }
    }
}

string_list needs_of(struct arena *arena, const struct assignment *assignment) {
    string_list needs = {0};
    VEC_EACH (part, &assignment->parts) {
        if (part->tests.framework) {
            add_need(arena, part->tests.framework, &needs);
        }
        if (part->build.cmake) {
            add_need(arena, "cmake", &needs);
        }
        add_libraries(arena, &part->build.libraries, &needs);
        for (int language = 0; language < LANGUAGE_COUNT; language++) {
            const string_list *command = &part->build.command[language];
            if (command->count > 0) {
                add_need(arena, command->items[0], &needs);
            }
            add_libraries(arena, command, &needs);
        }
    }
    strings_sort(&needs);
    return needs;
}
