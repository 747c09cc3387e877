#!/usr/bin/env bats
# A download from each platform, through to its upload files.

load ../support/common
load ../support/marking

setup() {
    make_platform_course
}

@test "Moodle: the worksheet gives lateness, and comes back filled in with a feedback zip" {
    hand_in 'download/Ann Lee_101_assignsubmission_file/sum.c' +
    hand_in 'download/Böb 李_102_assignsubmission_file/sum.c' '*'
    zip_download
    platform_sheet moodle >worksheet.csv

    run cgrade export worksheet.csv
    assert_status 2
    assert_contains "$output" '--roster'
    cp worksheet.csv marks/hw-roster.csv
    run cgrade export worksheet.csv
    assert_status 0
    assert_contains "$output" '101 (Ann Lee): 20 so far, 5 to give'
    cmp "$UPLOAD/worksheet.csv" worksheet.csv

    cgrade sheet
    enter '(default)' style 5
    enter 101 style 4,5
    enter 101 comment 'Clear <names>'
    cgrade grade
    assert_equal "$(standings)" $'101 graded 24.5\n102 graded 7.5\n103 not-submitted null'
    cgrade export worksheet.csv
    cmp "$UPLOAD/worksheet.csv" <(platform_sheet moodle 24.5 7.5)
    cmp worksheet.csv <(platform_sheet moodle)

    local zip=$UPLOAD/moodle-feedback.zip ann='Ann Lee_101_assignsubmission_file/feedback.html'
    assert_equal "$(zip_names "$zip")" "$ann"$'\nBöb 李_102_assignsubmission_file/feedback.html'
    assert_contains "$(zip_member "$zip" "$ann")" 'Clear &lt;names&gt;'
    assert_lacks "$(zip_member "$zip" "$ann")" 'Böb'

    enter '(default)' style ''
    enter 101 style ''
    cgrade export worksheet.csv
    [[ ! -e $zip ]]
}

@test "Canvas: LATE waits for a time, and a UTF-16 gradebook stays UTF-16" {
    hand_in download/leeann_101_9001_sum.c +
    hand_in download/李böb_LATE_102_9002_sum.c +
    zip_download
    platform_sheet canvas >roster.csv
    platform_sheet canvas | iconv -f UTF-8 -t UTF-16 >gradebook.csv

    cgrade grade
    assert_equal "$(standings)" $'101 graded 20\n102 needs-attention 20\n103 not-submitted null'
    [[ ! -e marks/hw.csv ]]
    cgrade sheet
    enter 102 'handed in' '16.01.2027 09:00'
    enter 103 excused WAHR
    run cgrade export gradebook.csv --automatic
    assert_status 0
    assert_lacks "$output" 'needs attention'
    cmp "$UPLOAD/gradebook.csv" <(platform_sheet canvas 20 10 EX | iconv -f UTF-8 -t UTF-16)
    assert_contains "$(zip_member "$UPLOAD/canvas-feedback.zip" feedback_102_9002_feedback.txt)" '10 / 20'

    run cgrade export "$UPLOAD/gradebook.csv"
    assert_status 2
    assert_contains "$output" 'give the download itself'
}

@test "Sakai: the download alone gives the zip to upload" {
    local ann='Adding up/Lee, Ann(ann)' bob='Adding up/李, Böb(bob)'
    hand_in "download/$ann/Submission attachment(s)/sum.c" '*'
    hand_in "download/$bob/Submission attachment(s)/sum.c" +
    mkdir -p 'download/Adding up/Oh, Cy(cy)/Submission attachment(s)'
    printf 2027-01-15T15:58:00Z >"download/$ann/timestamp.txt"
    printf 20270116010000000 >"download/$bob/timestamp.txt"
    platform_sheet sakai >'download/Adding up/grades.csv'
    zip_download
    printf 'id,style\n(default),3\n' >marks/hw.csv

    cgrade export submissions/download.zip --missing-as-zero
    local zip=$UPLOAD/sakai-feedback.zip
    cmp <(zip_member "$zip" 'Adding up/grades.csv') <(platform_sheet sakai 13 11.5 0)
    assert_contains "$(zip_member "$zip" "$bob/comments.txt")" '50% off'
    assert_contains "$(zip_member "$zip" "$ann/Feedback Attachment(s)/feedback.html")" '13 / 25'
    assert_lacks "$(zip_names "$zip")" '(cy)'
}

@test "a team's clone gives its mark to each member, and strays are listed" {
    hand_in submissions/hw-red/sum.c +
    hand_in submissions/hw-blue/sum.c +
    printf 'repository,members\nhw-red,ann,bob\n' >groups.csv
    printf 'id,style,deduction\n(default),1,\nhw-red,5,\nbob,,2\n' >marks/hw.csv
    platform_sheet canvas >gradebook.csv

    run cgrade export gradebook.csv
    assert_status 0
    assert_contains "$output" $'not in the sheet\n  hw-blue: 21'
    cmp "$UPLOAD/gradebook.csv" <(platform_sheet canvas 25 23)
}

