"""Against PyTorch."""

import os
import subprocess
import sys
import tracemalloc
import zipfile

import numpy as np
import pytest

from anytod.errors import InputError
from anytod.weights import pytorch_files


@pytest.fixture(scope="module")
def torch():
    return pytest.importorskip("torch")


@pytest.fixture(params=["zip", "legacy"])
def save(request, torch, tmp_path):
    def saved(content):
        path = tmp_path / "pytorch_model.bin"
        torch.save(content, path, _use_new_zipfile_serialization=request.param == "zip")
        return path

    return saved


def test_every_type_and_view_reads_as_in_pytorch(torch, save):
    whole = torch.arange(60.0).reshape(3, 4, 5) / 7
    types = (torch.float64, torch.float16, torch.bfloat16, torch.int64, torch.int32, torch.bool)
    expected = {
        "whole": whole,
        "tied": whole,
        "transposed": whole.permute(2, 0, 1),
        "slice": whole[1:, ::2, 3],
        "scalar": whole[2, 3, 4],
        "empty": torch.zeros(0, 3),
        "expanded": torch.arange(4).expand(1, -1),
        "parameter": torch.nn.Parameter(whole * 2),
        **{str(dtype): whole.to(dtype) for dtype in types},
    }
    found = dict(pytorch_files.tensors(path := save(expected)))
    assert pytorch_files.shapes(path) == {name: one.shape for name, one in expected.items()}
    for name, tensor in expected.items():
        assert f"torch.{found[name].dtype}" == str(tensor.dtype)
        values = tensor.detach().double().numpy()
        np.testing.assert_array_equal(found[name].astype(np.float64), values, strict=True)


def test_memory_holds_a_tensor_and_not_the_file(torch, save):
    one_storage = torch.ones(32, 1 << 16)
    path = save({str(n): row for n, row in enumerate(one_storage)})
    tracemalloc.start()
    total = sum(tensor.sum() for _, tensor in pytorch_files.tensors(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert total == one_storage.numel()
    assert peak < path.stat().st_size / 8


def test_pytorch_is_not_needed(torch, save):
    script = (
        "import pathlib, sys; sys.modules['torch'] = None;"
        "from anytod.weights.pytorch_files import tensors;"
        "print(dict(tensors(pathlib.Path(sys.argv[1])))['a'])"
    )
    path = save({"a": torch.arange(3)})
    assert subprocess.check_output([sys.executable, "-c", script, path]) == b"[0 1 2]\n"


def test_a_file_runs_no_code(save, tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    with pytest.raises(InputError, match=r"holds \w+\.mkdir, and only plain tensors"):
        pytorch_files.shapes(save({"a": MakesAFolder()}))
    assert not (tmp_path / "made").exists()


def test_a_file_cut_anywhere_is_named_before_any_tensor_is_read(torch, save):
    path = save({"a": torch.ones(40), "b": torch.ones(40)})
    content = path.read_bytes()
    for length in range(0, len(content), 13):
        path.write_bytes(content[:length])
        with pytest.raises(InputError, match=r"pytorch_model\.bin: truncated"):
            pytorch_files.shapes(path)


def test_other_contents_are_refused(torch, save):
    for content, cause in (
        (torch.ones(2), "not a dictionary"),
        ({"model": {"a": torch.ones(2)}}, "model is not a named tensor"),
        ({"a": torch.ones(1).expand(1 << 20, 1 << 20)}, "a lacks some of its bytes"),
    ):
        with pytest.raises(InputError, match=cause):
            pytorch_files.shapes(save(content))


def test_an_archive_that_was_packed_again_is_not_misread(torch, tmp_path):
    torch.save({"a": torch.ones(40)}, tmp_path / "first.bin")
    with (
        zipfile.ZipFile(tmp_path / "first.bin") as first,
        zipfile.ZipFile(tmp_path / "second.bin", "w", zipfile.ZIP_DEFLATED) as second,
    ):
        for name in first.namelist():
            second.writestr(name, first.read(name))
    with pytest.raises(InputError, match="compressed"):
        pytorch_files.shapes(tmp_path / "second.bin")
