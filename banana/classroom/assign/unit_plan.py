"""The homeworks that the unit plan names. A test checks them against its page."""

SETS = {
    "A": (
        "listing, and fair games",
        "banana-chance list-event list-coins list-shade fix-share fix-points",
    ),
    "B": (
        "trees and frequencies",
        "tree-one-each tree-fill luck-expected luck-pin-predict luck-is-it-due",
    ),
    "C": (
        "expected value and evidence",
        "worth-winnings worth-net-gain worth-fair-cost bias-expected bias-no-evidence",
    ),
    "D": (
        "or, and, given",
        "or-cards or-fill-venn or-independent given-table given-fill-tree given-ill",
    ),
}
