# The project's own tests, linters, fuzzers and benchmarks.

.PHONY: test test-programs lint fuzz bench

test: ## run the project's tests (TESTS='tests/judge' runs some)
	@scripts/install-deps test
	@$(MAKE) -s $(PARALLEL) SAY=@: test-programs
	@BUILD=$(abspath $(BUILD)) tests/run $(TESTS)

test-programs: $(UNIT_TESTS) $(foreach folder,$(BUILD) $(BUILD)/sanitized, \
	$(folder)/bin/cgrade $(PARTS:%=$(folder)/solutions/%))

lint: ## run the formatters' checks and the linters
	@scripts/install-deps lint
	@scripts/lint

FUZZ_SECONDS ?= 600
FUZZERS ?= $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FLAGS_fuzz := -O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -w

fuzz: ## fuzz each parser for FUZZ_SECONDS (600); FUZZERS='a b' picks some
	@scripts/install-deps fuzz
	@$(MAKE) -s $(PARALLEL) SAY=@: CC=clang $(FUZZERS:%=fuzz-%)

$(eval $(call variant,$(BUILD)/fuzz,fuzz))

$(BUILD)/fuzz/%_fuzz: $(BUILD)/fuzz/objects/tests/fuzz/%_fuzz.o $(BUILD)/fuzz/libcgrade.a
	$(Q)$(CC) $(FLAGS_fuzz) -fsanitize=fuzzer -o $@ $^ $(LIBRARIES)

fuzz-%: $(BUILD)/fuzz/%_fuzz
	@mkdir -p $(BUILD)/fuzz/corpus/$*
	@$< -max_total_time=$(FUZZ_SECONDS) -timeout=120 -artifact_prefix=$(BUILD)/fuzz/$*- \
		$(BUILD)/fuzz/corpus/$* $(wildcard tests/fuzz/seeds/$*) 2>$(BUILD)/fuzz/$*.log || \
		{ tail -n 40 $(BUILD)/fuzz/$*.log; exit 1; }
	@echo "$*: no finding. $$(tail -n 1 $(BUILD)/fuzz/$*.log)"

BENCH ?= marking

bench: all ## time marking beside a plain script; BENCH=realistic, scale, stability, explaining, review, solvers or similarity
	@scripts/install-deps bench
	python3 -B -m scripts.bench.$(BENCH) $(BENCH_OPTIONS)
