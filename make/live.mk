# A horde on a Minestom server, against a mineflayer client. See docs/dev/live-test.md.

LIVE := tests/live
MINEFLAYER := $(LIVE)/node_modules/.package-lock.json

.PHONY: live-host live-test live-rerun live-bench

test: live-test

live-test: live-host live-rerun ## Besiege a real client on a real server

live-rerun: $(MINEFLAYER) ## Run the live test again, without a build
	$(LIVE)/with-node node --test-reporter=spec $(LIVE)/siege.test.js

live-bench: ## Time chases and a siege on a real server: [WORLD=save AT=x,y,z] [ZOMBIES=70,1000] [GUIDES=idle,navigator,hordeflow] [SIEGE=4000]
	$(GRADLE) --no-daemon --quiet :runtime:liveBench -Pworld='$(WORLD)' -Pat='$(AT)' \
		-Pzombies='$(ZOMBIES)' -Pguides='$(GUIDES)' -Psiege='$(SIEGE)'

live-host:
	$(GRADLE) --no-daemon :runtime:liveHost

# tsc reads mineflayer's types.
js-lint: $(MINEFLAYER)

$(MINEFLAYER): $(LIVE)/package-lock.json
	$(LIVE)/with-node npm ci --silent --no-audit --no-fund --ignore-scripts --prefix $(LIVE)
