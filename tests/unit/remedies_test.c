#include "base/text.h"
#include "doctor/remedies.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static void assert_fix(enum checkup checkup, const char *cause, unsigned symptoms,
                       const char *words) {
    const char *fix = remedies_find(checkup, cause, symptoms);
    if (!strstr(fix, words)) {
        fail_msg("'%s' is not in '%s'", words, fix);
    }
}

static void bubblewrap_gets_the_fix_for_what_forbids_it(void **state) {
    (void)state;
    const char *cause = "bwrap: setting up uid map: Permission denied";
    assert_fix(CHECKUP_BUBBLEWRAP, cause, SYMPTOM_APPARMOR, "apparmor_parser");
    assert_fix(CHECKUP_BUBBLEWRAP, cause, SYMPTOM_CONTAINER | SYMPTOM_APPARMOR, "--security-opt");
    assert_fix(CHECKUP_BUBBLEWRAP, cause, SYMPTOM_NO_USER_NAMESPACES, "max_user_namespaces");
    assert_fix(CHECKUP_BUBBLEWRAP, "cannot run bwrap", SYMPTOM_APPARMOR, "install bubblewrap");
}

static void the_sanitizers_get_the_fix_for_what_stops_them(void **state) {
    (void)state;
    assert_fix(CHECKUP_LEAKS, "", SYMPTOM_NO_PTRACE, "ptrace_scope");
    assert_fix(CHECKUP_LEAKS, "", SYMPTOM_CONTAINER, "SYS_PTRACE");
    assert_fix(CHECKUP_ASAN, "", SYMPTOM_FORCED_RANDOMNESS, "mmap_rnd_bits");
    assert_fix(CHECKUP_ASAN, "a test program for ASan does not build", 0, "libasan");
}

static void a_symptom_does_not_explain_another_check(void **state) {
    (void)state;
    assert_fix(CHECKUP_BATS, "Permission denied", ~0U, "bats");
    assert_fix(CHECKUP_LANDLOCK, "", ~0U, "Linux 5.13");
}

/* The search ends at the last row, which is Bats's. */
static void every_check_has_a_fix_of_its_own(void **state) {
    (void)state;
    for (int checkup = 0; checkup < CHECKUP_BATS; checkup++) {
        assert_string_not_equal(remedies_find((enum checkup)checkup, "", 0),
                                remedies_find(CHECKUP_BATS, "", 0));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bubblewrap_gets_the_fix_for_what_forbids_it),
        cmocka_unit_test(the_sanitizers_get_the_fix_for_what_stops_them),
        cmocka_unit_test(a_symptom_does_not_explain_another_check),
        cmocka_unit_test(every_check_has_a_fix_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
