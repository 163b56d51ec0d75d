# Needs only Python 3.11 or later and make. Without uv on the PATH, a private copy goes into .tools/.
UV := $(or $(shell command -v uv),.tools/bin/uv)
PYTHON ?= python3
PORT ?= 8000

.PHONY: run test lint lint-scripts catalogs install

# With `exec`, a signal that make passes on reaches the server, and not just a shell.
run: $(UV)
	exec env DRAGOMAN_DATABASE_URL="$${DRAGOMAN_DATABASE_URL:-sqlite:///.demo/dragoman.db}" \
		$(UV) run --locked --no-dev dragoman serve --demo --port $(PORT)

test: install
	$(UV) run pytest $(PYTEST_OPTIONS)

lint: install lint-scripts
	$(UV) run ruff check .
	$(UV) run ruff format --check .
	$(UV) run mypy
	$(UV) run lint-imports

# The pages' scripts. Only this needs Node.js.
lint-scripts: install node_modules
	$(UV) run python -m tests.support.document .types
	for name in api portal; do \
		npx openapi-typescript .types/$$name.json -o .types/$$name.d.ts --root-types --root-types-no-schema-prefix \
			--default-non-nullable=false || exit; \
	done
	npx tsc
	npx biome ci --error-on-warnings

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	touch $@

# Gives each catalog an empty entry for every new message in the source, and drops those that have gone.
catalogs: install
	template=$$(mktemp) && trap 'rm -f "$$template"' EXIT \
		&& $(UV) run pybabel -q extract -F pyproject.toml -k Message --no-location --sort-output -o "$$template" app \
		&& for file in app/portal/catalogs/*.po; do \
			$(UV) run pybabel -q update -i "$$template" -o $$file -l $$(basename $$file .po | tr - _) --width 120 \
				--no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date || exit; \
		done

install: $(UV)
	$(UV) sync --locked --inexact

# Debian's Python may come without either one of venv and pip.
.tools/bin/uv:
	$(PYTHON) -m venv .tools && .tools/bin/pip install --quiet uv \
		|| { rm -rf .tools && $(PYTHON) -m pip install --quiet --target .tools uv; }
