from anytod.corpora import CORPORA
from anytod.data.variation import varied
from anytod.dialogue import annotation_errors, recommend


def test_varied_dialogues_keep_their_labels_inside_a_smaller_schema(corpus_folder):
    sgd = CORPORA["sgd"]
    originals = sgd.dialogues(sgd.read(corpus_folder("sgd"), "dev").sample(100))
    changed = list(map(varied, originals))
    assert annotation_errors(changed).keys() <= annotation_errors(originals).keys()
    for old, new in zip(originals, changed, strict=True):
        ends = [{k: v.lower() for k, v in one.exchanges[-1].state.items()} for one in (old, new)]
        assert ends[0] == ends[1]
        for count, exchange in enumerate(new.exchanges, 1):
            advice = recommend(new.program, new.schema, new.exchanges[:count])
            assert set(exchange.system_actions) <= set(advice)
    for size in (lambda one: len(one.schema.slots), lambda one: len(one.exchanges)):
        assert sum(map(size, changed)) < 0.95 * sum(map(size, originals))
