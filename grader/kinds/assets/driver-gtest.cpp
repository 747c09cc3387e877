/* A filter picks the wanted test, with all of its parameters or types, and a listener reports. */
#include "test-driver.h"

#include <gtest/gtest.h>

namespace {

class Listener : public testing::EmptyTestEventListener {
    void OnTestIterationStart(const testing::UnitTest &all, int) override {
        if (all.test_to_run_count() > 0) {
            cgrade_test_event(TEST_EVENT_START, "");
        }
    }

    void OnTestPartResult(const testing::TestPartResult &part) override {
        if (!part.passed() && part.file_name()) {
            cgrade_test_say("%s:%d: %s\n", part.file_name(), part.line_number(), part.message());
        } else if (!part.passed()) {
            cgrade_test_say("%s\n", part.message());
        }
    }

    void OnTestIterationEnd(const testing::UnitTest &all, int) override {
        if (all.test_to_run_count() > 0) {
            bool all_passed = all.successful_test_count() == all.test_to_run_count();
            cgrade_test_event(all.Failed() ? TEST_EVENT_FAIL
                              : all_passed ? TEST_EVENT_PASS
                                           : TEST_EVENT_SKIP,
                              "");
        }
    }
};

/* "Prefix/Suite.Name/0" and "Prefix/Suite/0.Name" are both written as Suite.Name. */
std::string name_in_source(const testing::TestInfo &test) {
    std::string suite = test.test_suite_name();
    std::string name = test.name();
    if (test.type_param()) {
        suite = suite.substr(0, suite.rfind('/'));
    }
    return suite.substr(suite.rfind('/') + 1) + "." + name.substr(0, name.find('/'));
}

} // namespace

void cgrade_test_run(int argc, char **argv) {
    testing::InitGoogleTest(&argc, argv);
    testing::UnitTest &all = *testing::UnitTest::GetInstance();
    std::string filter;
    for (int i = 0; i < all.total_test_suite_count(); i++) {
        const testing::TestSuite &suite = *all.GetTestSuite(i);
        for (int j = 0; j < suite.total_test_count(); j++) {
            const testing::TestInfo &test = *suite.GetTestInfo(j);
            if (std::string(suite.name()) != "GoogleTestVerification" &&
                cgrade_test_wanted(name_in_source(test).c_str())) {
                filter += std::string(suite.name()) + "." + test.name() + ":";
            }
        }
    }
    if (filter.empty()) {
        return;
    }
    testing::GTEST_FLAG(filter) = filter;
    testing::GTEST_FLAG(also_run_disabled_tests) = true;
    delete all.listeners().Release(all.listeners().default_result_printer());
    all.listeners().Append(new Listener);
    cgrade_test_source->main ? cgrade_test_source->main(argc, argv) : RUN_ALL_TESTS();
}
