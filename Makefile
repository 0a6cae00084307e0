# .venv holds the compiled package. Commands run with $(SOURCE) see the files in src/ instead.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check -qq
SOURCE := PYTHONPATH=$(CURDIR)/src:$(CURDIR)/examples/hearts/src
files = $(shell find $(1) -type f -not -name '*.pyc' | sed 's/ /\\ /g')
PACKAGE := $(call files,src/parlour)
HEARTS := $(call files,examples/hearts/src/parlour_hearts)

.PHONY: play test quick lint format build programs bench

play: build  ## Start the server and open the browser.
	$(BIN)/parlour serve --port $(PORT)

test: build .venv/hearts programs lint quick  ## Everything: lint, types, the source's quick tests, then all tests compiled.
	$(BIN)/pytest -n auto --dist worksteal

quick: .venv/tools .venv/hearts  ## The tests that take seconds, on the source. ARGS=tests/core narrows them.
	$(SOURCE) $(BIN)/pytest -q -n auto -m "not slow and not browser" $(ARGS)

lint: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(SOURCE) $(BIN)/lint-imports

format: .venv/tools
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

bench: .venv/tools build .venv/hearts  ## The engine's and the bots' figures in docs/benchmarks.md. ARGS=--quick takes four minutes.
	$(BIN)/python -m benchmarks $(ARGS)

build: .venv/built

programs:
	scripts/install-programs

$(BIN)/python:
	$(PYTHON) -m venv .venv
	$(PIP) install --upgrade "pip>=25.1"

# The tools, the dependencies, and the package uncompiled, whose entry points the source needs.
.venv/tools: pyproject.toml constraints.txt | $(BIN)/python
	PARLOUR_COMPILE=0 $(PIP) install -c constraints.txt --group dev .
	rm -rf build/lib* src/*.egg-info .venv/built
	touch $@

.venv/built: pyproject.toml setup.py constraints.txt $(PACKAGE) | $(BIN)/python
	@echo "Installing Parlour and compiling its engine, which takes a few minutes the first time."
	rm -rf build/lib*
	$(PIP) install -c constraints.txt .
	rm -rf src/*.egg-info
	@$(BIN)/parlour --version
	touch $@

# The example plug-in, built and installed as a package of its own.
.venv/hearts: examples/hearts/pyproject.toml examples/hearts/setup.py $(HEARTS) | $(BIN)/python
	rm -rf examples/hearts/build/lib*
	$(PIP) install -c constraints.txt ./examples/hearts
	rm -rf examples/hearts/src/*.egg-info
	touch $@

# Installing the tools replaces the package, so they come first where both are wanted.
ifneq ($(filter test bench,$(MAKECMDGOALS)),)
.venv/built: .venv/tools
endif
