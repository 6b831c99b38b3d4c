from tools.results import DOCS, rendered


def test_the_tables_in_the_docs_are_those_of_the_score_files():
    page = (DOCS / "results.md").read_text("utf-8")
    assert page.count("<!-- end -->") == 5
    assert rendered() == page
