# Thin calls of cgrade. `make help` lists the targets and variables.

# The cgrade that made this folder where it is still there, and otherwise the one on PATH.
MADE_BY := @CGRADE@
CGRADE ?= $(if $(shell test -x $(MADE_BY) && echo yes),$(MADE_BY),cgrade)
Q := $(if $(V),,@)

.DEFAULT_GOAL := help
.PHONY: tool help

tool:
	@command -v $(CGRADE) >/dev/null || \
		{ echo 'cgrade is not on PATH; install it, or name it with CGRADE=path' >&2; exit 2; }

help: ## list these targets
	@echo 'Targets:'
	@sed -n 's/^\([a-z-]*\):.* ## /\1 /p' Makefile | \
		while read -r target text; do printf '  %-12s %s\n' "$$target" "$$text"; done
	@echo; echo 'Variables:'
	@sed -n 's/^##  */  /p' Makefile

