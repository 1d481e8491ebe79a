from banana.classroom.keys import keys


def test_a_key_gives_the_answer_and_what_each_mistake_would_give():
    entry = keys()["01-the-last-banana.md"].split(": banana-chance\n")[1].split("\n## ")[0]
    assert "**Answer:** 4/9" in entry and "| 2/3 |" in entry and "| 10/21 |" in entry
