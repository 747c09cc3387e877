format: 1
cases:
  sample-1: {visible: true}
  sample-2: {visible: true}
  sample-3: {visible: true}
  sample-4: {visible: true}
  one-dot: {hint: The last letter has no bar after it.}
  alphabet: {weight: 2, hint: Check each letter's code against the table.}
  digits: {weight: 2, hint: The digits 0 to 9 have codes too.}
  letters-and-digits: {hint: A word can mix letters and digits.}
  one-letter-words: {hint: Two bars make exactly one space.}
  codes-that-are-prefixes: {hint: "Compare the whole code, since one code can start another."}
  long-message: {hint: The code can be a few hundred characters long.}
  leading-bar: {visible: true, hint: A bar at the start prints nothing.}
  trailing-bar: {visible: true, hint: A bar at the end prints nothing.}
  trailing-double-bar: {visible: true, hint: Two bars at the end print nothing.}
  bars-at-both-ends: {visible: true, hint: Bars at either end print nothing.}
wrong:
  drops-last-letter: {fails: [sample-1, one-dot]}
  letters-only: {fails: [digits, letters-and-digits]}
  all-in-main: {breaks: [required-functions]}
