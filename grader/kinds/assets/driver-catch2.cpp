/* A tag picks the wanted test, with all of its sections, and a listener reports. Catch2
 * itself comes ready compiled, from its package. */
#define CATCH_CONFIG_EXTERNAL_INTERFACES
#include "test-driver.h"

#include <catch2/catch.hpp>
#include <signal.h>

namespace {

class Listener : public Catch::TestEventListenerBase {
  public:
    using TestEventListenerBase::TestEventListenerBase;

    void testCaseStarting(const Catch::TestCaseInfo &) override {
        cgrade_test_event(TEST_EVENT_START, "");
    }

    bool assertionEnded(const Catch::AssertionStats &stats) override {
        const Catch::AssertionResult &result = stats.assertionResult;
        if (result.isOk()) {
            return true;
        }
        cgrade_test_say("%s:%zu: %s\n", result.getSourceInfo().file, result.getSourceInfo().line,
                        result.hasExpression() ? result.getExpressionInMacro().c_str() : "failed");
        if (result.hasExpandedExpression()) {
            cgrade_test_say("  with the values: %s\n", result.getExpandedExpression().c_str());
        }
        if (result.getResultType() == Catch::ResultWas::ThrewException) {
            cgrade_test_say("  An exception was thrown.\n");
        } else if (result.getResultType() == Catch::ResultWas::DidntThrowException) {
            cgrade_test_say("  No exception was thrown.\n");
        }
        for (const Catch::MessageInfo &info : stats.infoMessages) {
            cgrade_test_say("  %s\n", info.message.c_str());
        }
        for (size_t i = 1; i < m_sectionStack.size(); i++) {
            cgrade_test_say("  in the section: %s\n", m_sectionStack[i].name.c_str());
        }
        return true;
    }

    void testCaseEnded(const Catch::TestCaseStats &stats) override {
        cgrade_test_event(stats.totals.testCases.failed ? TEST_EVENT_FAIL : TEST_EVENT_PASS, "");
    }
};

} // namespace

CATCH_REGISTER_LISTENER(Listener)

/* Catch2 would catch a crash, and so hide its place from the memory tools. Its handlers are known
 * by their flags. */
extern "C" int __real_sigaction(int, const struct sigaction *, struct sigaction *);
extern "C" int __wrap_sigaction(int signal, const struct sigaction *action, struct sigaction *old) {
    return __real_sigaction(signal, action && action->sa_flags == SA_ONSTACK ? nullptr : action,
                            old);
}

/* Not every name can be written on Catch2's command line. */
void cgrade_test_run(int, char **argv) {
    bool found = false;
    for (const Catch::TestCase &test :
         Catch::getRegistryHub().getTestCaseRegistry().getAllTests()) {
        if (cgrade_test_wanted(test.name.c_str())) {
            const_cast<Catch::TestCase &>(test).lcaseTags.push_back("cgradewanted");
            found = true;
        }
    }
    char out[] = "--out";
    char nowhere[] = "/dev/null";
    char tag[] = "[cgradewanted]";
    char *arguments[] = {argv[0], out, nowhere, tag, nullptr};
    if (found) {
        cgrade_test_source->main(4, arguments);
    }
}
