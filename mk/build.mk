# Builds cgrade, its helper programs and the reference solutions. $(BUILD) is laid out like an
# installation (bin/, libexec/cgrade/); $(BUILD)/sanitized is the same with ASan and UBSan.

CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wvla -Wundef -Wwrite-strings
# CI makes warnings errors. A newer compiler's new warning must not stop an instructor.
WERROR ?= $(if $(CI),-Werror)
# Before version 12, gcc warns wrongly of designated initialisers that hold a compound literal.
WARNINGS += $(if $(filter 9 10 11,$(shell $(CC) -dumpversion 2>/dev/null)),-Wno-missing-field-initializers)
GRADER_FLAGS := -std=c11 -D_GNU_SOURCE -Igrader
LIBRARIES := -Wl,--as-needed -larchive -lyaml -ljansson -lexpat -lcsv -lsodium -lseccomp -lpcre2-8 -lmicrohttpd -ldw -lelf -lm
FLAGS_plain = $(CPPFLAGS) $(CFLAGS) $(WERROR)
FLAGS_sanitized := -Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all $(WERROR)

PARTS := $(notdir $(wildcard solutions/*))
# grader/<stage>/programs/NAME.c is the main of libexec/cgrade/NAME. All else but cli/main.c is the
# library that they, cgrade and the tests link.
PROGRAM_SOURCES := $(wildcard grader/*/programs/*.c)
LIBRARY_SOURCES := $(sort $(shell find grader -name '*.c' -not -name main.c \
	-not -path '*/programs/*' -not -path '*/assets/*' -not -path '*/preload/*'))
ASSETS := $(wildcard grader/*/assets/*) mk/marking.mk
# Whatever can change a record. A digest of it is part of every record's key.
ENGINE := $(sort $(shell find $(wildcard $(addprefix grader/,base records lexer course model intake \
	sandbox build tools run kinds load rules diagnose unit harness cluster)) -type f))
ASSET_OBJECTS := $(ASSETS:%=$(BUILD)/assets/%.o) $(BUILD)/assets/engine-digest.o
HELPERS := $(basename $(notdir $(PROGRAM_SOURCES))) cgrade-preload.so cgrade-streams.so \
	cgrade-debug.so cgrade-threads.so cgrade-allocations.o

$(BUILD)/engine-digest: $(ENGINE)
	@mkdir -p $(@D)
	@cat $^ | sha256sum >$@

EMBED = mkdir -p $(@D) && scripts/embed $< | $(CC) -Igrader -x c -c -o $@ -
$(BUILD)/assets/engine-digest.o: $(BUILD)/engine-digest
	@$(EMBED)
$(BUILD)/assets/%.o: %
	@$(EMBED)

# $(call variant,FOLDER,NAME) gives the rules of one build.
define variant
$(1)/objects/%.o: %.c
	@mkdir -p $$(@D)
	$$(SAY) CC $$<
	$$(Q)$$(CC) $$(GRADER_FLAGS) $$(WARNINGS) $$(FLAGS_$(2)) -MMD -MP -c -o $$@ $$<

$(1)/libcgrade.a: $$(LIBRARY_SOURCES:%.c=$(1)/objects/%.o) $$(ASSET_OBJECTS)
	$$(Q)rm -f $$@ && $$(AR) qcs $$@ $$^

# From the objects, not the library, so that two functions of one name are an error.
$(1)/bin/cgrade: $(1)/objects/grader/cli/main.o $$(LIBRARY_SOURCES:%.c=$(1)/objects/%.o) \
		$$(ASSET_OBJECTS) | $$(HELPERS:%=$(1)/libexec/cgrade/%)
	@mkdir -p $$(@D)
	$$(SAY) LD $$@
	$$(Q)$$(CC) $$(FLAGS_$(2)) $$(LDFLAGS) -o $$@ $$^ $$(LIBRARIES)

$(1)/solutions/%: $$$$(wildcard solutions/$$$$*/*.[ch])
	@mkdir -p $$(@D)
	$$(SAY) CC solutions/$$*
	$$(Q)$$(CC) -std=c11 $$(WARNINGS) -Wno-unused-result $$(FLAGS_$(2)) $$(LDFLAGS) -o $$@ $$(filter %.c,$$^) -lm

-include $$(wildcard $(1)/objects/*/*/*.d $(1)/objects/*/*/*/*.d)
endef

.SECONDEXPANSION:
$(eval $(call variant,$(BUILD),plain))
$(eval $(call variant,$(BUILD)/sanitized,sanitized))

$(BUILD)/libexec/cgrade/%: $$(patsubst $$(PERCENT).c,$(BUILD)/objects/$$(PERCENT).o,$$(wildcard grader/*/programs/$$*.c)) $(BUILD)/libcgrade.a
	@mkdir -p $(@D)
	$(SAY) LD $@
	$(Q)$(CC) $(FLAGS_plain) $(LDFLAGS) -o $@ $^ $(LIBRARIES)
	@chmod a+rX $@ $(@D)

