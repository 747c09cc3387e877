"""Marks the class that review.bats makes, in Chromium. Run it in that course's folder."""

import json
import pathlib
import shutil
import signal
import unittest

from browser import chromium
from server import ENTER, ESCAPE, Page, Server, cgrade

HOSTILE = "<img src=x onerror=\"document.title=1\">"
JOURNALS = pathlib.Path("marks/hw")
SHEET = pathlib.Path("marks/hw.csv")
BACKSPACE, TAB = "\ue003", "\ue004"


def entry(number, column, value):
    return {"change": "entry", "id": f"test-{number}", "column": column, "value": value}


def report():
    cgrade("grade")
    students = json.loads(pathlib.Path("reports/hw/report.json").read_text())["submissions"]
    return {student["id"]: student for student in students}


class Review(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = cls.enterClassContext(chromium())
        cls.browser.call("/window/rect", {"width": 1200, "height": 800})
        cls.page = Page(cls.browser)
        cls.server = Server("pat")

    @classmethod
    def tearDownClass(cls):
        assert cls.server.stop() == 0, "Ctrl-C did not end it cleanly"

    def setUp(self):
        shutil.rmtree(JOURNALS, ignore_errors=True)
        SHEET.unlink(missing_ok=True)

    def tearDown(self):
        self.assertEqual([line for line in self.browser.complaints()
                          if "Failed to load resource" not in line], [])

    def test_a_class_is_marked_from_the_keyboard_through_to_feedback_and_export(self):
        page = self.page
        page.open(self.server, "ann")
        self.assertEqual(page.text("#position"), "2 of 5")
        self.assertIn("Clear names", page.text("#items"))
        self.assertIn("It adds two numbers.", page.text(".file:first-child"))
        self.assertIn("int", page.text(".keyword"))
        self.assertIn("leak", page.text("[data-line='6'] + .remark"))
        self.assertIn("Rule no-globals", page.text("[data-line='3'] + .remark"))

        page.press(f"]]jjjJcName these{TAB}1{ENTER}")
        page.wait_for("[data-line='5'] + .placed", "Name these")
        page.press("f")
        page.wait_for_total(24)
        page.press("u")
        page.wait_for("h1", "bob")
        page.press("jjj1m4" + ENTER + ESCAPE)
        page.wait_for_total(13)
        page.press("e")
        page.wait_for("#composer-note", "2 students")
        page.press(f" well{TAB}2{ENTER}")
        page.wait_for_total(12)
        page.press("u")
        page.wait_for("h1", "cy")
        page.press("f")
        page.wait_for_total(25)
        page.wait_for("#marked", "4 marked, 1 to go")
        page.press("gd")
        self.assertNotIn("ann", page.text("#students"))  # though her state, "marked", has a d
        page.press(BACKSPACE + "marked")
        self.assertIn("ann", page.text("#students"))

        marks = report()
        self.assertEqual([marks[id]["score"] for id in ("ann", "bob", "cy", "di")],
                         [23, 12, 25, 25])
        self.assertEqual(marks["ann"]["comments"], [
            {"file": "sum.c", "line": 4, "last_line": 5, "text": "Name these well", "cost": 2,
             "item": "style", "stale": False}])
        beside = "5 |     int a = 0, b = 0;\n  Comment: Name these well"
        self.assertIn(beside, pathlib.Path("reports/hw/feedback/ann.txt").read_text())
        regrades = (JOURNALS / "regrades.jsonl").read_text()
        (JOURNALS / "other-clone.jsonl").write_text(regrades.replace('"id": "', '"id": "0'))
        explained = cgrade("explain", "ann")
        self.assertEqual(explained.count("regraded"), 1)
        for wanted in (beside, "pat set style to '5'", "pat changed the comment",
                       "regraded from 20 to 23"):
            self.assertIn(wanted, explained)
        cgrade("export", "canvas.csv")
        self.assertIn("ann,A,23", pathlib.Path("reports/hw/upload/canvas.csv").read_text())
        self.browser.call("/url", {"url": self.server.url + "feedback?student=ann"})
        self.assertIn("int a = 0, b = 0;\nComment: Name these well",
                      page.text("article").replace("\n\n", "\n"))

    def test_overrides_extensions_excusals_and_reviewed(self):
        page = self.page
        page.open(self.server, "bob")
        page.fill("handed in", "2027-01-16 12:00")
        page.wait_for_total(5)
        page.fill("extension", "2")
        page.wait_for_total(10)
        page.press("o99" + ENTER)
        page.wait_for("#alerts", "'99' is not from 0 to 50")
        page.press("o17,5" + ENTER)
        page.wait_for_total(17.5)
        page.go_to("di")
        self.browser.click("//input[@name='excused']")
        page.wait_for("#total", "excused")
        page.go_to("cy")
        self.assertIn("For the whole team", page.text("#adjustments"))
        page.press("r")
        page.wait_for("#items .tick", "For the whole team")
        marks = report()
        self.assertEqual([(marks[id]["status"], marks[id]["score"]) for id in ("bob", "cy", "di")],
                         [("graded", 17.5), ("graded", 20), ("excused", None)])
        self.assertNotIn("still to be", pathlib.Path("reports/hw/feedback/bob.txt").read_text())

    def test_names_are_hidden_on_request_even_in_the_source(self):
        page = self.page
        page.open(self.server, "ann")
        self.assertIn("by Ann", page.text("#files"))
        page.press("h")
        page.wait_for("h1", "Student 2")
        self.assertNotRegex(page.text("#top, #columns") + self.browser.run(
            "return document.title + location.hash"), r"(?i)\bann\b")
        page.press("g")
        self.assertNotIn("bob", page.text("#students"))
        page.press(ESCAPE + "h")
        page.wait_for("h1", "ann")

    def test_two_markers_and_a_sheet_edited_meanwhile_lose_nothing(self):
        page = self.page
        lee = Server("lee")
        self.addCleanup(lee.stop)
        page.open(self.server, "ann")
        page.press("m4")
        self.assertEqual(lee.change("ann", entry(1, "style", "2"), entry(2, "layout", "1"),
                                    by="lee").status, 200)
        page.wait_for("#total", "21 / 25")
        self.assertEqual([page.value("style"), page.value("layout")], ["4", "1"])
        page.press(ENTER + ESCAPE)
        page.wait_for("#total", "held back")
        page.click("Keep 4")
        page.wait_for_total(23)

        SHEET.write_text("id,style\nann,four\n")
        page.wait_for("#alerts", "'four' is not a number")
        page.fill("layout", "0")
        page.wait_for_total(24)
        SHEET.write_text("id,style\nann,3\nbob,1\n")
        page.wait_for("#items", "'3' (marks/hw.csv, row 2)")
        page.click("Keep 4")
        page.wait_for_total(24)
        self.assertEqual(SHEET.read_text(), "id,style\nann,3\nbob,1\n")
        page.open(lee, "ann")
        page.wait_for_total(24)
        self.assertEqual(sorted(path.name for path in JOURNALS.glob("*.jsonl")),
                         ["lee.jsonl", "pat.jsonl"])

    def test_a_marker_goes_through_their_own_share(self):
        page = self.page
        cgrade("sheet", "--split=lee,pat")
        page.open(self.server, "ann")
        self.assertEqual(page.text("#position"), "1 of 3")
        page.press("n")
        page.wait_for("h1", "cy")
        page.press("g")
        self.assertNotIn("bob", page.text("#students"))
        self.browser.click("//select[@id='share']/option[.='everyone']")
        page.wait_for("#students", "bob")

    def test_a_teams_entry_leaves_a_members_own_cell_cleared(self):
        page = self.page
        SHEET.write_text("id,deduction\ncy,3\n")
        page.open(self.server, "cy")
        page.wait_for_total(17)
        page.fill("deduction", BACKSPACE)
        page.wait_for_total(20)
        page.fill("deduction", "2")
        page.wait_for_total(18)

    def test_one_click_keeps_either_cost_of_a_comment(self):
        page = self.page
        wording = {"change": "comment", "comment": "c", "text": "Untidy"}
        self.server.change("ann", {**wording, "id": "a", "cost": 1, "item": "layout"},
                           {**wording, "id": "b", "cost": 3},
                           {"change": "place", "id": "p", "comment": "c"})
        page.open(self.server, "ann")
        page.wait_for("#total", "held back")
        page.click("Keep “Untidy”, costing 1")
        page.wait_for_total(19)
        page.wait_for(".placed", "−1 layout")

    def test_the_cost_of_a_renamed_item_does_not_slip_to_the_total(self):
        page = self.page
        self.server.change("ann", {"change": "comment", "id": "c", "comment": "c", "text": "Untidy",
                                   "cost": 1, "item": "layout"},
                           {"change": "place", "id": "p", "comment": "c"})
        journal = JOURNALS / "kim.jsonl"
        journal.write_text(journal.read_text().replace("layout", "gone"))
        page.open(self.server, "ann")
        page.press("e" + ENTER)
        page.wait_for("#composer-error", "Choose what")
        page.press(ESCAPE)

    def test_a_restart_after_kill_9_keeps_all_and_flags_changed_source(self):
        page = self.page
        doomed = Server("kim")
        self.addCleanup(doomed.process.kill)
        page.open(doomed, "bob")
        page.press(f"jcOn the first line{ENTER}")
        page.wait_for(".placed", "On the first line")
        page.press("f")
        page.wait_for_total(15)
        doomed.stop(signal.SIGKILL)
        page.fill("layout", "1")
        page.wait_for("#alerts", "Not saved: layout “1” for bob")
        page.click("Discard")

        source = pathlib.Path("submissions/bob/sum.c")
        self.addCleanup(source.write_text, source.read_text())
        source.write_text("/* again */\n" + source.read_text())
        with (JOURNALS / "kim.jsonl").open("a") as journal:
            journal.write('{"format": 1, "cha')
        again = Server("kim", f"--port={doomed.port}")
        self.addCleanup(again.stop)
        self.assertEqual(doomed.ask("view").status, 403)
        page.open(again, "bob")
        page.wait_for_total(15)
        self.assertRegex(page.text("#general"),
                         r"has changed.*#include <stdio.h>\s*On the first line")
        page.press("jj")
        page.click("Move")
        page.wait_for("[data-line='2'] + .placed", "On the first line")
        self.assertIn("0 marked", page.text("#marked"))
        page.click("Confirm")
        page.wait_for("#marked", "1 marked")
        self.assertEqual(page.text("#general"), "")

    def test_a_save_that_fails_says_so_and_can_be_tried_again(self):
        page = self.page
        page.open(self.server, "ann")
        JOURNALS.write_text("a file where the folder belongs")
        page.press("m3" + ENTER + ESCAPE + "n")
        page.wait_for("h1", "bob")
        page.wait_for("#alerts", "Not saved: style “3” for ann")
        self.assertEqual(page.text("#state"), "Not saved")
        JOURNALS.unlink()
        page.click("Try again")
        page.press("p")
        page.wait_for_total(23)

    def test_hostile_names_source_and_comments_stay_text(self):
        page = self.page
        page.open(self.server, "<img")
        page.press(f"jc</p>{HOSTILE}{ENTER}")
        page.wait_for(".placed", HOSTILE)
        page.fill("comment", HOSTILE)
        page.wait_for_total(20)
        self.assertEqual(page.text("h1"), HOSTILE)
        self.assertIn(f"/* </code>{HOSTILE} */", page.text(".line"))
        self.assertIn(HOSTILE + ".txt", page.text("summary"))
        injected = "return document.querySelectorAll('img, body script').length"
        self.assertEqual(self.browser.run(injected), 0)
        links = self.browser.run("return [...document.links].map(link => link.href)")
        self.assertEqual(len(links), 5)
        for link in links:
            self.browser.call("/url", {"url": link})
            self.assertEqual(self.browser.run(injected), 0)
            self.assertNotEqual(self.browser.call("/title", method="GET"), "1")

    def test_documents_open_with_a_token_that_opens_nothing_else(self):
        self.page.open(self.server, "ann")
        link = self.browser.run("return document.querySelector('#documents a').pathname")
        document = self.server.ask(link)
        self.assertEqual(document.getheader("Content-Type"), "application/pdf")
        self.assertEqual(document.data, pathlib.Path("submissions/ann/report.pdf").read_bytes())
        token = link.split("/")[1]
        self.assertEqual(self.server.ask(f"/{token}/view").status, 404)
        self.assertEqual(self.server.ask(f"/{token}/change", "{}").status, 403)

    def test_a_document_inside_an_archive_opens(self):
        self.page.open(self.server, "bob")
        self.page.wait_for("#documents", "notes.pdf")
        link = self.browser.run("return document.querySelector('#documents a').pathname")
        self.assertEqual(self.server.ask(link).data, pathlib.Path("notes.pdf").read_bytes())

    def test_only_the_page_itself_can_read_or_change_anything(self):
        server = self.server
        for path in ("/", "/view", "/" + "0" * 32 + "/view", server.root[:-2] + "/view"):
            self.assertEqual(server.ask(path).status, 403)
        self.assertEqual(server.ask("/change", "{}").status, 403)
        self.assertEqual(server.ask("view", Host=f"other.invalid:{server.port}",
                                    Origin=None).status, 403)
        good = entry(1, "style", "1")
        for origin in (None, "null", "http://other.invalid", "http://127.0.0.1:1"):
            self.assertEqual(server.change("ann", good, Origin=origin).status, 403)
        self.assertEqual(server.ask("change", "", **{"Content-Length": "65537"}).status, 413)
        self.assertEqual(server.ask("change", "[").status, 400)
        self.assertEqual(server.change("ann", good, by="../kim").status, 400)
        wording = {"change": "comment", "id": "c", "comment": "c", "text": "\x01" * 9000}
        beyond = {"change": "place", "id": "p", "comment": "c", "file": "sum.c", "first": 99,
                  "last": 99}
        for bad in ([entry(2, "id", "x")], [wording], [{**wording, "text": "a"}, beyond], [7]):
            self.assertEqual(server.change("ann", good, *bad).status, 400)
        self.assertFalse(JOURNALS.exists())
        for _ in range(2):
            self.assertEqual(server.change("ann", good).status, 200)
        self.assertEqual((JOURNALS / "kim.jsonl").read_text().count("\n"), 1)
        self.assertIn("default-src 'none'", server.ask("").getheader("Content-Security-Policy"))
        listeners = [line.split()[1] for line in
                     pathlib.Path("/proc/net/tcp").read_text().splitlines()
                     if f":{server.port:04X} 00000000:0000 0A" in line]
        self.assertEqual(listeners, [f"0100007F:{server.port:04X}"])


unittest.main(failfast=True)
