format: 1
cases:
  sample-1: {visible: true}
  sample-2: {visible: true}
  sample-3: {visible: true}
  diagonal-empty: {hint: Visit every row and every column in each pass.}
  empty-board: {hint: Stop when a whole pass fills nothing.}
  first-cell-empty: {hint: Rows and columns are numbered from 0.}
  last-cell-empty: {hint: Check that the loops reach the last row and the last column.}
  single-by-row: {hint: The digits in a cell's row can be enough to decide it.}
  single-by-column: {hint: The digits in a cell's column can be enough to decide it.}
  single-by-box: {hint: Check how you find the corner of a cell's box.}
  every-nine-missing: {hint: Try every digit from 1 to 9.}
  many-passes: {hint: "Repeat until a pass fills nothing, not a fixed number of times."}
  one-cell-in-a-pass: {hint: A pass that fills even one cell calls for another pass.}
  hidden-singles-stay: {hint: Fill a cell only when exactly one digit is allowed in it.}
  stops-part-way: {hint: Fill a cell only when exactly one digit is allowed in it.}
  only-a-guess-would-help: {hint: Never guess. The final board may be incomplete.}
wrong:
  hidden-singles: {fails: [sample-2, hidden-singles-stay, stops-part-way]}
  one-pass: {fails: [sample-1, many-passes, one-cell-in-a-pass]}
  ignores-boxes: {fails: [single-by-box]}
  renamed-functions: {breaks: [required-functions]}
