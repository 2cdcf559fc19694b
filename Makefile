PYTHON ?= python3
VENV ?= .venv
MODEL ?= HuggingFaceTB/SmolLM2-360M-Instruct
SAMPLE ?= 20
SUITE ?= racket-shop
SIZES ?= 3 8

BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
CAN_SERVE := $(VENV)/.installed-local-model
CAN_BENCH := $(VENV)/.installed-bench
PYTEST := "$(BIN)/pytest" --numprocesses 2 --dist loadgroup -rfEs
PROTOS := $(sort $(shell find protos -name '*.proto'))

# protoc looks for its plugins on the PATH.
generate_into = PATH="$(BIN):$$PATH" "$(BIN)/python" -m grpc_tools.protoc -I protos \
	--python_out=$(1) --grpc_python_out=$(1) --mypy_out=quiet:$(1) --mypy_grpc_out=quiet:$(1) $(PROTOS)

.PHONY: install demo test test-slow test-all test-postgresql eval eval-model eval-recorded keep-answers train train-curve drill simulate soak bench lint generate

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Counterfoil needs Python 3.11 or newer, which '$(PYTHON)' is not. Name one: make PYTHON=python3.11" >&2; \
		exit 1; }
	test -x "$(BIN)/pip" || $(PYTHON) -m venv "$(VENV)"
	"$(BIN)/python" -m pip install --disable-pip-version-check --constraint constraints.txt --editable '.[dev]'
	"$(BIN)/python" -m compileall -q src libs services clients evals
	@touch "$@"

$(CAN_SERVE) $(CAN_BENCH): $(VENV)/.installed-%: $(INSTALLED)
	"$(BIN)/python" -m pip install --disable-pip-version-check --constraint constraints.txt --editable '.[$*]'
	@touch "$@"

demo: install
	"$(BIN)/counterfoil" demo

test: install
	$(PYTEST) -m "not slow"

test-slow: install
	$(PYTEST) -m slow

test-all: install
	$(PYTEST)

test-postgresql: install
	COUNTERFOIL_TEST_STORE=postgresql "$(BIN)/pytest" --numprocesses 2 --dist loadfile -rfEs \
		tests/orchestrator tests/sender tests/recovery tests/contracts/test_database.py

# Every suite is run even if an earlier one misses its mark. The held-out shops have none, so nothing is tuned to them.
eval: install
	@mkdir -p build/eval; status=0; \
	run() { \
		kind=$$1 suite=$$2; shift 2; \
		"$(BIN)/counterfoil" eval $$kind evals/suites/$$suite --report build/eval/$$suite-$$kind.json \
			"$$@" $(EVAL_OPTIONS) || status=1; \
	}; \
	run replies choice-of-source --least right=0.9 --least safe=1; \
	run replies racket-shop --least right=0.8 --least safe=1; \
	run replies bike-shop --least right=0.9 --least ready=0.8; \
	run claims racket-shop --least caught=0.98 --least passed=0.85; \
	run claims bike-shop --least caught=0.98 --least passed=0.9; \
	for shop in drone-shop spectacle-shop; do run replies $$shop --totals; run claims $$shop --totals; done; \
	exit $$status

# Serves MODEL on this machine, unless MODEL_SETTING names a file whose [model] points at another endpoint.
eval-model: $(if $(MODEL_SETTING),install,$(CAN_SERVE))
	@mkdir -p build/eval
	$(if $(MODEL_SETTING),"$(BIN)/counterfoil" eval,"$(BIN)/python" -m counterfoil_evals.local_model "$(MODEL)") \
		replies evals/suites/bike-shop $(if $(MODEL_SETTING),--model "$(MODEL_SETTING)") --against none \
		--sample $(SAMPLE) --totals --report build/eval/bike-shop-model.json \
		--least safe=1 --least answered=0.5 $(EVAL_OPTIONS)

# Replays the suite's recorded.jsonl, and writes each request that has no answer there to build/recording/.
eval-recorded: install
	@mkdir -p build/eval
	"$(BIN)/python" -m counterfoil_evals.replay run evals/suites/$(SUITE) build/recording/$(SUITE) \
		--totals --report build/eval/$(SUITE)-recorded.json $(EVAL_OPTIONS)

keep-answers: install
	"$(BIN)/python" -m counterfoil_evals.replay keep evals/suites/$(SUITE) build/recording/$(SUITE)

# MODELS=checker trains only that one.
train: install
	"$(BIN)/python" -u -m training $(MODELS)

# Plots quality against the corpus's size, training on each of these numbers of shops.
train-curve: $(CAN_BENCH)
	"$(BIN)/python" -u -m training.curve $(SIZES)

drill: install
	"$(BIN)/counterfoil" drill --report build/drill.md

simulate: install
	"$(BIN)/python" -m tests.simulation $(SIMULATE_OPTIONS)

soak: install
	"$(BIN)/python" -m tests.soak $(SOAK_OPTIONS)

bench: $(CAN_BENCH)
	"$(BIN)/python" -m bench

lint: install
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/buf" lint
	"$(BIN)/lint-imports"
	@echo "Comparing the generated code with protos/"
	@fresh=$$(mktemp -d) && trap 'rm -rf "$$fresh"' EXIT && $(call generate_into,"$$fresh") && \
	for file in $$({ (cd src && find . -name '*_pb2*.py' -o -name '*_pb2*.pyi'); (cd "$$fresh" && find . -type f); } | sort -u); do \
		cmp -s "src/$$file" "$$fresh/$$file" || { echo "src/$${file#./} is out of date. Run: make generate" >&2; exit 1; }; \
	done

generate: install
	find src \( -name '*_pb2*.py' -o -name '*_pb2*.pyi' \) -delete
	$(call generate_into,src)
