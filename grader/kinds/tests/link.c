/* Links a test program. A function that nothing defines gets a stand-in that fails the test which
 * calls it, and where two objects define one name, each keeps its own. */
#include "base/asset.h"
#include "kinds/tests/rewrite.h"
#include "kinds/tests/workshop.h"

#include <string.h>

DECLARE_ASSET(test_driver_h);

#define TABLE "cgrade-table.c"
#define PROGRAM "cgrade-program"
#define SYMBOL_BYTES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

enum {
    MOST_LINKS = 4,
    MOST_NAMES = 2000
};

struct clash {
    const char *symbol, *keeper; /* the object whose definition the others can use */
};

struct mending {
    string_list missing, readable; /* the symbols, and each as it is written in C++ */
    VEC(struct clash) clashes;
};

static const char *symbol_after(struct arena *arena, const char *line, const char *words) {
    const char *start = strstr(line, words);
    start = start ? start + strlen(words) + 1 : ""; /* past the quotation mark */
    size_t size = start[strspn(start, SYMBOL_BYTES)] == '\'' ? strspn(start, SYMBOL_BYTES) : 0;
    return size > 0 ? arena_copy(arena, start, size) : NULL;
}

/* Gives whether the linker's messages hold anything new. */
static bool read_link_errors(struct arena *arena, struct bytes said, struct mending *mending) {
    size_t before = mending->missing.count + mending->clashes.count;
    for (struct bytes next; bytes_next_line(&said, &next) &&
                            mending->missing.count + mending->clashes.count < MOST_NAMES;) {
        const char *line = arena_copy(arena, next.data, next.size);
        const char *missing = symbol_after(arena, line, "undefined reference to ");
        const char *twice = symbol_after(arena, line, "multiple definition of ");
        const char *first = strstr(line, "'; ");
        if (missing && !strings_contain(&mending->missing, missing)) {
            VEC_PUSH(arena, &mending->missing, missing);
        } else if (twice && first) {
            first += strlen("'; ");
            VEC_PUSH(arena, &mending->clashes,
                     (struct clash){twice, arena_copy(arena, first, strcspn(first, ":"))});
        }
    }
    return mending->missing.count + mending->clashes.count > before;
}

static bool demangle(struct workshop *shop, struct mending *mending, struct error *error) {
    struct arena *arena = shop->runner->arena;
    struct job job = {.argv = STRINGS(arena, "c++filt"),
                      .input = bytes_of(strings_join(arena, &mending->missing, "\n")),
                      .limits = job_tool_limits};
    struct job_result result;
    mending->readable = mending->missing;
    if (!shop->has_cxx || mending->missing.count == 0) {
        return true;
    }
    if (!runner_run(shop->runner, &job, &result, error)) {
        return false;
    }
    string_list names = text_split(arena, result.output.size ? result.output.data : "", "\n");
    mending->readable = names.count == mending->missing.count ? names : mending->missing;
    return true;
}

/* Whose function of this name serves the compiled file at `index`: its own, or else the first. */
static size_t provider(const struct test_suite *suite, size_t index, const char *name) {
    size_t found = index;
    for (size_t i = suite->files.count; i-- > 0;) {
        found = test_file_function(&suite->files.items[i], name) ? i : found;
    }
    for (size_t i = 0; i < suite->files.count; i++) {
        if (tests_compiled_in(suite, i) == index &&
            test_file_function(&suite->files.items[i], name)) {
            return index;
        }
    }
    return tests_compiled_in(suite, found);
}

static void add_row(const struct workshop *shop, size_t file, struct buffer *table) {
    struct arena *arena = shop->runner->arena;
    const struct test_suite *suite = &shop->suite;
    size_t index = tests_compiled_in(suite, file);
    size_t entry = provider(suite, index, "main");
    const char *failure = shop->errors[index];
    /* The other file may be hidden, so its error is not passed on. */
    if (!failure && shop->errors[entry] && suite->framework->run_test) {
        failure = "The file whose main runs this test does not compile with this code.";
    }
    bool from_library =
        suite->framework->main_macro && (!tests_main_for(suite, index) || shop->errors[entry]);
    buffer_format(table, "{%s, %s, %s, cgrade_setUp_%zu, cgrade_tearDown_%zu},\n",
                  rewrite_literal(arena, suite->files.items[file].name),
                  failure ? rewrite_literal(arena, failure) : "0",
                  from_library ? "__real_main" : arena_format(arena, "cgrade_main_%zu", entry),
                  provider(suite, index, "setUp"), provider(suite, index, "tearDown"));
}

/* Whether it adds the tests of a file that was left out. A main that calls it must go on. */
static bool adds_lost_tests(const struct workshop *shop, const char *name) {
    const struct test_suite *suite = &shop->suite;
    const char *bare = arena_copy(shop->runner->arena, name, strcspn(name, "("));
    for (size_t i = 0; i < suite->files.count; i++) {
        const struct test_file *file = &suite->files.items[i];
        const struct test_function *function = test_file_function(file, bare);
        if (function && shop->errors[tests_compiled_in(suite, i)] &&
            test_file_holds(file, function, suite->framework->adding->name)) {
            return true;
        }
    }
    return false;
}

