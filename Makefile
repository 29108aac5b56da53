PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin

.PHONY: pdfs test lint web test-web test-engines types docs

pdfs: .venv/installed
	$(BIN)/spinsheet build puzzles.yaml -o out --part all

test: .venv/installed-test
	$(BIN)/pytest -n auto

# This and the next two need Node.js.
lint: .venv/installed-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict authoring one_file tools
	$(BIN)/lint-imports
	$(BIN)/python -m tools.page_types --check
	$(NODE_BIN)/biome ci --error-on-warnings .
	$(NODE_BIN)/tsc -p .
	@! grep -rnE --include='*.js' '@(param|type|typedef|property|returns|template) .*\{[^}]*\bany\b' \
		authoring one_file || { echo 'Give these a real type, not any.'; exit 1; }

# dist/spinsheet.html
web: .venv/installed node_modules/.installed
	$(BIN)/python -m one_file

# The JavaScript's unit tests, the browser tests on the HTML file, and the YAML tests on its parser.
test-web: web .venv/installed-test
	node --test tests/web/js/*.test.js
	$(BIN)/pytest -n auto --one-file tests/web
	$(BIN)/pytest -n auto --pure-yaml tests/yaml_text tests/sets tests/importing tests/released

# A short whole job in WebKit and in Firefox, which .ci/run installs.
test-engines: web .venv/installed-dev
	$(BIN)/pytest -n 2 tests/engines

# The pages' types, from the Python declarations.
types: .venv/installed
	$(BIN)/python -m tools.page_types

# The schema, the two reference pages and the pictures.
docs: .venv/installed-test
	$(BIN)/python docs/make_reference.py
	$(BIN)/python docs/make_pictures.py
	$(BIN)/python -m docs.make_show_picture
	$(BIN)/python -m docs.make_editor_picture

# Every version in package.json is exact, so there is no lock file.
node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	touch $@

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[$*]'
	touch $@ .venv/installed
