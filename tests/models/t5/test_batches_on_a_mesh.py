"""Two processes of four devices decode together. Each runs this file as a program."""

import json
import os
import re
import socket
import subprocess
import sys
from dataclasses import replace

import jax
import pytest

from anytod.devices import cluster
from anytod.devices.sharding import Layout, placed
from anytod.models.t5.config import Decoding
from anytod.models.t5.decoding import BatchGenerator, Constraints, Generator, Request
from anytod.models.t5.trainable import T5Network
from anytod.settings import Partitioning
from anytod.weights.vocabulary import EOS, Vocabulary
from tests.tiny_model import TINY, random_params
from tools.benchmarking.launches import counted

PLAIN = replace(TINY, age_bias=False)
ROWS, WIDTH, LIMIT = 20, 40, 12


def requests():
    """Two batches. Random weights break the pattern in every row."""
    vocabulary = Vocabulary.learn(["title = Emma; period = two weeks"] * 3, 128)
    start = Constraints(vocabulary).start("(title|period) = (Emma|two weeks)")
    return [Request(((*range(3 + n, 5 + 2 * n), EOS),), (), start) for n in range(ROWS + 3)]


def tokens_of(generator):
    return [one and list(one.tokens) for one in generator.generate(requests())]


def decode_with_the_other(address, index):
    cluster.join(address, 2, int(index))
    layout = Layout(Partitioning(model_parallel=2, shard_embedding_axis=True), T5Network(PLAIN))
    weights = placed(random_params(PLAIN).items(), layout)
    with counted() as counts:
        decoding = Decoding(batch_size=ROWS - 1)
        generator = BatchGenerator(PLAIN, weights.items(), decoding, WIDTH, LIMIT, layout.mesh)
        answers = tokens_of(generator)
    shapes = set(re.findall(r"\w\[([\d,]+)\]", generator.compiled(guided=True).as_text()))
    print(json.dumps({"answers": answers, "shapes": sorted(shapes), **vars(counts)}))


@pytest.fixture(scope="module")
def reports():
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-m", "tests.models.t5.test_batches_on_a_mesh", address]
    environment = os.environ | {"JAX_NUM_CPU_DEVICES": "4", "JAX_PLATFORMS": "cpu"}
    runs = [subprocess.Popen([*command, n], env=environment, stdout=subprocess.PIPE) for n in "01"]
    try:
        return [json.loads(run.communicate(timeout=300)[0].splitlines()[-1]) for run in runs]
    finally:
        for run in runs:
            run.kill()


def test_both_get_the_answers_of_the_search_on_the_host(reports):
    expected = tokens_of(Generator(PLAIN, random_params(PLAIN).items(), Decoding(), LIMIT))
    assert any(expected)
    assert [report["answers"] for report in reports] == [expected, expected]


def test_a_batch_takes_one_launch_and_one_more_to_mend(reports):
    assert (reports[0]["launches"], reports[0]["compiled_shapes"]) == (4, 2)


def test_a_device_holds_only_its_own_rows_until_the_answers_are_gathered(reports):
    shapes = [tuple(map(int, shape.split(","))) for shape in reports[0]["shapes"]]
    assert (ROWS // 4, PLAIN.num_heads // 2, WIDTH, PLAIN.head_dim) in shapes
    assert {shape for shape in shapes if ROWS in shape} == {(ROWS,), (ROWS, LIMIT), (ROWS, 16)}


def test_the_counter_sees_every_launch():
    double, numbers = jax.jit(lambda x: 2 * x), jax.numpy.arange(3)
    double(numbers)
    with counted() as counts:
        for _ in range(3):
            double(numbers + numbers)
    assert (counts.launches, counts.compiled_shapes) == (6, 2)


if __name__ == "__main__":
    decode_with_the_other(*sys.argv[1:])
