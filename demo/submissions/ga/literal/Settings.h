#ifndef SETTINGS_H_
#define SETTINGS_H_

// The chance that a cell of an offspring changes.
const int kMutationPercent = 5;
// Whether a changed cell is kept from drawing its old digit again.
const bool kExcludeOldDigit = false;
// Whether the survivors of a cull live on beside their offspring.
const bool kKeepSurvivors = false;

#endif  // SETTINGS_H_
