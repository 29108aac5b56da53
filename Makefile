PYTHON ?= python3
BIN := .venv/bin

.PHONY: pdfs test lint docs

pdfs: .venv/installed
	$(BIN)/spinsheet build puzzles.yaml -o out --part all

test: .venv/installed-test
	$(BIN)/pytest -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict authoring
	$(BIN)/lint-imports

# The schema, the two reference pages and the pictures.
docs: .venv/installed-test
	$(BIN)/python docs/make_reference.py
	$(BIN)/python docs/make_pictures.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[$*]'
	touch $@ .venv/installed
