# Tests on real saves, which are not part of this repository.

.PHONY: saves-test

saves-test: need-cargo ## Besiege and heal real saves: WORLDS=folder
	HORDEFLOW_WORLDS="$(abspath $(WORLDS))" cargo test --locked --workspace --test sieges -- --ignored --show-output healing::saves
