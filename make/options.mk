.PHONY: options-doc

options-doc: need-cargo ## Write the reference in docs/options.md from the option table
	WRITE_OPTIONS_DOC=1 cargo test --test config manual
