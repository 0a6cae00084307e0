# `make build` installs the compiled package in .venv. Commands run with $(SOURCE) see the files in src/ instead.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
BIOME := node_modules/.bin/biome
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python -c constraints.txt -b constraints.txt
SOURCE := PYTHONPATH="$(CURDIR)/src:$(CURDIR)/examples/hearts/src"
INSTALLED := PYTHONPATH=
PYTEST := $(BIN)/pytest -n auto --dist worksteal
QUICK := -m "not slow and not browser"
HEARTS := $(shell find examples/hearts/src/parlour_hearts -type f -not -name '*.pyc' | sed 's/ /\\ /g')
MAKEFLAGS += --no-print-directory

.PHONY: play test quick lint lint-client format bench build hearts programs

play:  ## Serve from source and open the browser. ARGS=--no-browser goes to `parlour serve`.
	@$(PYTHON) scripts/locked.py Makefile $(MAKE) --silent .venv/runtime
	@exec $(BIN)/python scripts/engine.py serve --port $(PORT) $(ARGS)

test: programs  ## Everything: lint, types, the quick tests on the source, and all tests on the compiled package.
	$(MAKE) --jobs=3 --output-sync build hearts lint
	$(SOURCE) $(PYTEST) -q --durations=10 $(QUICK)
	$(INSTALLED) $(PYTEST) --durations=25

quick: .venv/tools hearts  ## The tests that take seconds, on the source. ARGS=tests/core narrows them.
	$(SOURCE) $(PYTEST) -q $(QUICK) $(ARGS)

lint: .venv/tools lint-client
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(SOURCE) $(BIN)/lint-imports

lint-client: node_modules/.installed  ## Biome and tsc, on the files that biome.json does not exempt.
	$(BIOME) ci --error-on-warnings
	$(PYTHON) scripts/check-script-types.py

format: .venv/tools node_modules/.installed
	$(BIOME) check --write --linter-enabled=false
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

bench: .venv/tools build hearts  ## The figures in docs/benchmarks.md. ARGS=--quick takes four minutes.
	$(INSTALLED) $(BIN)/python -m benchmarks $(ARGS)

build: .venv/runtime  ## Build the wheel from an sdist, in dist/, and install it.
	$(BIN)/python scripts/engine.py wheel
	$(INSTALL) --reinstall-package parlour dist/*.whl
	@$(INSTALLED) $(BIN)/parlour --version

hearts: .venv/hearts

programs:
	scripts/install-programs chromium postgresql npm

$(BIN)/uv:
	@echo "Installing Parlour's dependencies into .venv."
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --disable-pip-version-check -qq -c constraints.txt uv

# The dependencies, and a link to the source that gives it its entry points.
.venv/runtime: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable .
	touch $@

.venv/tools: .venv/runtime
	$(INSTALL) --group dev
	touch $@

# The example plug-in, built and installed as a package of its own.
.venv/hearts: examples/hearts/pyproject.toml examples/hearts/setup.py $(HEARTS) | .venv/runtime
	rm -rf examples/hearts/build/lib*
	$(INSTALL) --reinstall-package parlour-hearts ./examples/hearts
	rm -rf examples/hearts/src/*.egg-info
	touch $@

node_modules/.installed: package.json
	scripts/install-programs npm
	npm install --prefer-offline --loglevel=error
	touch $@
