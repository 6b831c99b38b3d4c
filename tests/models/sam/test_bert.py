"""Our BERT against Transformers, on the published weights."""

import numpy as np
import pytest

from anytod.cli import gin_config
from anytod.errors import InputError
from anytod.models.sam import bert_files
from anytod.models.sam.config import SamConfig
from anytod.models.sam.network import SamNetwork, bound
from anytod.models.sam.vocabulary import SamVocabulary
from anytod.weights.hub import model_folder
from anytod.weights.shapes import checked

TEXTS = ["Zoë wants a ride to São Paulo at 9:30, OK?", "query result: PIN: 0314", "hi"]


@pytest.mark.parametrize("gin_file", ["sam_base.gin", "sam_minilm.gin"])
def test_an_encoder_matches_transformers(gin_file):
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    experiment, _ = gin_config.load([gin_file], [], [])
    config, source = experiment.settings(SamConfig), experiment.training.initial_checkpoint
    try:
        folder = model_folder(source, "config.json", "vocab.txt", "model.safetensors")
    except InputError as error:
        pytest.skip(str(error))
    inputs = transformers.BertTokenizer.from_pretrained(folder)(
        TEXTS, padding=True, return_tensors="pt"
    )
    with torch.no_grad():
        theirs = transformers.BertModel.from_pretrained(folder).eval()(**inputs)

    vocabulary = SamVocabulary(bert_files.read_pieces(bert_files.pieces_path(source)), ())
    tokens, present = inputs["input_ids"].numpy(), inputs["attention_mask"].numpy().astype(bool)
    for text, row, mask in zip(TEXTS, tokens, present, strict=True):
        assert [vocabulary.start, *vocabulary.encode(text), vocabulary.separator] == list(row[mask])

    params = dict(checked(bert_files.weights(source), SamNetwork(config).param_shapes(), source))
    ours, words = bound(config, params).encode(tokens), theirs.last_hidden_state.numpy()
    np.testing.assert_allclose(np.asarray(ours.words)[present], words[present], atol=1e-4)
    means = [row[mask].mean(axis=0) for row, mask in zip(words, present, strict=True)]
    pooled = means if config.pooling == "mean" else theirs.pooler_output.numpy()
    np.testing.assert_allclose(ours.pooled, pooled, atol=1e-4)


@pytest.mark.parametrize(
    "saved",
    [b"[PAD]\n[UNK]\n[CLS]\n[SEP]\nhi\n", b"\xef\xbb\xbf[PAD]\r\n[UNK]\r\n[CLS]\r\n[SEP]\r\nhi"],
)
def test_pieces_are_read_however_they_were_saved(saved, tmp_path):
    (path := tmp_path / "vocab.txt").write_bytes(saved)
    assert bert_files.read_pieces(path) == ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "hi"]


def test_other_pieces_are_refused(tmp_path):
    (path := tmp_path / "vocab.txt").write_text("<s>\n<pad>\n")
    with pytest.raises(InputError, match=r"vocab\.txt: not BERT's word pieces"):
        bert_files.read_pieces(path)
