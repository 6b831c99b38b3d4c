PYTHON ?= python3
BIN := .venv/bin

# Packages are installed uncompiled, so without bytecode every process would compile JAX anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-quick lint

demo: .venv/.base
	rm -rf runs/demo
	$(BIN)/t5x train --gin_file=anytod_smoke.gin --gin.MODEL_DIR=runs/demo
	@printf '\nA dev dialogue, replayed through the trained model:\n\n'
	@cat "$$(ls -t runs/demo/inference_eval/*-transcript.txt | head -n 1)"
	@printf '\nThe flights example, with that model:\n\n'
	@printf '%s\n' 'I want to fly to Dubai with Emirates' 'can I bring a bag?' 'London' 'yes please' \
		| $(BIN)/anytod chat examples/flights --model runs/demo --explain

# One worker more than CI has cores, since the server's tests spend much of their time waiting.
test: .venv/.dev
	$(BIN)/pytest -n 3 --dist loadfile

# Under a minute: no neural network, and no corpus reader.
test-quick: .venv/.dev
	$(BIN)/pytest -n 2 $(addprefix tests/,agent bots data dialogue evaluation formats server/test_routes.py)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml setup.py | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile -e '.[research]'
	touch $@

.venv/.dev: pyproject.toml setup.py | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile -e '.[train,dev]'
	touch $@ .venv/.base
