format: 1
cases:
  sample-1: {visible: true}
  exact-line:
    visible: true
    hint: X needs a first column of ones, for the houses that you price too.
  one-attribute:
    hint: Take K from the file. X has K + 1 columns.
  two-attributes:
    visible: true
    hint: Take K from the file. X has K + 1 columns.
  fewest-houses:
    hint: N can be as small as K + 1.
  one-house-to-price:
    hint: M can be 1.
  more-to-price-than-to-learn:
    hint: M can be larger than N, so size the test matrix and the result by M.
  fractional-attributes:
    hint: Read and keep every value as a double, and round only when you print.
  zero-attributes:
    hint: An attribute can be 0. Divide only by pivots.
  pivot-of-one:
    hint: A pivot that is already 1 needs no division, but its column must still be cleared.
  repeated-houses:
    hint: Every training row counts, even one that repeats another.
  thousand-houses:
    hint: Use double throughout. A float loses too many digits in long sums.
  ten-thousand-houses:
    weight: 2
    hint: N can reach 10,000. Allocate by N, and build no N by N matrix.
wrong:
  single-precision:
    fails: [sample-1, thousand-houses, ten-thousand-houses]
  no-column-of-ones:
    fails: [sample-1, exact-line, one-attribute]
  room-for-a-thousand:
    fails: [ten-thousand-houses]
