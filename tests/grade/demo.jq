# A report.json as lines to compare: all but the cases that passed and the checks that were clean.
.assignment as $assignment
| .submissions[]
| "\($assignment)/\(.id): \(.status), \(.score) of \(.max_score), \(.pending) pending",
  ( .parts[]
    | .name as $part
    | ( select(.status != "built") | "  \($part) \(.status)" ),
      ( select(.status == "built")
        | ( .cases | map(select(.verdict != "passed")) | group_by(.verdict)[]
            | "  \($part) \(.[0].verdict): \(map(.name) | join(" "))" ),
          ( [.cases[].checks | "asan \(.asan), valgrind \(.valgrind)"] | group_by(.)[]
            | select(.[0] != "asan clean, valgrind clean") | "  \($part) \(.[0]): \(length)" ),
          ( [.cases[].findings[] | "  \($part) \(.kind) by \(.tool) at \(.file):\(.line)"] | unique[] ),
          ( .rules[] | select(.passed != true) | "  \($part) breaks \(.name)" ) ) )