@test "export refuses what is no platform's sheet, and the reference solutions" {
    printf 'id,grade\nann,\n' >mine.csv
    run cgrade export mine.csv
    assert_status 2
    assert_contains "$output" 'is not a Moodle grading worksheet'

    hand_in solutions/sum/sum.c +
    platform_sheet canvas >gradebook.csv
    run cgrade export gradebook.csv
    assert_status 2
    [[ ! -e $UPLOAD ]]
}

@test "Moodle: groups, an extension and a team's row, to a zip with the groups' numbers" {
    hand_in 'download/Team Red_102_assignsubmission_file/sum.c' +
    hand_in 'download/Team Blue_101_assignsubmission_file/sum.c' '*'
    zip_download
    platform_sheet moodle-groups >marks/hw-roster.csv

    # Each group's number is the id of a student in the other group.
    assert_contains "$(cgrade explain 101)" 'The whole mark: 20 / 25'
    assert_contains "$(cgrade rerun 102 sum other)" 'Verdict: wrong'
    cgrade grade --student 'Team Blue'
    "$CGRADE" similarity
    assert_equal "$(jq -c '.pairs[0] | [.a, .b] | sort' reports/hw/similarity.json)" \
        '["Team Blue","Team Red"]'
    assert_contains "$(<reports/hw/similarity.html)" "id='of-102'><td><a href='source/101.html'>Team Red"

    cgrade sheet
    enter '(default)' style 5
    enter 'Team Red' style 4
    cgrade export marks/hw-roster.csv
    cmp "$UPLOAD/hw-roster.csv" <(platform_sheet moodle-groups 24 7.5 24)
    assert_equal "$(zip_names "$UPLOAD/moodle-feedback.zip" | cut -d_ -f1,2 | sort)" \
        $'Team Blue_101\nTeam Red_102'

    mkdir marks/hw
    printf '{"format": 1, "at": "2027-01-20T10:00:00Z", "by": "pat", "comment": "c", %s}\n' \
        '"change": "comment", "id": "c", "text": "Well named"' \
        '"change": "place", "id": "p", "team": "Team Red"' >marks/hw/pat.jsonl
    enter 103 override 12
    run cgrade export marks/hw-roster.csv
    assert_contains "$output" 'The reports are out of date for 3 students'
    run zip_member "$UPLOAD/moodle-feedback.zip" 'Team Red_102_assignsubmission_file/feedback.html'
    assert_contains "$output" 'This is only the automatic mark'
    assert_contains "$output" 'Well named'
}

@test "Blackboard: the last attempt counts, and the sheet stays UTF-16" {
    local ann=download/Adding_up_ann_attempt_2027-01 bob=download/Adding_up_bob_attempt_2027-01
    hand_in "$ann-14-09-00-00_sum.c" '*'
    hand_in "$ann-15-23-58-00_sum.c" +
    hand_in "$bob-16-09-00-00_sum.c" +
    echo 'Name: Ann Lee (ann)' >"$ann-15-23-58-00.txt"
    zip_download
    platform_sheet blackboard 'Needs Grading' 'Needs Grading' | iconv -f UTF-8 -t UTF-16 >gc.xls

    cgrade export gc.xls --automatic --missing-as-zero
    cmp "$UPLOAD/gc.xls" <(platform_sheet blackboard 20 10 0 | iconv -f UTF-8 -t UTF-16)
}

@test "Brightspace: work is placed by name, and the marks sheet gives an extension" {
    hand_in 'download/7-55 - Ann Lee - Jan 15, 2027 1100 AM/sum.c' +
    hand_in 'download/7-55 - Ann Lee - Jan 15, 2027 120 PM/sum.c' '*'
    hand_in 'download/8-55 - Böb 李 - Jan 16, 2027 900 AM/sum.c' +
    touch download/index.html
    zip_download
    platform_sheet brightspace >roster.csv
    printf 'id,style,extension\n(default),1,\nbob,,2\n' >marks/hw.csv

    cgrade export roster.csv
    cmp "$UPLOAD/roster.csv" <(platform_sheet brightspace 11 21)
}

@test "Gradescope: each submitter of an export is in grades.csv" {
    hand_in download/export/submission_1/sum.c +
    hand_in download/export/submission_2/sum.c +
    cat >download/export/submission_metadata.yml <<'END'
submission_1:
  :submitters:
  - {':name': Ann Lee, ':sid': ann}
  - {':name': Cy Oh, ':sid': cy}
  :created_at: 2027-01-15 15:58:00.000000000 Z
submission_2:
  :submitters:
  - {':name': Bob Ray, ':sid': bob}
  :created_at: 2027-01-15 16:01:00.000000000 Z
END
    zip_download

    cgrade grade
    run python3 -c 'import csv
for row in csv.DictReader(open("reports/hw/grades.csv", encoding="utf-8-sig")):
    print(row["id"], row["name"], row["score"])'
    assert_equal "$output" $'ann Ann Lee 20\nbob Bob Ray 10\ncy Cy Oh 20'
}
