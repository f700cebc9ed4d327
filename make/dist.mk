# The release jars. `make jar` bundles this machine's library alone; see docs/dev/native-library.md.

DIST := build/dist

.PHONY: dist

dist: ## Build the mod with every platform's library; STRICT=1 fails if one cannot be built
	make/dist/cross-build $(DIST) $(PLATFORMS)
	@[ -z "$(STRICT)" ] || [ ! -s $(DIST)/missing.txt ]
	$(GRADLE) -Pnatives=$(DIST)/natives :fabric:assemble
	@sed 's/^/Each jar lacks /' $(DIST)/missing.txt