# Loaded into students' programs. -fno-builtin keeps calls whose only purpose is to be made, and
# -Bsymbolic keeps our calls of `open` and the like from a student's function of that name.
# Without the start files they run no code at exit, which Valgrind would translate for every case.
$(BUILD)/libexec/cgrade/cgrade-preload.so: $(wildcard grader/sandbox/preload/*.[ch])
$(BUILD)/libexec/cgrade/cgrade-debug.so: $(wildcard grader/diagnose/preload/*.[ch])
$(BUILD)/libexec/cgrade/cgrade-preload.so $(BUILD)/libexec/cgrade/cgrade-debug.so:
	@mkdir -p $(@D)
	$(SAY) CC $@
	$(Q)$(CC) $(GRADER_FLAGS) $(WARNINGS) $(WERROR) -O1 -fno-builtin -fno-omit-frame-pointer -fPIC \
		-U_FORTIFY_SOURCE -fno-stack-protector \
		-shared -nostartfiles $(LDFLAGS) -Wl,-z,now -Wl,-Bsymbolic -o $@ $(filter %.c,$^)
	@chmod a+rX $@ $(@D)

$(BUILD)/libexec/cgrade/cgrade-streams.so: grader/sandbox/preload/streams.cpp
	@mkdir -p $(@D)
	$(SAY) CXX $@
	$(Q)$(CXX) -std=c++11 -Wall -Wextra -Wpedantic -Wshadow $(WERROR) -O0 -fPIC -shared -nostartfiles \
		$(LDFLAGS) -o $@ $<
	@chmod a+rX $@ $(@D)

$(BUILD)/libexec/cgrade/cgrade-threads.so: grader/sandbox/preload/extra/threads.c
	@mkdir -p $(@D)
	$(SAY) CC $@
	$(Q)$(CC) $(GRADER_FLAGS) $(WARNINGS) $(WERROR) -O1 -fPIC -shared -pthread $(LDFLAGS) -o $@ $<
	@chmod a+rX $@ $(@D)

# Linked into students' programs. Its frames must not pass for theirs, or hide them from ASan.
$(BUILD)/libexec/cgrade/cgrade-allocations.o: $(wildcard grader/sandbox/preload/extra/allocations.[ch])
	@mkdir -p $(@D)
	$(SAY) CC $@
	$(Q)$(CC) $(GRADER_FLAGS) $(WARNINGS) $(WERROR) -O1 -g0 -fno-omit-frame-pointer -fPIC -c -o $@ $(filter %.c,$^)
	@chmod a+rX $@ $(@D)

# The helpers run under the sandbox's limits and beside students' sanitizers, so they have none.
$(BUILD)/sanitized/libexec/cgrade/%: $(BUILD)/libexec/cgrade/%
	@mkdir -p $(@D)
	@cp -fp $< $(@D) && chmod a+rX $(@D)

UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/sanitized/tests/%,$(wildcard tests/unit/*_test.c))
TEST_SUPPORT := $(patsubst %.c,$(BUILD)/sanitized/objects/%.o,$(wildcard tests/support/*.c))

$(BUILD)/sanitized/tests/%: $(BUILD)/sanitized/objects/tests/unit/%.o $(TEST_SUPPORT) $(BUILD)/sanitized/libcgrade.a \
		| $(HELPERS:%=$(BUILD)/sanitized/libexec/cgrade/%)
	@mkdir -p $(@D)
	$(SAY) LD $@
	$(Q)$(CC) $(FLAGS_sanitized) $(LDFLAGS) -o $@ $^ $(LIBRARIES) -lcmocka

$(BUILD)/sanitized/tests/rules_starved_test: private LDFLAGS += -Wl,--wrap=sandbox_run