static void add_stand_ins(const struct workshop *shop, const struct mending *mending,
                          struct buffer *table) {
    for (size_t i = 0; i < mending->missing.count; i++) {
        const char *name = mending->readable.items[i];
        buffer_format(table, "long cgrade_missing_%zu(void) __asm__(\"%s\");\n", i,
                      mending->missing.items[i]);
        if (adds_lost_tests(shop, name)) {
            buffer_format(table, "long cgrade_missing_%zu(void) { return 0; }\n", i);
        } else {
            buffer_format(table, "long cgrade_missing_%zu(void) { cgrade_test_missing(%s); }\n", i,
                          rewrite_literal(table->arena, name));
        }
    }
}

static struct bytes write_table(const struct workshop *shop, const struct mending *mending) {
    struct buffer table = {.arena = shop->runner->arena};
    buffer_add_text(&table,
                    "#include \"" TEST_DRIVER_HEADER "\"\nint __real_main(int, char **);\n");
    for (size_t i = 0; i < shop->suite.files.count; i++) {
        buffer_format(&table,
                      "__attribute__((weak)) int cgrade_main_%zu(int, char **);\n"
                      "__attribute__((weak)) void cgrade_setUp_%zu(void), "
                      "cgrade_tearDown_%zu(void);\n",
                      i, i, i);
    }
    buffer_add_text(&table, "const struct cgrade_test_source cgrade_test_sources[] = {\n");
    for (size_t i = 0; i < shop->suite.files.count; i++) {
        add_row(shop, i, &table);
    }
    buffer_add_text(&table, "{0}};\n");
    add_stand_ins(shop, mending, &table);
    return buffer_bytes(&table);
}

static struct job link_job(const struct workshop *shop, const struct mending *mending) {
    struct arena *arena = shop->runner->arena;
    struct job job = workshop_job(shop);
    string_list command =
        workshop_command(shop, shop->subject->source->language, shop->tool_flags, false);
    string_list words = STRINGS(arena, "-w", "-o", PROGRAM, "-Wl,--wrap=main,--no-demangle", "-x",
                                "c", TABLE, "-x", "none");
    command = flags_without_standard(arena, &command);
    strings_extend(arena, &command, &words);
    VEC_EACH (object, &shop->objects) {
        string_list hiding = STRINGS(arena, "objcopy", object->path);
        VEC_EACH (clash, &mending->clashes) {
            if (!text_equal(clash->keeper, object->path)) {
                VEC_PUSH(arena, &hiding, arena_format(arena, "-L%s", clash->symbol));
            }
        }
        if (hiding.count > 2) {
            workshop_add_command(arena, &job, hiding);
        }
        VEC_PUSH(arena, &command, object->path);
        VEC_PUSH(arena, &job.files,
                 (struct file){workshop_path(shop, object->path), object->content});
    }
    strings_add_words(arena, &command, shop->suite.framework->libraries);
    strings_extend(arena, &command, &shop->subject->part->build.libraries);
    strings_add_words(arena, &command, shop->has_cxx ? "-lstdc++ -lm" : NULL);
    workshop_add_command(arena, &job, command);
    VEC_PUSH(arena, &job.files,
             (struct file){workshop_path(shop, TABLE), write_table(shop, mending)});
    VEC_PUSH(arena, &job.files,
             (struct file){workshop_path(shop, TEST_DRIVER_HEADER), asset_test_driver_h});
    return job;
}

/* The linker's other lines name the tests' own functions. */
static bool explain_failure(struct workshop *shop, struct bytes said, struct error *error) {
    const struct framework *framework = shop->suite.framework;
    const char *library = said.size > 0 ? strstr(said.data, "cannot find -l") : NULL;
    if (library) {
        return FAIL(error, STATUS_GRADER_ERROR, "the tests of %s do not link: %.*s%s%s",
                    shop->subject->part->name, (int)strcspn(library, ":\n"), library,
                    framework->packages ? ". The framework needs: sudo apt-get install " : "",
                    framework->packages ? framework->packages : "");
    }
    buffer_add_text(&shop->log, "error: this code cannot be linked with the tests\n");
    return true;
}

bool tests_link(struct workshop *shop, struct error *error) {
    struct build *build = shop->build;
    struct mending mending = {0};
    for (int links = 1;; links++) {
        struct job job = link_job(shop, &mending);
        struct bytes said;
        if (!workshop_run(shop, &job, PROGRAM, &build->program, &said, error)) {
            return false;
        }
        if (build->program.size > 0) {
            break;
        }
        if (links == MOST_LINKS || !read_link_errors(shop->runner->arena, said, &mending)) {
            return explain_failure(shop, said, error);
        }
        if (!demangle(shop, &mending, error)) {
            return false;
        }
    }
    VEC_EACH (name, &mending.readable) {
        if (!adds_lost_tests(shop, *name)) {
            workshop_omit(shop, arena_format(shop->runner->arena,
                                             "Nothing defines %s, so a test that reaches it fails.",
                                             *name));
        }
    }
    build->partial |= mending.missing.count > 0;
    return true;
}
