#include "build/flags.h"

#include "base/encoding.h"
#include "sandbox/job.h"

#include <fnmatch.h>
#include <string.h>

/* Each is defined away in a build with ASan. The preload library disarms the calls. */
static const char *const evasion_macros[] = {
    "no_sanitize(...)=unused",
    "__no_sanitize__(...)=unused",
    "no_sanitize_address=unused",
    "__no_sanitize_address__=unused",
    "no_sanitize_undefined=unused",
    "__no_sanitize_undefined__=unused",
    "no_address_safety_analysis=unused",
    "__no_address_safety_analysis__=unused",
    "__asan_default_options=cgrade_asan_options",
    "__asan_default_suppressions=cgrade_asan_suppressions",
    "__asan_on_error=cgrade_asan_on_error",
    "__lsan_default_options=cgrade_lsan_options",
    "__lsan_default_suppressions=cgrade_lsan_suppressions",
    "__lsan_is_turned_off=cgrade_lsan_off",
    "__ubsan_default_options=cgrade_ubsan_options",
};

bool flags_is_evasion(const char *word) {
    static const char *const patterns[] = {
        "no_sanitize*",         "__no_sanitize*",      "*no_address_safety_analysis*",
        "__[alt]san_*",         "__ubsan_*",           "__sanitizer_*",
        "__SANITIZE_ADDRESS__", "__SANITIZE_THREAD__", "ASAN_UNPOISON_*",
        "VALGRIND_*",           "NVALGRIND",           "RUNNING_ON_VALGRIND",
        "address_sanitizer",    "thread_sanitizer",    "disable_sanitizer_instrumentation",
        "cgrade_test_*",
    };
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        if (fnmatch(patterns[i], word, 0) == 0) {
            return true;
        }
    }
    return false;
}

string_list flags_unwanted(struct arena *arena, const char *tool_flags,
                           const struct build_method *method) {
    if (method->as_written) {
        return (string_list){0};
    }
    /* These would hide the program from the tools, or the tools' lines from us. */
    string_list patterns = text_split(
        arena, "-static -static-pie -static-lib*san -s -Wl,-s -g0 -gsplit-dwarf -fno-sanitize*",
        " ");
    strings_add_words(arena, &patterns, "-fdiagnostics-* -fno-show-column"); /* messages are read */
    strings_add_words(arena, &patterns, "-flto*"); /* it hides from the rules which file is whose */
    if (tool_flags || method->without_werror) {
        strings_add_words(arena, &patterns, "-Werror*");
    }
    if (tool_flags) {
        strings_add_words(arena, &patterns, "-fsanitize* -lasan -O* -march=native");
    }
    return patterns;
}

string_list flags_without(struct arena *arena, const string_list *words,
                          const string_list *patterns) {
    string_list kept = {0};
    VEC_EACH (word, words) {
        if (!strings_match(patterns, *word)) {
            VEC_PUSH(arena, &kept, *word);
        }
    }
    return kept;
}

string_list flags_of_runtimes(struct arena *arena, const string_list *words) {
    string_list runtimes = STRINGS(arena, "-fsanitize=*", "--coverage", "-coverage",
                                   "-fprofile-arcs", "-fopenmp", "-pthread");
    string_list found = {0};
    VEC_EACH (word, words) {
        if (strings_match(&runtimes, *word)) {
            VEC_PUSH(arena, &found, *word);
        }
    }
    return found;
}

string_list flags_without_standard(struct arena *arena, const string_list *words) {
    string_list standards = STRINGS(arena, "-std=*", "--std=*", "-ansi");
    return flags_without(arena, words, &standards);
}

struct build_recipe flags_for_both_languages(struct arena *arena, struct build_recipe recipe) {
    for (int language = LANGUAGE_C; language <= LANGUAGE_CXX; language++) {
        if (recipe.command[language].count == 0) {
            recipe.command[language] = flags_without_standard(arena, &recipe.command[!language]);
        }
    }
    return recipe;
}

const char *flags_as_typed(struct arena *arena, string_list words, const string_list *rest) {
    strings_extend(arena, &words, rest);
    VEC_EACH (word, &words) {
        *word = text_shell_quote(arena, *word);
    }
    return encoding_printable_line(arena, strings_join(arena, &words, " "));
}

/* The sanitizers in a word such as "-fsanitize=a,b"; none if it starts otherwise. */
static string_list sanitizers_after(struct arena *arena, const char *prefix, const char *word) {
    return text_split(arena, text_starts_with(word, prefix) ? word + strlen(prefix) : "", ",");
}

