#include "rule_trial.h"

#include "base/process.h"
#include "rules/debug_info.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

/* Gives the temporary folder in which the command ran. The caller removes it. */
static const char *run_on_files(struct arena *arena, const file_list *files, string_list command) {
    struct error error;
    const char *folder = folder_make_temporary(arena, &error);
    assert_non_null(folder);
    VEC_EACH (file, files) {
        assert_true(file_write(path_join(arena, folder, file->path), file->content, &error));
    }
    struct process_result result;
    assert_true(
        process_run(arena, &(struct process){.argv = command, .folder = folder}, &result, &error));
    if (result.exit_status != 0) {
        folder_remove(folder, &error);
        fail_msg("%s", result.errors.data);
    }
    return path_absolute(arena, folder);
}

static const struct facts *build(struct arena *arena, const struct code_input *input) {
    string_list command =
        STRINGS(arena, input->dialect == LEXER_CXX ? "g++" : "gcc", "-w", "-gdwarf-4");
    strings_extend(arena, &command, &input->flags);
    strings_extend(arena, &command, &input->units);
    const char *folder = run_on_files(arena, &input->files, command);
    struct error error;
    struct facts found;
    bool readable =
        debug_info_read(arena, path_join(arena, folder, "a.out"), folder, &found, &error);
    assert_true(folder_remove(folder, &error));
    assert_true(readable);
    struct facts *facts = ARENA_NEW(arena, struct facts, 1);
    assert_true(facts_read(arena, facts_write(arena, &found), facts));
    return facts;
}

static const struct call_graph *trace(struct arena *arena, const struct code_input *input) {
    const char *folder = run_on_files(arena, &input->files, call_graph_command(arena, input));
    struct error error;
    string_list names = {0};
    file_list graphs = {0};
    assert_true(folder_list(arena, folder, &names, &error));
    VEC_EACH (name, &names) {
        struct file file = {.path = *name};
        if (text_ends_with(*name, CALL_GRAPH_ENDING)) {
            assert_true(file_read(arena, path_join(arena, folder, *name), &file.content, &error));
            VEC_PUSH(arena, &graphs, file);
        }
    }
    assert_true(folder_remove(folder, &error));
    return call_graph_read(arena, &graphs, "");
}

struct evidence rule_trial_gather(struct arena *arena, const struct rule_trial *trial) {
    struct code_input *input = ARENA_NEW(arena, struct code_input, 1);
    input->folder = "";
    input->flags = STRINGS(arena, trial->flag);
    input->supplied = STRINGS(arena, trial->supplied);
    for (size_t i = 0; i < TRIAL_FILE_LIMIT && trial->files[i].path; i++) {
        const char *path = trial->files[i].path;
        VEC_PUSH(arena, &input->files, (struct file){path, bytes_of(trial->files[i].text)});
        if (text_ends_with(path, ".cpp")) {
            input->dialect = LEXER_CXX;
        }
        if (text_starts_with(path_ending(path), ".c")) {
            VEC_PUSH(arena, &input->units, path);
        }
    }
    return evidence_gather(arena, input, trial->unbuilt ? NULL : build(arena, input));
}

const char *rule_trial_judge(struct arena *arena, struct evidence *evidence, enum rule_check check,
                             const char *names, int limit) {
    struct rule rule = {.check = check, .names = text_split(arena, names, ";"), .limit = limit};
    struct rule_result result;
    if (!evidence_judge(arena, evidence, &rule, &result)) {
        evidence->graph = trace(arena, evidence->input);
        assert_true(evidence_judge(arena, evidence, &rule, &result));
    }
    if (result.outcome != RULE_BROKEN) {
        return result.outcome == RULE_KEPT ? "kept" : "unknown";
    }
    string_list places = {0};
    VEC_EACH (breach, &result.breaches) {
        struct place place = breach->place;
        VEC_PUSH(arena, &places,
                 place.file ? arena_format(arena, "%s:%d", place.file, place.line) : "-");
    }
    return strings_join(arena, &places, " ");
}
