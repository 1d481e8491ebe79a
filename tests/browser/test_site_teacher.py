"""The teacher's page in the static site, where the book is in the browser's storage."""

from jupyter_driver import new_page
from static_site import visit
from teacher_journeys import NOTEBOOK, download, page_in, press, set_two_homeworks


def test_a_second_homework_takes_few_clicks(site):
    with new_page(site.browser).context as context:
        notebook = set_two_homeworks(lambda: visit(context.pages[0], site.url, NOTEBOOK))
        form = page_in(notebook)
        form.get_by_label("Set", exact=True).select_option("A follow-up on what they got wrong")
        press(form, "Make the homework")
        follow_up = download(form, "Download the homework")
        assert b"luck-is-it-due" in follow_up  # Ana left it blank
        assert b"tree-one-each" not in follow_up  # both had it right
        assert notebook.errors() == []
