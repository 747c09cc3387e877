/* The words for a crash or a finding. */
#include "diagnose/wording.h"

#include "base/encoding.h"
#include "tools/messages.h"

#include <string.h>

#define ADVISE_NULL                                                                                \
    "Find out why the pointer can be NULL here, and test for that before you use it."
#define ADVISE_DIVISION "Test the divisor first, and decide what 0 should give."
#define ADVISE_WILD_FREE                                                                           \
    "Free only the very pointer that malloc gave: not an array, a string literal, or a pointer "   \
    "that has been moved along."

enum {
    MOST_WHAT_BYTES = 120
};

/* A row fits if the stop has all its signs, and any finding that it names is the stop's. The first
 * that fits counts. With no message, the finding's stands. */
static const struct fault {
    const char *signs, *finding, *message, *advice;
} faults[] = {
    {"never-allocated", NULL, SAY_WILD_FREE, ADVISE_WILD_FREE},
    {"recursion", NULL,
     "The stack ran out, because this call keeps calling itself: for ever, or just too deeply.",
     "Check that a case ends the recursion, and that every call comes nearer to it. If so, the "
     "input is too large for recursion: use a loop."},
    {"stack", NULL, "The stack ran out here: the local variables of this function are too large.",
     "The stack holds about 8 MB. Get a large array from malloc, or use a vector."},
    {"SIGSEGV scanf-number", NULL,
     "scanf needs the address of a variable, but this gives its value.",
     "Put & before the variable, as in scanf(\"%d\", &n)."},
    {"read-only", NULL, "This writes to a string literal or another constant, which cannot change.",
     "Copy it into an array first: char s[] = \"abc\" can be changed, and char *s = \"abc\" "
     "cannot."},
    {"null", NULL, SAY_NULL_POINTER, ADVISE_NULL},
    {"", SAY_NULL_POINTER, NULL, ADVISE_NULL},
    {"", SAY_HEAP_OVERRUN, "This goes outside a block of allocated memory.",
     "Room for n items has the indexes 0 to n - 1, and takes n * sizeof of one item. A string "
     "needs one more byte, for its '\\0'."},
    {"", SAY_LOCAL_OVERRUN, "This goes outside a local array.",
     "An array of n items has the indexes 0 to n - 1. A string needs one more byte, for its "
     "'\\0'."},
    {"", SAY_GLOBAL_OVERRUN, "This goes outside a global array or a string constant.",
     "An array of n items has the indexes 0 to n - 1."},
    {"", SAY_BAD_INDEX, NULL, "An array of n items has the indexes 0 to n - 1."},
    {"", SAY_VECTOR_OVERRUN, "This goes past the size of a vector.",
     "Its indexes are 0 to size() - 1. Only push_back and resize add items; reserve does not."},
    {"", SAY_USE_AFTER_FREE, NULL,
     "Take what you need from it before it is freed. realloc and push_back can free it too, by "
     "moving it."},
    {"", SAY_DOUBLE_FREE, NULL,
     "Free each block once, in one place. Setting the pointer to NULL afterwards helps."},
    {"", SAY_WILD_FREE, NULL, ADVISE_WILD_FREE},
    {"", SAY_LOCAL_GONE, NULL,
     "Do not return or keep the address of a local variable. Use malloc, or let the caller pass "
     "the room."},
    {"", SAY_SIGNED_OVERFLOW, NULL,
     "An int stops at 2147483647. Use long long, for the operands as well as the result."},
    {"", SAY_DIVISION, NULL, ADVISE_DIVISION},
    {"SIGFPE", NULL, SAY_DIVISION, ADVISE_DIVISION},
    {"", SAY_NO_RETURN, NULL, "Give every path through the function a return statement."},
    {"SIGSEGV", NULL, SAY_BAD_POINTER,
     "Check that the pointer was given a value, and that any index is inside its array."},
    {"SIGPIPE", NULL, "This writes to a pipe that nothing reads any more.",
     "Check which process closes each end of the pipe, and when."},
};

static const struct exception {
    const char *type, *advice;
} exceptions[] = {
    {"std::out_of_range", "An index or a key is not in its container, or a number is too large."},
    {"std::invalid_argument", "stoi and stod throw this when the text is not a number."},
    {"std::length_error", "A size is negative or impossibly large."},
    {"std::bad_array_new_length", "A size is negative or impossibly large."},
    {"std::bad_alloc", "A size is impossibly large, or memory ran out."},
    {"std::logic_error", "A std::string that is made from a null pointer throws this."},
    {"std::bad_optional_access", "Test that the optional has a value first."},
    {"std::bad_function_call", "A std::function was called before it was given a function."},
    {"std::runtime_error std::system_error std::domain_error std::range_error std::overflow_error "
     "std::underflow_error std::bad_cast std::bad_variant_access std::exception int",
     NULL},
};

