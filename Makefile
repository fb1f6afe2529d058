# Every target sets up what it needs under .venv/ on first use.
PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := .venv/node/node_modules/.bin
STUBS := micropython-esp32-stubs==1.29.0.post1
# Only from the command line: a desktop sets LANGUAGE in the environment for its own ends.
SPEAK = $(if $(filter command line,$(origin LANGUAGE)),--language "$(LANGUAGE)")
DECODE = $(if $(filter command line,$(origin ENCODING)),--encoding "$(ENCODING)")
# Each worker keeps to a run of neighbouring tests, which share what is slow to build.
PYTEST := $(BIN)/pytest -n auto --dist worksteal
QUICK := $(addprefix tests/firmware/,games home store) tests/packs tests/sim \
	$(addprefix tests/host_tools/,boards packs players records text)

.DEFAULT_GOAL := help
.PHONY: help sim host quick test lint lint-web deploy bench soak web pictures fonts

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## /{printf "  make %-9s %s\n", $$1, $$2}' Makefile

sim: .venv/installed ## Open the simulator window [BOARD=...] [PACK=...] [LANGUAGE=...] [ENCODING=...]
	$(BIN)/inquest sim $(if $(BOARD),--board "$(BOARD)") $(if $(PACK),--pack "$(PACK)") $(SPEAK) $(DECODE)

host: .venv/installed ## Play on this computer, with a TV page and phones as seats [PACK=...] [LANGUAGE=...] [ENCODING=...]
	$(BIN)/inquest host $(if $(PACK),--pack "$(PACK)") $(SPEAK) $(DECODE)

quick: lint ## Lint, types and the fast tests, in about a minute
	$(PYTEST) -q $(QUICK)

test: lint ## Lint, types and all tests, those on real MicroPython included
	$(PYTEST) -ra

lint: .venv/dev-installed lint-web ## Only the linters and type checkers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/mypy.ini
	$(BIN)/lint-imports

# The table view must run on an older TV, so acorn holds it to the syntax of 2018.
ifeq ($(shell command -v npm)$(CI),)
lint-web:
	@echo "Node.js is not installed, so the pages in web/ are not checked."
else
lint-web: .venv/node/installed
	cd web && ../$(NODE_BIN)/biome check --error-on-warnings .
	for project in web web/worker web/table_view; do $(NODE_BIN)/tsc -p $$project || exit; done
	$(NODE_BIN)/acorn --ecma2018 --module --silent web/table_view/*.js web/shared/*.js web/shared/vendor/*.js
endif

deploy: .venv/installed ## Put the firmware on a board [BOARD=...] [PORT=...] [PACK=...] [IMAGE=...] [LANGUAGE=...] [ENCODING=...]
	$(BIN)/inquest deploy $(if $(BOARD),--board "$(BOARD)") $(if $(PORT),--port "$(PORT)") $(if $(PACK),--pack "$(PACK)") $(if $(IMAGE),--image "$(IMAGE)") $(SPEAK) $(DECODE)

bench: .venv/bench-installed ## Measure speed, memory and modelled battery life, into the docs
	$(BIN)/inquest bench --write docs/developers/performance.md

soak: .venv/dev-installed ## The long proofs: a million random steps, every power cut, fair deals
	$(BIN)/python -m tests.proof.soak
	INQUEST_SOAK=1 $(PYTEST) -rP

web: .venv/installed ## Build the browser version and serve it locally [PACK=...] [LANGUAGE=...] [ENCODING=...]
	$(BIN)/inquest web $(if $(PACK),--pack "$(PACK)") $(SPEAK) $(DECODE)

pictures: .venv/dev-installed ## Redraw the manual's pictures, and a sheet of every screen in build/
	$(BIN)/python -m pictures.manual

fonts: .venv/dev-installed ## Rasterise fonts/ again for the device, and cut the Chinese subset
	$(BIN)/python -m inquest_tools.fonts.rasterise
	$(BIN)/python -m inquest_tools.fonts.subset

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Inquest needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	@echo "Setting up .venv/. The first time takes a minute or two."
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/bench-installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[micropython]"
	@touch $@ .venv/installed

.venv/dev-installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[dev]"
	$(BIN)/pip install --quiet --upgrade --target .venv/stubs $(STUBS)
	@touch $@ .venv/installed

.venv/node/installed: web/package.json
	mkdir -p .venv/node && cp web/package.json .venv/node/
	npm install --prefix .venv/node --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@
