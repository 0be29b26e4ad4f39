VENV ?= .venv
BIN := $(VENV)/bin
# An environment keeps its Python until another is named.
PYTHON ?= $(shell test -x $(BIN)/pip && test -x $(BIN)/python && echo $(BIN)/python || echo python3)
NODE := website/node_modules
WORKERS ?= auto
PYTEST = $(BIN)/pytest --numprocesses=$(WORKERS) --maxprocesses=8 $(if $(LESSONS),--lessons='$(LESSONS)')

# Compiling every module on installing takes a silent minute, so each is compiled when first imported.
# Containers often forbid keeping the result, which would add seconds to every kernel's start.
unexport PYTHONDONTWRITEBYTECODE

ifneq ($(shell command -v uv),)
CREATE := uv venv --seed --no-project --python $(PYTHON)
INSTALL := uv pip install --python $(BIN)/python --constraint constraints.txt
else
CREATE := $(PYTHON) -m venv
INSTALL := $(BIN)/python -m pip install --no-compile --constraint constraints.txt
endif

.PHONY: lab setup test test-slow test-browser test-guide test-install test-released test-site test-ci test-weekly
.PHONY: test-other-browsers test-colab stamps notebooks site lint lint-js bench

lab: setup
	$(BIN)/jupyter lab --LabApp.default_url=/lab/tree/notebooks/00_start_here.ipynb $(LAB_FLAGS)

setup: $(VENV)/.course

test: setup
	$(PYTEST) --nbval $(if $(LESSONS),-m 'quick or slow' notebooks tests/lessons)

test-slow: setup
	$(PYTEST) -m slow tests

test-browser: $(VENV)/.tools
	$(PYTEST) -m 'browser and not install' tests

test-install: $(VENV)/.tools site
	$(PYTEST) -m install tests

test-guide: $(VENV)/.tools
	$(PYTEST) -m guide tests

test-released: setup
	$(PYTEST) -m released tests

test-site: $(VENV)/.tools site
	$(PYTEST) -m site tests/website

test-colab: $(VENV)/.tools site
	$(PYTEST) -m colab tests

test-other-browsers: $(VENV)/.tools site
	$(PYTEST) -m other_browsers tests/website

# With `test`, these two run every test once. Within one, the tests of a lesson share its run.
test-ci: $(VENV)/.tools site
	$(PYTEST) -m 'slow or main_path' tests

test-weekly: $(VENV)/.tools site
	$(PYTEST) -m 'not (quick or slow or main_path)' tests

site: $(VENV)/.site $(NODE)/.package-lock.json
	$(BIN)/python -m website

stamps: setup
	$(BIN)/python -m tools.stamps $(LESSONS)

notebooks: setup
	$(BIN)/python -m tools.run_notebooks $(LESSONS)

lint: $(VENV)/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-js: $(NODE)/.package-lock.json
	$(NODE)/.bin/eslint --config website/eslint.config.mjs helpers website
	$(NODE)/.bin/tsc --project website

bench: $(VENV)/.tools site
	$(BIN)/python -m tools.benchmarks.redraw
	$(BIN)/python -m tools.benchmarks.verdicts
	$(BIN)/python -m tools.benchmarks.diagnoses
	$(BIN)/python -m tools.benchmarks.judgement
	$(BIN)/python -m tools.benchmarks.own_data
	$(BIN)/python -m tools.benchmarks.intervals
	$(BIN)/python -m tools.benchmarks.web_site

identity = $(shell $(1) -c 'import os, sys; print(sys.version, os.path.realpath(sys.base_prefix))' 2>/dev/null)
ifneq ($(call identity,$(PYTHON)),$(call identity,$(BIN)/python))
.PHONY: $(BIN)/pip
endif

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "The course needs Python 3.11 or later. Try: make lab PYTHON=python3.14")'
	@echo "Making a new $(VENV) with $$($(PYTHON) --version)."
	$(CREATE) $(if $(wildcard $(VENV)/pyvenv.cfg),--clear) $(VENV)

$(VENV)/.course: $(BIN)/pip pyproject.toml constraints.txt $(shell find tools/jupyter -name '*.json')
	@echo "Installing the course's libraries. The first time takes a minute or two."
	$(INSTALL) --editable '.[test]'
	@touch $@

$(VENV)/.tools: $(VENV)/.course
	$(INSTALL) --editable '.[dev]'
	@touch $@

$(VENV)/.site: $(VENV)/.course
	$(INSTALL) --editable '.[site]'
	@touch $@

$(NODE)/.package-lock.json: website/package-lock.json
	@command -v npm >/dev/null || { echo "This needs Node.js 20 or later, with npm."; exit 1; }
	npm ci --silent --prefix website
