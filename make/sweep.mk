# Sieges of random forts and defended bases.

SIM := cargo run --quiet --release --locked --package hordeflow-sim --

.PHONY: sweep sweep-defended sweep-replay

sweep: need-cargo ## Besiege 1,000 random forts, or SEEDS=FIRST..END, and list the failures
	$(SIM) sweep $(or $(SEEDS),0..1000)

sweep-defended: need-cargo ## Besiege 300 bases that a swordsman holds, or SEEDS=FIRST..END, and time each kind
	$(SIM) sweep --defended $(or $(SEEDS),0..300)

sweep-replay: need-cargo ## Write the scenario and the replay of SEED=N to build/. DEFENDED=1 takes a defended base
	@mkdir -p build
	$(SIM) sweep $(if $(DEFENDED),--defended) --scenario "$(SEED)" > "build/sweep-$(SEED).json"
	$(SIM) run "build/sweep-$(SEED).json" --replay "build/sweep-$(SEED).html"
