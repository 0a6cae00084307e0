# .venv holds the compiled package. Commands run with $(SOURCE) see the files in src/ instead.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
COPY := build/compiled
PIP := $(BIN)/python -m pip --disable-pip-version-check -qq
BIOME := node_modules/.bin/biome
SOURCE := PYTHONPATH=$(CURDIR)/src:$(CURDIR)/examples/hearts/src
files = $(shell find $(1) -type f -not -name '*.pyc' | sed 's/ /\\ /g')
PACKAGE := $(call files,src/parlour)
HEARTS := $(call files,examples/hearts/src/parlour_hearts)

.PHONY: play test quick lint lint-client format build hearts programs bench

play: build  ## Start the server and open the browser.
	$(BIN)/parlour serve --port $(PORT)

test:  ## Everything: lint, types, and all tests on the compiled package.
	$(MAKE) --no-print-directory programs
	$(MAKE) --jobs=3 --output-sync --no-print-directory build hearts lint
	$(BIN)/pytest -n auto --dist worksteal

quick: .venv/tools .venv/hearts  ## The tests that take seconds, on the source. ARGS=tests/core narrows them.
	$(SOURCE) $(BIN)/pytest -q -n auto -m "not slow and not browser" $(ARGS)

lint: .venv/tools lint-client
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(SOURCE) $(BIN)/lint-imports

lint-client: node_modules/.installed  ## Biome and tsc, on the scripts and stylesheets that biome.json does not exempt.
	$(BIOME) ci --error-on-warnings
	$(PYTHON) scripts/check-script-types.py

format: .venv/tools node_modules/.installed
	$(BIOME) check --write
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

bench: .venv/tools build .venv/hearts  ## The engine's and the bots' figures in docs/benchmarks.md. ARGS=--quick takes four minutes.
	$(BIN)/python -m benchmarks $(ARGS)

build: .venv/built

hearts: .venv/hearts

programs:
	scripts/install-programs chromium postgresql npm

node_modules/.installed: package.json
	scripts/install-programs npm
	npm install --prefer-offline --loglevel=error
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv
	$(PIP) install --upgrade "pip>=25.1"

# The tools, the dependencies, and the package uncompiled, whose entry points the source needs.
.venv/tools: pyproject.toml constraints.txt | $(BIN)/python
	PARLOUR_COMPILE=0 $(PIP) install -c constraints.txt --group dev .
	rm -rf build/lib* src/*.egg-info .venv/built
	touch $@

# Built from a copy, so that the engine can compile while the tools install.
.venv/wheel: pyproject.toml setup.py MANIFEST.in $(PACKAGE) | $(BIN)/python
	@echo "Compiling the engine, which takes a few minutes the first time."
	rm -rf $@ $(COPY)/src $(COPY)/build/lib*
	mkdir -p $(COPY)/src
	cp -p pyproject.toml setup.py MANIFEST.in README.md LICENSE NOTICE $(COPY)
	cp -pR src/parlour $(COPY)/src
	$(PIP) wheel --no-deps --wheel-dir $(COPY)/wheel ./$(COPY)
	mv $(COPY)/wheel $@

.venv/built: .venv/wheel constraints.txt
	$(PIP) install --force-reinstall --no-deps .venv/wheel/*.whl
	$(PIP) install -c constraints.txt .venv/wheel/*.whl
	@$(BIN)/parlour --version
	touch $@

# The example plug-in, built and installed as a package of its own.
.venv/hearts: examples/hearts/pyproject.toml examples/hearts/setup.py $(HEARTS) | $(BIN)/python
	rm -rf examples/hearts/build/lib*
	$(PIP) install -c constraints.txt ./examples/hearts
	rm -rf examples/hearts/src/*.egg-info
	touch $@

# Installing the tools replaces the package, so they come first where both are wanted.
ifneq ($(filter lint bench,$(MAKECMDGOALS)),)
.venv/built: .venv/tools
.venv/hearts: | .venv/tools
endif
