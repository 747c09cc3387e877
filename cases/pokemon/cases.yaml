format: 1
cases:
  sample-1: {visible: true}
  sample-2: {visible: true}
  sample-3: {visible: true}
  no-names: {hint: "The line ??? can come first. It is not a name."}
  one-name: {hint: A list of one name is already sorted.}
  two-names: {hint: Check that the loops of the sort reach the first and the last name.}
  already-sorted: {hint: The name that comes first may already be in its place.}
  reverse-sorted: {hint: Check that the loops of the sort reach the first and the last name.}
  ties-ignore-case: {hint: "Compare names of equal length in one case, but print them unchanged."}
  case-inside-names: {hint: "Ignore the case of every letter, not only the first."}
  ties-at-first-letter: {hint: Check that the letters A and Z change case too.}
  ties-at-last-letter: {hint: Names of equal length may differ only in their last letter.}
  dots-and-hyphens: {hint: A dot or hyphen counts towards the length.}
  repeated-names: {hint: A name that is given twice is printed twice.}
  one-letter-names: {hint: A name can be shorter than the line that ends the list.}
  thirty-names: {hint: "There can be 30 names, and the line ??? comes after them."}
wrong:
  case-sensitive-ties: {fails: [sample-2, ties-ignore-case, case-inside-names]}
  first-letter-only: {fails: [ties-at-last-letter, case-inside-names]}
  prints-lower-case: {fails: [sample-1, one-name]}
  library-sort: {breaks: [no-library-sort]}
  vector-of-names: {breaks: [no-containers]}
  struct-of-names: {breaks: [allowed-types]}
