# Installing and packaging. docs/install.md gives the layout.

PREFIX ?= /usr/local
VERSION = $(shell sed -n 's/^.define CGRADE_VERSION "\(.*\)"/\1/p' grader/base/version.h)
INSTALL_ROOT = $(call quoted,DESTDIR)$(call quoted,PREFIX)
PACKAGES = $(if $(value DIST),$(call quoted,DIST),$(BUILD))

.PHONY: install uninstall dist deb

install: tool ## install under PREFIX (/usr/local) and DESTDIR; EXAMPLES=no leaves out the assignments
	$(Q)scripts/install-tree $(INSTALL_ROOT) $(BUILD) $(call quoted,EXAMPLES)

uninstall: ## remove what install put there; course folders stay
	$(Q)scripts/install-tree --remove $(INSTALL_ROOT)

dist: ## pack the source as a tarball in DIST (build)
	$(Q)scripts/pack-source $(VERSION) $(PACKAGES)

deb: tool ## build a Debian package in DIST (build)
	@scripts/install-deps deb
	$(Q)scripts/pack-deb $(VERSION) $(BUILD) $(PACKAGES)
