# Thin calls of cgrade. `make help` lists the targets and variables.

BUILD ?= build
CGRADE = $(BUILD)/bin/cgrade
CORES := $(shell nproc)
PERCENT := %
Q := $(if $(V),,@)
SAY := $(if $(V),@:,@echo ' ')

.DEFAULT_GOAL := all
.SECONDARY:
.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules --no-print-directory

include mk/build.mk
include mk/marking.mk
include mk/checks.mk
include mk/install.mk

# A Make of its own, after the packages are in, on every core unless the caller chose a number.
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(CORES))

.PHONY: all tool demo clean help
all: tool ## build cgrade and the reference solutions
	@$(MAKE) -s $(PARALLEL) $(PARTS:%=$(BUILD)/solutions/%)

tool:
	@scripts/install-deps grade $(if $(value HOSTS),hosts)
	@test -e $(CGRADE) || echo 'Building cgrade; this is needed once.'
	@$(MAKE) -s $(PARALLEL) SAY=@: $(CGRADE)

demo: tool ## mark a small made-up class, into reports/demo
	$(Q)exec $(CGRADE) grade --out=reports/demo $(RUNNING) --submissions=demo/submissions \
		--sheets=demo

clean: ## remove what was built; reports, submissions and marks stay
	rm -rf $(BUILD)

help: ## list these targets
	@echo 'Targets:'
	@sed -n 's/^\([a-z-]*\):.* ## /\1 /p' mk/marking.mk $(filter-out %.d mk/marking.mk,$(MAKEFILE_LIST)) | \
		while read -r target text; do printf '  %-12s %s\n' "$$target" "$$text"; done
	@echo; echo 'Variables:'
	@sed -n 's/^##  */  /p' mk/marking.mk
