# The opt-in build against the real game. It downloads Minecraft and Fabric, so `make test` leaves it out.

# Loom needs a newer Gradle than the main build has.
LOOM_GRADLE ?= gradle
MINECRAFT ?= $(notdir $(wildcard java/fabric/src/versions/*))

.PHONY: game-test

game-test: ## Check the signatures against the real game and run the game tests (needs internet and Gradle 9.6)
	$(call need,$(LOOM_GRADLE),Install Gradle 9.6 or later from https://gradle.org/install)
	gradle/run :runtime:jar :game-api:jar :fabric:testClasses
	for version in $(MINECRAFT); do \
		OTHER_GRADLE="$(LOOM_GRADLE)" gradle/run --project-dir java/fabric/loom -Pminecraft=$$version --continue check || exit; \
	done
