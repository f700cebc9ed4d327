# The OpenCL kernels, run on PoCL and checked for races by Oclgrind. Neither needs a GPU.

.PHONY: gpu-test need-opencl

OPENCL_PACKAGES := ocl-icd-libopencl1 pocl-opencl-icd oclgrind
OCLGRIND_ICD ?= /usr/lib/oclgrind/liboclgrind-rt-icd.so
export OCLGRIND_ICD

# A third compiler for the kernels. It runs on any x86-64 processor, and is a large download.
INTEL_VENV := $(CURDIR)/.tools/intel-opencl
INTEL_VENDORS := $(INTEL_VENV)/vendors

test: gpu-test

ifeq ($(shell uname -s),Linux)
gpu-test: need-cargo need-opencl $(if $(INTEL),$(INTEL_VENDORS)) ## Run the OpenCL kernels on PoCL and Oclgrind. INTEL=1 adds Intel's runtime
	cargo test --locked --workspace --lib --tests -- --ignored gpu --skip intels_runtime
ifdef INTEL
	@# Intel's folder has its own OpenCL loader, which would hide the other drivers from the tests above.
	LD_LIBRARY_PATH="$(INTEL_VENV)/lib" INTEL_VENDORS="$(INTEL_VENDORS)" \
		cargo test --locked --workspace --lib -- --ignored intels_runtime
endif
else
gpu-test:
	@echo "The OpenCL tests run on Linux only."
endif

# Only root, as in a container, has them installed for it.
need-opencl:
	@if ! { [ -e /etc/OpenCL/vendors/pocl.icd ] && [ -e "$(OCLGRIND_ICD)" ] && \
			PATH="$$PATH:/sbin" ldconfig -p | grep -q libOpenCL.so.1; }; then \
		if [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
			apt-get update -qq && \
			DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $(OPENCL_PACKAGES); \
		else \
			echo "An OpenCL loader, PoCL or Oclgrind was not found. On Debian: apt-get install $(OPENCL_PACKAGES)." >&2; \
			echo "Set OCLGRIND_ICD if Oclgrind's driver is not $(OCLGRIND_ICD)." >&2; \
			exit 1; \
		fi; \
	fi

$(INTEL_VENDORS):
	$(call need,python3,The runtime is installed with pip.)
	python3 -m venv "$(INTEL_VENV)"
	"$(INTEL_VENV)/bin/pip" install --quiet intel-opencl-rt intel-cmplr-lib-rt
	mkdir "$@"
	echo "$(INTEL_VENV)/lib/libintelocl.so" > "$@/intel.icd"
