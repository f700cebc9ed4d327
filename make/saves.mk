# Tests on real saves, which are not part of this repository.

.PHONY: saves-test

saves-test: need-cargo ## Besiege, heal and solve real saves, and hold horde nights on them: WORLDS=folder
	HORDEFLOW_WORLDS="$(abspath $(WORLDS))" cargo test --locked --workspace --test sieges -- --ignored --show-output ::saves::
	HORDEFLOW_WORLDS="$(abspath $(WORLDS))" cargo test --locked --workspace --lib -- --ignored on_real_saves $(SKIP_OPENCL)

# As for `make gpu-test`, the OpenCL kernels are run on Linux only.
ifeq ($(shell uname -s),Linux)
saves-test: need-opencl
else
SKIP_OPENCL := --skip opencl
endif
