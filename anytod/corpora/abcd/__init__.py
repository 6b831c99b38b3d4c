"""The Action-Based Conversations Dataset (Chen et al., 2021)."""

from pathlib import Path

from anytod.corpora.abcd.dialogues import AbcdConverter
from anytod.corpora.abcd.reader import read_split
from anytod.corpora.corpus import Converter, FolderCorpus, Options, Record, Split, Subset
from anytod.corpora.download import Release

_FLOWS = (
    "account_access",
    "manage_account",
    "order_issue",
    "product_defect",
    "purchase_dispute",
    "shipping_issue",
    "single_item_query",
    "storewide_query",
    "subscription_inquiry",
    "troubleshoot_site",
)


def _one_flow(flow: str) -> Subset:
    """Makes a subset that trains on one flow and is scored on the other nine."""

    def is_seen(record: Record) -> bool:
        return bool(record["flow"] == flow)

    return Subset(lambda split, record: is_seen(record) == (split == "train"), is_seen)


_SUBSETS = {f"flow_{flow}": _one_flow(flow) for flow in _FLOWS}


class Abcd(FolderCorpus):
    name = "abcd"
    options = ("corruption",)
    subsets = _SUBSETS
    protocol = (
        ("flow", "known"),
        ("when_to_act", "known"),
    )
    release = Release(
        "https://github.com/asappresearch/abcd", "6b8700ce67c6b37b062dd7a60abc76d7ef832a97"
    )

    def read(self, folder: Path, split: str, variants: list[str] | None = None) -> Split:
        return read_split(folder, split)

    def converter(self, split: Split, options: Options) -> Converter:
        return AbcdConverter(split, options)
