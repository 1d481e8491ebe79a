"""On Binder, a class book is kept in the browser only if this is the teacher's own computer."""

from jupyter_driver import chromium, new_page
from kept_work import go, new_binder, opened
from playwright.sync_api import expect
from teacher_journeys import NOTEBOOK, name_a_class, page_in

from banana.classroom.book.store import read_book

KEPT = """() => new Promise((done) => {
  const opening = indexedDB.open("last-banana-books-1");
  opening.onupgradeneeded = () => opening.transaction.abort();
  opening.onerror = () => done([]);
  opening.onsuccess = () => {
    const all = opening.result.transaction("books").objectStore("books").getAll();
    all.onsuccess = () => done(all.result.map((copy) => copy.name));
  };
})"""


def test_a_book_outlives_its_binder_once_the_teacher_has_said_yes(tmp_path):
    path = "teachers/classes/8b.sqlite"
    with chromium() as browser, new_page(browser).context as context:
        with new_binder(tmp_path / "first", browser) as lab:
            page = go(context.pages[0], lab, NOTEBOOK)
            name_a_class(page_in(opened(page)))
            assert page.evaluate(KEPT) == []
            page.get_by_role("button", name="Yes, keep them here").click()
            for _ in range(300):
                if page.evaluate(KEPT):
                    break
                page.wait_for_timeout(200)
            page.close()
        with new_binder(tmp_path / "second", browser, port=lab.port) as again:
            page = go(context.new_page(), again, NOTEBOOK)
            form = page_in(opened(page))
            expect(form.get_by_text("The class list class.csv")).to_be_visible()
            assert read_book(again.folder / path).stamp == read_book(lab.folder / path).stamp
            page.get_by_role("button", name="Forget them").click()
            expect(page.get_by_text("Nothing is kept in this browser")).to_be_visible()
            assert page.evaluate(KEPT) == []
