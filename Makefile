# Each target builds what it needs in .venv. Choose the Python with: make test PYTHON=python3.12
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: lab sync pins quick test test-installs lint lint-js bench

# Open your own copy of the course. To edit the lessons themselves: make lab FOLDER=notebooks
lab: $(VENV)/.has-lab
	"$(BIN)/python" -m banana lab $(if $(FOLDER),"$(FOLDER)") $(ARGS)

# Write question cells, keys, index tables and Next links. For one lesson: make sync LESSON=04
sync: $(VENV)/.has-test
	@"$(BIN)/python" -m tools.sync $(LESSON)

# Record what new exercises deal, and their answers. It never changes a pin that is there.
pins: $(VENV)/.has-test
	@"$(BIN)/python" tests/pin_deals.py $(LESSON)

# All that needs no browser, kernel or new environment, except the sweeps and property tests.
quick: $(VENV)/.has-test
	"$(BIN)/python" -m banana sandbox
	"$(BIN)/python" -m pytest -n auto --maxprocesses 4 -m "not (browser or kernel or installs or sweep or hypothesis)" $(ARGS)

test: $(VENV)/.has-test
	"$(BIN)/python" -m banana sandbox
	"$(BIN)/python" -m pytest --nbval -n auto --maxprocesses 4 --dist loadscope $(ARGS)

# The wheel and Binder's steps, each in a new environment. Needs Python 3.12 as well.
test-installs: $(VENV)/.has-test $(VENV)/.has-installs
	"$(BIN)/python" -m pytest tests/installed -m installs -n 2 --dist loadscope $(ARGS)

lint: $(VENV)/.has-lint lint-js
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

# Only this needs Node.js.
lint-js: node_modules/.package-lock.json
	node_modules/.bin/eslint banana/page/labextensions
	node_modules/.bin/tsc

bench: $(VENV)/.has-test $(VENV)/.has-bench
	@failed=0; for script in benchmarks/[!_]*.py; do \
		echo "$$script"; PATH="$$(cd "$(BIN)" && pwd):$$PATH" python "$$script" || failed=1; \
	done; exit $$failed

$(VENV)/.made:
	@"$(PYTHON)" -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "This needs Python 3.11 or later. Name one, like this: make lab PYTHON=python3.12")'
	"$(PYTHON)" -m venv "$(VENV)"
	@touch "$@"

$(VENV)/.has-lab: pyproject.toml | $(VENV)/.made
	"$(BIN)/python" -m pip install --quiet --editable .
	@touch "$@"

$(VENV)/.has-%: pyproject.toml | $(VENV)/.made
	"$(BIN)/python" -m pip install --quiet --editable ".[$*]"
	@touch "$@"

node_modules/.package-lock.json: package-lock.json
	npm ci