static bool has_signs(const struct scene *scene, const char *signs) {
    string_list wanted = text_split(scene->arena, signs, " ");
    VEC_EACH (sign, &wanted) {
        if (!strings_contain(&scene->stop->signs, *sign)) {
            return false;
        }
    }
    return true;
}

static bool line_mentions(const struct scene *scene, const char *words) {
    const struct call *call = scene->stop->seen.calls.items;
    return scene->stop->seen.calls.count > 0 &&
           listing_mentions(scene->files, call->place, call->place.line, words);
}

/* What follows the last `start` in `text`, up to any of `ends`; or NULL. */
static const char *after_last(struct arena *arena, struct bytes text, const char *start,
                              const char *ends) {
    const char *last = NULL;
    for (const char *at = text.data;
         at && (at = memmem(at, text.size - (size_t)(at - text.data), start, strlen(start)));) {
        last = at += strlen(start);
    }
    return last ? arena_copy(arena, last, strcspn(last, ends)) : NULL;
}

/* The student's own spelling of a class that they define, or NULL. */
static const char *find_class(const listing *files, const char *name) {
    VEC_EACH (file, files) {
        for (size_t at = 0; at < file->tokens.count; at++) {
            if (listing_is(file, at, "class struct") && listing_is(file, at + 2, "{ :") &&
                text_equal(listing_text(file, at + 1), name)) {
                return listing_text(file, at + 1);
            }
        }
    }
    return NULL;
}

/* The program can print any type that it likes, so only a known one is named. */
static bool explain_exception(const struct scene *scene, struct diagnosis *diagnosis) {
    struct arena *arena = scene->arena;
    const char *type = after_last(arena, scene->errors, "after throwing an instance of '", "'\n");
    if (!type) {
        return false;
    }
    const char *own = find_class(scene->files, type);
    const char *named = own ? encoding_printable_line(arena, own) : NULL;
    diagnosis->advice = "Prevent what makes it throw, or catch the exception.";
    for (size_t i = 0; i < COUNT_OF(exceptions); i++) {
        if (text_lists(exceptions[i].type, type)) {
            named = type;
            bool of_library = exceptions[i].advice && !line_mentions(scene, "throw");
            diagnosis->advice = of_library ? exceptions[i].advice : diagnosis->advice;
        }
    }
    diagnosis->message =
        named ? arena_format(arena, "This throws an uncaught exception of type %s.", named)
              : "This throws an uncaught exception.";
    const char *what = after_last(arena, scene->errors, "  what():  ", "\n");
    if (what && scene->visible) {
        what =
            encoding_printable_line(arena, bytes_head(arena, bytes_of(what), MOST_WHAT_BYTES).data);
        VEC_PUSH(arena, &diagnosis->values, arena_format(arena, "what() = \"%s\"", what));
    }
    return true;
}

static bool explain_abort(const struct scene *scene, struct diagnosis *diagnosis) {
    if (scene->finding || !has_signs(scene, "SIGABRT")) {
        return false;
    }
    if (explain_exception(scene, diagnosis)) {
        return true;
    }
    if (bytes_contain(scene->errors, ": Assertion ") && line_mentions(scene, "assert")) {
        diagnosis->message = "This assert failed: its condition is false.";
        diagnosis->advice = "Either the code before it is wrong, or it forbids something that the "
                            "task allows.";
    } else if (bytes_contain(scene->errors, ": Assertion ")) {
        diagnosis->message = "This reaches an assert that fails.";
    } else if (bytes_contain(scene->errors, "terminate called without an active exception")) {
        diagnosis->message = "The program was ended here by std::terminate.";
        diagnosis->advice = "Join every std::thread before it goes out of scope.";
    } else {
        diagnosis->message =
            line_mentions(scene, "abort") ? "This calls abort." : "The program was aborted here.";
    }
    return true;
}

static bool explain_failed_open(const struct scene *scene, struct diagnosis *diagnosis) {
    const struct place *opened = &scene->stop->opened.place;
    if (!opened->file || !has_signs(scene, "library") ||
        !(has_signs(scene, "null") || scene->stop->reason == STOP_UNDEFINED) ||
        !line_mentions(scene, "fscanf fgets fgetc getc fread getline fprintf fputs fputc putc "
                              "fwrite fclose feof ferror fseek ftell rewind ungetc")) {
        return false;
    }
    diagnosis->message = arena_format(
        scene->arena, "This uses a file that is not open: the fopen at %s:%d failed and gave NULL.",
        opened->file, opened->line);
    diagnosis->advice = "Test what fopen gives. Use the file name that the task gives, not one "
                        "from your own computer.";
    return true;
}

