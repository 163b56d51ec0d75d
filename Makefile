# Needs only Python 3.11 or later and make. Without uv on the PATH, a private copy goes into .tools/.
UV := $(or $(shell command -v uv),.tools/bin/uv)
PYTHON ?= python3
PORT ?= 8000

.PHONY: run test lint install

run: $(UV)
	DRAGOMAN_DATABASE_URL="$${DRAGOMAN_DATABASE_URL:-sqlite:///.demo/dragoman.db}" \
		$(UV) run --locked --no-dev dragoman serve --demo --port $(PORT)

test: install
	$(UV) run pytest $(PYTEST_OPTIONS)

lint: install
	$(UV) run ruff check .
	$(UV) run ruff format --check .
	$(UV) run mypy
	$(UV) run lint-imports

install: $(UV)
	$(UV) sync --locked --inexact

# Debian's Python may come without either one of venv and pip.
.tools/bin/uv:
	$(PYTHON) -m venv .tools && .tools/bin/pip install --quiet uv \
		|| { rm -rf .tools && $(PYTHON) -m pip install --quiet --target .tools uv; }
