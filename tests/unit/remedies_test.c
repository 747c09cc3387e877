#include "base/text.h"
#include "doctor/remedies.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static void assert_fix(const char *checkup, const char *cause, unsigned symptoms,
                       const char *words) {
    const char *fix = remedies_find(checkup, cause, symptoms, "");
    if (!strstr(fix, words)) {
        fail_msg("'%s' is not in '%s'", words, fix);
    }
}

static void bubblewrap_gets_the_fix_for_what_forbids_it(void **state) {
    (void)state;
    const char *cause = "bwrap: setting up uid map: Permission denied";
    assert_fix("bubblewrap", cause, SYMPTOM_APPARMOR, "apparmor_parser");
    assert_fix("bubblewrap", cause, SYMPTOM_CONTAINER | SYMPTOM_APPARMOR, "--security-opt");
    assert_fix("bubblewrap", cause, SYMPTOM_NO_USER_NAMESPACES, "max_user_namespaces");
    assert_fix("bubblewrap", "cannot run bwrap", SYMPTOM_APPARMOR, "install bubblewrap");
}

static void the_sanitizers_get_the_fix_for_what_stops_them(void **state) {
    (void)state;
    assert_fix("leak detection", "", SYMPTOM_NO_PTRACE, "ptrace_scope");
    assert_fix("leak detection", "", SYMPTOM_CONTAINER, "SYS_PTRACE");
    assert_fix("ASan", "", SYMPTOM_FORCED_RANDOMNESS, "mmap_rnd_bits");
    assert_fix("ASan", "a test program for ASan does not build", 0, "libasan");
}

static void a_symptom_does_not_explain_another_check(void **state) {
    (void)state;
    assert_fix("Bats", "Permission denied", ~0U, "bats");
    assert_fix("landlock", "", ~0U, "Linux 5.13");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bubblewrap_gets_the_fix_for_what_forbids_it),
        cmocka_unit_test(the_sanitizers_get_the_fix_for_what_stops_them),
        cmocka_unit_test(a_symptom_does_not_explain_another_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
