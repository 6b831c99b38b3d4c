import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

from anytod import compilation_cache
from anytod.dialogue import Action, Schema, Sentence, Slot
from tests.samples.abcd import write_abcd
from tests.samples.multiwoz import write_multiwoz
from tests.samples.sgd import write_sgd
from tests.samples.star import write_star

# Most of the tests' time would go to optimising programs that then run for a few steps.
os.environ["JAX_DISABLE_MOST_OPTIMIZATIONS"] = "1"
os.environ["JAX_TRACEBACK_IN_LOCATIONS_LIMIT"] = "0"
os.environ["XLA_FLAGS"] = (
    "--xla_cpu_use_fusion_emitters=false --xla_cpu_parallel_codegen_split_count=1 "
    "--xla_cpu_opt_preset=FAST_COMPILE"
)
# PyTorch's idle thread would spin on the core that the other test process needs.
os.environ["OMP_WAIT_POLICY"] = "passive"
# As the commands do. Many tests compile the same train step.
compilation_cache.enable()
gc.set_threshold(100_000)  # The libraries hold millions of objects, and none is garbage.

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def commands_start_without_torch():
    os.environ["PYTHONPATH"] = str(Path(__file__).parent / "without_torch")


@pytest.fixture(scope="session")
def corpus_folder():
    """Gives a real corpus's folder, or skips the test."""

    def find(name):
        root = os.environ.get("ANYTOD_CORPORA")
        if not root or not (Path(root) / name).is_dir():
            pytest.skip(f"needs {name} in $ANYTOD_CORPORA")
        return Path(root) / name

    return find


@pytest.fixture(scope="session")
def hub_model():
    """Gives a folder with files of flan-t5-small, or skips the test when offline."""
    from anytod.errors import InputError
    from anytod.weights.hub import model_folder

    def fetch(*patterns):
        try:
            return model_folder("google/flan-t5-small", *patterns)
        except InputError as error:
            pytest.skip(str(error))

    return fetch


@pytest.fixture(scope="session")
def t5_vocabulary(hub_model):
    from anytod.weights.vocabulary_files import read_vocabulary

    return read_vocabulary(hub_model("spiece.model") / "spiece.model")


@pytest.fixture(scope="session")
def small_vocabulary():
    from anytod.weights.vocabulary import Vocabulary

    return Vocabulary.learn(["title = Emma; period = two weeks | ask fine"] * 3, 128)


@pytest.fixture
def sgd_folder(tmp_path):
    return write_sgd(tmp_path / "sgd")


@pytest.fixture
def star_folder(tmp_path):
    return write_star(tmp_path / "star")


@pytest.fixture
def abcd_folder(tmp_path):
    return write_abcd(tmp_path / "abcd")


@pytest.fixture
def multiwoz_folder(tmp_path):
    return write_multiwoz(tmp_path / "multiwoz")


@pytest.fixture(scope="session")
def library():
    return Schema(
        "library",
        slots=(
            Slot("title", "title of the book"),
            Slot("period", "how long to keep it", ("one week", "two weeks")),
            Slot("due_date", "when it is due", tracked=False),
        ),
        user_actions=(
            Action("ask_fine", "user asks about late fees"),
            Action("affirm", "user agrees", self_explanatory=True),
        ),
        system_actions=(
            Action("request_period", "ask for {slot}", "period", True, (Sentence("How long?"),)),
            Action("tell_fine", "explain the late fee", say=(Sentence("It is 20 cents a day."),)),
            Action("renew", "renew the loan", say=(Sentence("{title} is due on {due}."),)),
        ),
    )
