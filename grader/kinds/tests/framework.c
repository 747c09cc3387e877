#include "kinds/tests/framework.h"

#include "base/asset.h"

DECLARE_ASSET(driver_unity_c);
DECLARE_ASSET(driver_check_c);
DECLARE_ASSET(driver_criterion_c);
DECLARE_ASSET(driver_cmocka_c);
DECLARE_ASSET(driver_gtest_cpp);
DECLARE_ASSET(driver_catch2_cpp);

static const struct framework frameworks[] = {
    {
        .name = "unity",
        .title = "Unity",
        .header = "?(*/)unity.h",
        .adding = {{"RUN_TEST", "@0"}},
        .functions = "test* spec* should*",
        .off_calls = "TEST_IGNORE TEST_IGNORE_MESSAGE",
        .group_sign = "RUN_TEST",
        .run_group = "UnityBegin(__FILE__); @();",
        .run_test = "UnityBegin(__FILE__); UnityDefaultTestRun(@, \"@\", 0);",
        .fixtures = "setUp tearDown",
        .driver = &asset_driver_unity_c,
        .flags = "-DUNITY_OUTPUT_CHAR=cgrade_test_put "
                 "-DUNITY_OUTPUT_CHAR_HEADER_DECLARATION=cgrade_test_put(int)",
        .libraries = "-Wl,--wrap=UnityDefaultTestRun -lm",
    },
    {
        .name = "check",
        .title = "Check",
        .packages = "check",
        .header = "check.h",
        .defining = {{"START_TEST", "@0"}},
        .adding = {{"tcase_add_*test*", "@1"}},
        .group_sign = "suite_create",
        .run_group = "srunner_run_all(srunner_create(@()), CK_SILENT);",
        .run_test = "tcase_add_test(tcase_create(\"@\"), @); srunner_run_all(0, CK_SILENT);",
        .driver = &asset_driver_check_c,
        .libraries = "-Wl,--wrap=_tcase_add_test,--wrap=_mark_point,--wrap=srunner_run_all,"
                     "--wrap=srunner_run,--wrap=srunner_run_tagged "
                     "-lcheck_pic -lsubunit -lrt -lm -pthread",
    },
    {
        .name = "criterion",
        .title = "Criterion",
        .packages = "libcriterion-dev",
        .header = "criterion/*.h",
        .defining = {{"Test", "@0.@1"}, {"ParameterizedTest", "@1.@2"}, {"Theory", "@1.@2"}},
        .off_tokens = ".disabled=true .disabled=1",
        .driver = &asset_driver_criterion_c,
        .libraries = "-lcriterion",
    },
    {
        .name = "cmocka",
        .title = "cmocka",
        .packages = "libcmocka-dev",
        .header = "cmocka.h",
        .adding = {{"cmocka_unit_test*", "@0"}},
        .functions = "test* *_test",
        .off_calls = "skip",
        .group_sign = "cmocka_run_group_tests*",
        .run_group = "@();",
        .run_test = "{ const struct CMUnitTest one[] = {cmocka_unit_test(@)}; "
                    "cmocka_run_group_tests(one, 0, 0); }",
        .driver = &asset_driver_cmocka_c,
        .libraries = "-Wl,--wrap=_cmocka_run_group_tests,--wrap=print_error -lcmocka",
    },
    {
        .name = "gtest",
        .title = "GoogleTest",
        .packages = "libgtest-dev libgmock-dev",
        .header = "@(gtest/gtest.h|gmock/gmock.h)",
        .defining = {{"?(GTEST_)TEST?(_F|_P)", "@0.@1"}, {"TYPED_TEST?(_P)", "@0.@1"}},
        .off_tokens = "DISABLED_*",
        .off_calls = "GTEST_SKIP",
        .driver = &asset_driver_gtest_cpp,
        .language = LANGUAGE_CXX,
        .libraries = "-lgmock -lgtest -pthread",
    },
    {
        .name = "catch2",
        .title = "Catch2",
        .packages = "catch2",
        .header = "@(?(*/)catch.hpp|catch2/catch_test_macros.hpp)",
        .defining = {{"TEST_CASE", "@0"},
                     {"TEST_CASE_METHOD", "@1"},
                     {"SCENARIO", "Scenario: @0"},
                     {"SCENARIO_METHOD", "Scenario: @1"},
                     {"TEMPLATE_?(PRODUCT_|LIST_)TEST_CASE?(_SIG)", "@0 - *"}},
        .prose_titles = true,
        .off_tokens = "\"*\\[.*]*\" \"*\\[!hide]*\"",
        .main_macro = "CATCH_CONFIG_MAIN",
        .own_header = "<catch2/catch.hpp>",
        .driver = &asset_driver_catch2_cpp,
        .language = LANGUAGE_CXX,
        .libraries = "-Wl,--wrap=sigaction -lCatch2WithMain",
    },
};

const struct framework *framework_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(frameworks); i++) {
        if (text_equal(frameworks[i].name, name)) {
            return &frameworks[i];
        }
    }
    return NULL;
}

string_list framework_names(struct arena *arena) {
    string_list names = {0};
    for (size_t i = 0; i < COUNT_OF(frameworks); i++) {
        VEC_PUSH(arena, &names, frameworks[i].name);
    }
    return names;
}
