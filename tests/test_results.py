from tools.results import PAGES, TABLES, rendered


def test_the_tables_in_the_docs_are_those_of_the_score_files():
    texts = [page.read_text("utf-8") for page in PAGES]
    assert "".join(texts).count("<!-- end -->") == len(TABLES)
    assert [rendered(page) for page in PAGES] == texts
