# The Java side: `jar`, `java-test`, `java-lint`, `java-format` and `java-bench`.

# Runs Gradle 9 on JDK 25, and installs either if it is missing.
GRADLE := gradle/run

.PHONY: jar java-test java-lint java-format java-bench

jar: ## Build the mod into build/libs/
	$(GRADLE) :fabric:assemble

test: java-test

java-test: ## Run the Java tests, the formatter check, Error Prone and NullAway
	$(GRADLE) check

java-lint:
	$(GRADLE) checkFormat testClasses

java-format:
	$(GRADLE) format

java-bench: ## Measure the runtime's share of the server thread
	$(GRADLE) --quiet :runtime:bench

