format: 1
cases:
  sample-1: {visible: true}
  sample-2: {visible: true}
  zero: {hint: 0 is a multiple of 10.}
  one-digit: {hint: One digit leaves nothing to double.}
  two-digits: {hint: "When doubling gives two digits, add those digits."}
  odd-length: {hint: Count the places in the reversed number.}
  leading-zeros: {hint: Leading zeros are digits too. Read the number as a string.}
  trailing-zeros: {hint: The reversed number can start with zeros.}
  all-zeros: {hint: Leading zeros are digits too. Read the number as a string.}
  every-digit-doubled: {hint: Work out by hand what each doubled digit adds.}
  doubled-five: {hint: "Doubling can give exactly 10, which has two digits."}
  total-ends-in-five: {hint: The total must be a multiple of 10.}
  beyond-64-bits: {hint: No integer type holds every number. Read it as a string.}
  twenty-nine-digits: {hint: Count the places in the reversed number.}
  thirty-digits: {hint: A string of 30 digits needs room for 31 characters.}
  thirty-nines: {hint: A string of 30 digits needs room for 31 characters.}
wrong:
  reads-an-integer: {fails: [leading-zeros, beyond-64-bits, thirty-digits]}
  counts-from-the-left: {fails: [odd-length, twenty-nine-digits]}
  ten-stays-ten: {fails: [doubled-five, every-digit-doubled]}