static bool gives(const char *word, const char *flag) {
    /* Any of a row's words has the effect of any of its flags. */
    static const struct {
        const char *flags, *words;
    } synonyms[] = {
        {"-Wextra -W", "-Wextra -W"},
        {"-pedantic -Wpedantic", "-pedantic -Wpedantic -pedantic-errors"},
        {"-g", "-g2 -g3 -ggdb -ggdb2 -ggdb3 -gdwarf -gdwarf-4 -gdwarf-5"},
        {"-O -O1", "-O -O1"},
        {"-ansi -std=c89 -std=c90", "-ansi -std=c89 -std=c90"},
        {"-std=c17 -std=c18", "-std=c17 -std=c18"},
    };
    for (size_t i = 0; i < COUNT_OF(synonyms); i++) {
        if (text_lists(synonyms[i].flags, flag) && text_lists(synonyms[i].words, word)) {
            return true;
        }
    }
    SCOPED_ARENA(arena);
    string_list given = sanitizers_after(arena, "-fsanitize=", word);
    string_list wanted = sanitizers_after(arena, "-fsanitize=", flag);
    return text_equal(word, flag) ||
           (text_starts_with(word, "--std=") && text_equal(word + 1, flag)) ||
           (wanted.count > 0 && flags_without(arena, &wanted, &given).count == 0);
}

/* Whether gcc lets `word` undo an earlier `flag`, which it does not give. */
static bool undoes(const char *word, const char *flag) {
    static const struct {
        const char *flag, *word;
    } rivals[] = {{"-std=*", "-std=*"}, {"-std=*", "--std=*"},
                  {"-std=*", "-ansi"},  {"-O*", "-O*"},
                  {"-g*", "-g0"},       {"-fsanitize=*", "-fno-sanitize=all"}};
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        if (fnmatch(rivals[i].flag, flag, 0) == 0 && fnmatch(rivals[i].word, word, 0) == 0) {
            return true;
        }
    }
    SCOPED_ARENA(arena);
    string_list dropped = sanitizers_after(arena, "-fno-sanitize=", word);
    string_list wanted = sanitizers_after(arena, "-fsanitize=", flag);
    return flags_without(arena, &wanted, &dropped).count < wanted.count ||
           (fnmatch("-[Wf]?*", flag, 0) == 0 &&
            text_equal(word, arena_format(arena, "%.2sno-%s", flag, flag + 2)));
}

bool flags_include(const string_list *words, const char *flag) {
    bool included = false;
    VEC_EACH (word, words) {
        included = gives(*word, flag) || (included && !undoes(*word, flag));
    }
    /* -w silences every warning, wherever it stands. */
    bool warns =
        (text_starts_with(flag, "-W") && !text_starts_with(flag, "-Wno-") && !strchr(flag, ',')) ||
        text_starts_with(flag, "-pedantic");
    return included && !(warns && strings_contain(words, "-w"));
}

string_list flags_of_fallback(struct arena *arena, const struct build_recipe *recipe,
                              enum language language, size_t number) {
    string_list words = {0};
    size_t standards = 0;
    VEC_EACH (word, &recipe->fallback[language]) {
        bool standard = text_starts_with(*word, "-std=");
        standards += standard;
        if (!standard || standards == number) {
            VEC_PUSH(arena, &words, *word);
        }
    }
    return number == 1 || (number > 1 && number <= standards) ? words : (string_list){0};
}

string_list flags_of_rubric(struct arena *arena, const struct build_recipe *recipe,
                            enum language language, const struct build_method *method) {
    string_list words = {0};
    strings_extend(arena, &words, &recipe->command[language]);
    if (words.count == 0) { /* a Makefile can call a compiler that the rubric does not name */
        VEC_PUSH(arena, &words, language == LANGUAGE_C ? "gcc" : "g++");
    }
    string_list fallback = flags_of_fallback(arena, recipe, language, method->fallback);
    strings_extend(arena, &words, &fallback);
    string_list werror = STRINGS(arena, "-Werror*");
    return method->without_werror ? flags_without(arena, &words, &werror) : words;
}

string_list flags_for(struct arena *arena, const struct build_recipe *recipe,
                      enum language language, const char *tool_flags,
                      const struct build_method *method) {
    string_list rubric = flags_of_rubric(arena, recipe, language, method);
    if (method->as_written) {
        return (string_list){rubric.items, 1, 1}; /* the compiler alone */
    }
    string_list unwanted = flags_unwanted(arena, tool_flags, method);
    string_list words = flags_without(arena, &rubric, &unwanted);
    /* Valgrind 3.19 cannot read all of DWARF 5. NVALGRIND removes a program's requests to it. */
    strings_add_words(arena, &words,
                      "-g -gdwarf-4 -DNVALGRIND -fdebug-prefix-map=" SANDBOX_WORK "/" BUILD_FOLDER
                      "=" BUILD_DEBUG_ROOT);
    if (tool_flags) {
        strings_add_words(arena, &words, "-w -O0");
        strings_add_words(arena, &words, tool_flags);
    }
    if (flags_include(&words, "-fsanitize=address")) {
        strings_add_words(arena, &words, "-U__SANITIZE_ADDRESS__ -Wno-variadic-macros");
        for (size_t i = 0; i < COUNT_OF(evasion_macros); i++) {
            VEC_PUSH(arena, &words, arena_format(arena, "-D%s", evasion_macros[i]));
        }
    }
    return words;
}
