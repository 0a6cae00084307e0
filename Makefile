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
FLOORS := build/floors
# Between them, these use every requirement. The adapters' longest games are left out.
FLOOR_TESTS := tests/adapters tests/cli tests/games/pivot/language tests/lab/test_runners.py tests/lab/test_tune.py \
  tests/packs tests/store tests/tables/test_notifier.py tests/web/decks/test_decks.py \
  tests/web/studio/test_editing.py \
  tests/web/studio/test_pack_routes.py tests/web/test_assets.py tests/web/test_guards.py \
  tests/web/test_regions.py tests/web/test_serve.py tests/web/test_several_servers.py \
  -k "not (own_test or whole_game or winners_are_rewarded or twins_give)"
MAKEFLAGS += --no-print-directory
# uv installs no bytecode. If Python may not write it either, every process takes seconds longer to start.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test quick lint lint-client format floors bench build hearts programs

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
	$(BIN)/deptry src
	$(SOURCE) $(BIN)/lint-imports

lint-client: node_modules/.installed  ## Biome and tsc, on the files that biome.json does not exempt.
	$(BIOME) ci --error-on-warnings
	$(PYTHON) scripts/check-script-types.py

format: .venv/tools node_modules/.installed
	$(BIOME) check --write --linter-enabled=false
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

floors: programs $(BIN)/uv  ## Test the oldest version that pyproject.toml allows of each requirement.
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(FLOORS)
	$(BIN)/python scripts/floors.py > $(FLOORS)/floors.txt
	$(BIN)/uv pip install --quiet --python $(FLOORS) -r $(FLOORS)/floors.txt --group test -e . ./examples/hearts
	rm -rf examples/hearts/src/*.egg-info
	$(INSTALLED) $(FLOORS)/bin/pytest $(or $(ARGS),$(FLOOR_TESTS))

bench: .venv/tools build hearts  ## The figures in docs/benchmarks.md. ARGS=--quick takes four minutes.
	$(INSTALLED) $(BIN)/python -m benchmarks $(ARGS)

build: .venv/runtime  ## Build the wheel from an sdist, in dist/, and install it.
	$(BIN)/python scripts/engine.py wheel
	$(INSTALL) --reinstall-package parlour dist/*.whl
	@$(INSTALLED) $(BIN)/parlour --version

hearts: .venv/hearts

programs:
	scripts/install-programs chromium postgresql npm fonts-noto-core fonts-noto-cjk

$(BIN)/uv:
	@echo "Installing Parlour's dependencies into .venv."
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --disable-pip-version-check -qq -c constraints.txt uv

# The dependencies, and a link to the source that gives it its entry points.
.venv/runtime: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable .
	touch $@

.venv/tools: .venv/runtime
	$(INSTALL) --requirements pyproject.toml --all-extras --group dev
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
