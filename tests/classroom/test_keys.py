from pathlib import Path

from banana.classroom.keys import keys

FOLDER = Path(__file__).parents[2] / "docs" / "teachers" / "keys"


def test_the_keys_in_the_guide_are_current():
    written = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.md")}
    assert written == keys(), "Run: python -m banana.classroom.keys docs/teachers/keys"


def test_a_key_gives_the_answer_and_what_each_mistake_would_give():
    entry = (
        keys()["01-the-last-banana.md"].split("## Question 5: banana-chance\n")[1].split("\n## ")[0]
    )
    assert "**Answer:** 4/9" in entry and "| 2/3 |" in entry and "| 10/21 |" in entry
