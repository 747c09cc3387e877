BUILD ?= build
PERCENT := %
Q := $(if $(V),,@)
SAY := $(if $(V),@:,@echo ' ')

.PHONY: all
all:

.SECONDARY:
.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules

include mk/build.mk

all: $(BUILD)/bin/cgrade $(PARTS:%=$(BUILD)/solutions/%)