/* gcc warns of the missing declaration, and then on the same line of the conversion. */
static bool explain_cut_pointer(const struct scene *scene, struct diagnosis *diagnosis) {
    const struct build *build = scene->build;
    if (!has_signs(scene, "SIGSEGV") || has_signs(scene, "not-cut") ||
        build->said.undeclared == 0) {
        return false;
    }
    string_list lines = text_split(scene->arena, build->log ? build->log : "", "\n");
    const char *name = NULL;
    const char *where = NULL;
    VEC_EACH (line, &lines) {
        const char *here = arena_copy(scene->arena, *line, strcspn(*line, " "));
        const char *found =
            after_last(scene->arena, bytes_of(*line), "implicit declaration of function '", "'");
        if (found) {
            char *column =
                strrchr(arena_copy(scene->arena, here, strlen(here) - (*here != 0)), ':');
            name = found;
            where = column ? arena_copy(scene->arena, here, strlen(here) - strlen(column)) : NULL;
        } else if (where && text_starts_with(here, where) &&
                   strstr(*line, "pointer from integer")) {
            diagnosis->message = arena_format(
                scene->arena,
                "This uses half a pointer. %s is not declared at %.*s, so the compiler took its "
                "result for an int.",
                name, (int)strlen(where) - 1, where);
            diagnosis->advice =
                "Include its header, or declare it above the call. Under -std=c99 or c11, strdup "
                "and the like also need #define _POSIX_C_SOURCE 200809L as the first line.";
            return true;
        }
    }
    return false;
}

/* Whether `Name(const Name &` or the like appears anywhere. */
static bool has_copy_constructor(const listing *files, const char *name) {
    VEC_EACH (file, files) {
        for (size_t at = 0; at < file->tokens.count; at++) {
            size_t type = at + 2 + listing_is(file, at + 2, "const");
            if (listing_is(file, at, name) && listing_is(file, at + 1, "(") &&
                listing_is(file, type, name) && listing_is(file, type + 1, "& const")) {
                return true;
            }
        }
    }
    return false;
}

static bool mentions_anywhere(const listing *files, const char *first, const char *second) {
    VEC_EACH (file, files) {
        for (size_t at = 0; at < file->tokens.count; at++) {
            if (listing_is(file, at, first) && listing_is(file, at + 1, second)) {
                return true;
            }
        }
    }
    return false;
}

static const char *function_at(const listing *files, struct place place) {
    const struct listed_file *file = listing_file(files, place);
    const struct listed_function *function = file ? listing_function(file, place.line) : NULL;
    return function ? function->name : "";
}

/* A destructor freed the memory, and one of the same class frees it again. */
static bool explain_shallow_copy(const struct scene *scene, struct diagnosis *diagnosis) {
    const struct finding *finding = scene->finding;
    if (!finding || !text_equal(finding->origin_label, "freed")) {
        return false;
    }
    const char *freer = function_at(scene->files, finding->origin);
    const char *name = strchr(freer, '~');
    if (!name++ || finding->kind != FINDING_BAD_FREE ||
        !text_equal(freer, function_at(scene->files, finding->place)) ||
        (has_copy_constructor(scene->files, name) &&
         mentions_anywhere(scene->files, "operator", "="))) {
        return false;
    }
    diagnosis->message = arena_format(
        scene->arena,
        "Two %s objects free the same memory. Copying one copies its pointer, and not what that "
        "points to.",
        name);
    diagnosis->advice =
        arena_format(scene->arena,
                     "Give %s a copy constructor and an operator=, or pass it by reference.", name);
    return true;
}

static void explain_by_table(const struct scene *scene, struct diagnosis *diagnosis) {
    const char *found = scene->finding ? scene->finding->message : NULL;
    diagnosis->message = found ? found : "The program crashed here.";
    for (const struct fault *row = faults; row < faults + COUNT_OF(faults); row++) {
        if (has_signs(scene, row->signs) && (!row->finding || text_equal(found, row->finding))) {
            diagnosis->message = row->message ? row->message : found;
            diagnosis->advice = row->advice;
            return;
        }
    }
}

struct diagnosis wording_of_fault(const struct scene *scene) {
    struct diagnosis diagnosis = {.calls = scene->stop->seen.calls};
    strings_extend(scene->arena, &diagnosis.values, &scene->stop->seen.values);
    if (!explain_abort(scene, &diagnosis) && !explain_failed_open(scene, &diagnosis) &&
        !explain_cut_pointer(scene, &diagnosis) && !explain_shallow_copy(scene, &diagnosis)) {
        explain_by_table(scene, &diagnosis);
    }
    if (diagnosis.calls.count == 0 && scene->stop->entered.place.file) {
        diagnosis_add_call(scene->arena, &diagnosis, scene->stop->entered);
        bool names_act = text_starts_with(diagnosis.message, "This ");
        diagnosis.message =
            arena_format(scene->arena, "The supplied code calls this function, and then %s",
                         names_act ? diagnosis.message + strlen("This ") : "crashes.");
        diagnosis.advice = "Check what this function returns and what it leaves behind. If the "
                           "caller frees the result, it must come from malloc or new.";
    }
    return diagnosis;
}
