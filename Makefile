BUILD ?= build
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wvla -Wundef -Wwrite-strings
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
PARTS := $(notdir $(wildcard solutions/*))

all: $(PARTS:%=$(BUILD)/solutions/%)

.SECONDEXPANSION:
$(BUILD)/solutions/%: $$(wildcard solutions/$$*/*.[ch])
	@mkdir -p $(@D)
	$(CC) -std=c11 -O2 -g $(WARNINGS) -Werror -o $@ $(filter %.c,$^) -lm

$(BUILD)/sanitized/solutions/%: $$(wildcard solutions/$$*/*.[ch])
	@mkdir -p $(@D)
	$(CC) -std=c11 -O1 -g $(SANITIZERS) $(WARNINGS) -Werror -o $@ $(filter %.c,$^) -lm
