"""Uses the pages of the class that reports.bats marks. Usage: pages.py REPORT_FOLDER"""

import pathlib
import sys
import unittest

from browser import chromium

HOSTILE = "<img src=x onerror=\"document.title=1\">#'"
REPORTS = pathlib.Path(sys.argv[1])
HOSTILE_ROW = "//table[@id='students']//tr[contains(td, 'onerror')]"


class Pages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = cls.enterClassContext(chromium())

    def setUp(self):
        self.browser.call("/url", {"url": "about:blank"})  # a reload would keep the last search
        self.browser.open(REPORTS / "index.html")

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])

    def ids(self):
        return self.browser.texts("#students td:first-child")

    def sort_by(self, heading):
        self.browser.click(f"//th/button[starts-with(., '{heading}')]")

    def assert_nothing_injected(self):
        self.assertEqual(self.browser.run(
            "return document.querySelectorAll('img, main script').length"), 0)

    def test_those_who_need_attention_come_first(self):
        self.assertEqual(self.ids()[0], "torn")
        self.assertEqual(self.browser.texts("#attention a"), ["torn"])

    def test_scores_sort_as_numbers_with_the_unknown_last(self):
        self.sort_by("Score")
        self.assertEqual(self.ids(), [HOSTILE, "bob", "Zoë", "torn"])
        self.sort_by("Score")
        self.assertEqual(self.ids(), ["Zoë", "bob", HOSTILE, "torn"])

    def test_ids_sort_whatever_their_case(self):
        self.sort_by("Id")
        self.assertEqual(self.ids(), [HOSTILE, "bob", "torn", "Zoë"])

    def test_search_ignores_case_and_accents(self):
        for query, found in [("ZOE", ["Zoë"]), ("attention", ["torn"]), ("<img", [HOSTILE]),
                             ("graded bo", ["bob"]), (".*", [])]:
            self.browser.type("//input", query)
            self.assertEqual(self.ids(), found)
        self.assertEqual(self.browser.texts("#shown"), ["0 of 4"])
        self.assert_nothing_injected()

    def test_a_hostile_name_and_output_stay_text_in_feedback(self):
        self.browser.click(HOSTILE_ROW + "/td[1]/a")
        self.assertEqual(self.browser.texts("h1"), [f"Feedback for {HOSTILE}"])
        self.assertIn("<script>document.title=1</script>", self.browser.texts(".got"))
        self.assert_nothing_injected()

    def test_source_is_coloured_and_stays_as_written(self):
        self.browser.click(HOSTILE_ROW + "//a[. = 'source']")
        written = (REPORTS / "../../submissions" / HOSTILE / "sum.c").read_text()
        self.assertEqual(self.browser.texts("pre"), [written])
        self.assertEqual(self.browser.texts("pre i"), ["/* </pre><img src=x>", " */ "])
        self.assert_nothing_injected()

    def test_a_finding_marks_the_students_line(self):
        self.browser.click("//td/a[. = 'Zoë']")
        self.assertIn("malloc(9)", self.browser.texts(".marked")[0])

    def follow(self, text):
        self.browser.click(f"//a[starts-with(., '{text}')]")
        return self.browser.texts("h1")[0]

    def emulate(self, command, params, undo):
        def send(name, values):
            self.browser.call("/goog/cdp/execute", {"cmd": f"Emulation.{name}", "params": values})
        send(command, params)
        self.addCleanup(send, *undo)

    def use_screen(self, width):
        size = {"width": width, "height": 667, "deviceScaleFactor": 1, "mobile": True}
        self.emulate("setDeviceMetricsOverride", size, ("clearDeviceMetricsOverride", {}))

    def right_edge(self, selector):
        return self.browser.run("return Math.max(...[...document.querySelectorAll(arguments[0])]"
                                ".map(e => e.getBoundingClientRect().right))", selector)

    def test_the_search_and_the_sort_outlast_a_visit_to_a_student(self):
        self.sort_by("Score")
        self.sort_by("Score")
        self.browser.type("//input", "graded")
        self.follow("bob")
        for step in [lambda: self.browser.call("/back"), lambda: self.browser.call("/refresh"),
                     lambda: (self.follow("bob"), self.follow("Class"))]:
            step()
            self.assertEqual(self.ids(), ["Zoë", "bob", HOSTILE])
            self.assertEqual(self.browser.run("return document.querySelector('input').value"),
                             "graded")

    def test_next_follows_the_table_as_it_is_shown(self):
        self.assertEqual(self.follow("torn"), "Feedback for torn")
        self.assertEqual(self.follow("Next"), f"Feedback for {HOSTILE}")
        self.follow("Class")
        self.sort_by("Score")
        self.browser.type("//input", "graded")
        self.browser.click(HOSTILE_ROW + "//a[. = 'source']")
        self.assertEqual(self.follow("Next"), "Source of bob")
        self.assertEqual(self.follow("Feedback"), "Feedback for bob")
        self.browser.click("//ol//a")
        self.browser.call("/refresh")
        self.assertEqual(self.follow("Next"), "Feedback for Zoë")
        self.assertEqual(self.browser.texts("#neighbours"), ["Previous: bob3 of 3"])

    def test_a_hidden_case_leads_to_output_feedback_similarity_and_source(self):
        self.assertEqual(self.follow("large"), "Case large of sum")
        self.assertIn("71717", self.browser.texts(".got"))
        self.assert_nothing_injected()
        self.assertEqual(self.follow("<img"), f"Feedback for {HOSTILE}")
        self.follow("Similarity")
        self.assertEqual(self.browser.texts(":target td")[0], HOSTILE)
        self.browser.click("//a[contains(@href, 'sum-1')]")
        self.assertRegex(self.follow("Source of"), "^Source of ")
        self.assertEqual(self.follow("Class"), "Sums")

    def test_a_phone_shows_each_id_with_its_score(self):
        self.use_screen(375)
        self.assertLess(self.right_edge("#students b"), self.right_edge(".tall"))

    def test_paper_has_every_column_and_the_ends_of_lines(self):
        self.use_screen(520)
        self.emulate("setEmulatedMedia", {"media": "print"}, ("setEmulatedMedia", {"media": ""}))
        self.assertLess(self.right_edge("#students td"), 520)
        self.browser.open(REPORTS / "source/bob.html")
        self.use_screen(280)
        self.assertLess(self.right_edge("pre span, pre u, pre b"), 280)
        self.assertEqual(self.browser.run(
            "return getComputedStyle(document.querySelector('pre')).printColorAdjust"), "exact")

    def test_a_phones_first_screen_has_the_mark_and_what_to_fix(self):
        self.browser.click(HOSTILE_ROW + "/td[1]/a")
        self.follow("Student")
        self.use_screen(375)
        self.assertEqual(self.browser.texts("ol .marks"), ["100 marks"])
        self.assertEqual(self.browser.run("return document.documentElement.scrollWidth"), 375)
        bottom = "return document.querySelector('ol').getBoundingClientRect().bottom"
        self.assertLess(self.browser.run(bottom), 667)

    def test_the_policy_stops_a_script_that_is_not_ours(self):
        self.browser.run("const script = document.createElement('script');"
                         "script.textContent = 'document.title = 1';"
                         "document.body.append(script)")
        self.assertEqual(self.browser.run("return document.title"), "Sums")
        self.assertIn("Content Security Policy", self.browser.complaints()[0])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
