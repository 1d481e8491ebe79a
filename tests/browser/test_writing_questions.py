"""The form that writes a question, as a learner meets it."""

from playwright.sync_api import expect


def test_a_chosen_problem_is_worked_at_once_and_kept_in_its_cell(lab):
    name = lab.write("textbook.ipynb", "from banana import explore", "explore.my_problem()")
    notebook = lab.open(name)
    notebook.run_all()
    shown = notebook.output(1)
    expect(shown).to_contain_text("both counters are blue")
    shown.get_by_label("Start from").select_option("A tree")
    expect(shown).to_contain_text("7/40")
    expect(shown.get_by_label("In the bag")).to_be_hidden()
    shown.get_by_label("Also ask").select_option("P(wet given on time)")
    expect(shown).to_contain_text("Find P(wet | on time).")
    shown.get_by_label("Your answer").fill("2/11")
    expect(shown).to_contain_text("Right")
    shown.get_by_label("Start from").select_option("A bag")
    expect(shown.get_by_label("In the bag")).to_be_visible()
    assert not notebook.errors()
