"""A sheet of example questions for a teacher to change."""

import csv
import io

_WIDTHS = {
    **{
        "id": 14,
        "situation": 40,
        "ask": 34,
        "numbers": 26,
        "kind": 9,
        "question": 48,
        "answer": 20,
    },
    **{"choices": 22, "mistake 1": 18, "reply 1": 30, "mistake 2": 18, "reply 2": 30, "hint 1": 30},
    **{"solution": 36, "marks": 7, "currency": 9, "accuracy": 10, "picture": 16},
}
_EXAMPLES = (
    {
        "id": "my-socks",
        "situation": "bag: {r} red, {b} blue socks; take 2",
        "numbers": "r = 3 to 7; b = 3 to 6",
        "ask": "tree; P(both blue); P(first red given second blue)",
    },
    {"id": "my-dice", "situation": "dice: 6, 4", "ask": "P(total at least 8)"},
    {
        "id": "my-languages",
        "situation": "venn: 40 people; 24 French; 18 Spanish; 6 neither",
        "ask": "venn; P(French and Spanish)",
        "question": "Of 40 people, 24 speak French, 18 speak Spanish and 6 speak neither. "
        "One of them is picked at random.",
    },
    {
        "id": "my-counters",
        "kind": "chance",
        "question": "A bag holds {red} red and {blue} blue counters. You draw one. Find $P(R)$, "
        "the chance that it is red.",
        "answer": "red/(red + blue)",
        "numbers": "red = 2 to 9; blue = 2 to 9",
        "mistake 1": "red/blue",
        "reply 1": "Compare the red counters with all {red + blue}, not just the blue ones.",
        "mistake 2": "1 - answer",
        "reply 2": "That is the chance of blue.",
        "hint 1": "How many counters are there in all?",
        "solution": r"{red} of the {red + blue} counters are red: $\frac{red}{red + blue}$.",
    },
    {
        "id": "my-letter",
        "kind": "chance",
        "question": "You pick one letter of BANANA at random. What is the chance of an N?",
        "answer": "1/3",
    },
    {
        "id": "my-stall",
        "kind": "money",
        "question": "A stall pays {prize:money} with a chance of {p}, and otherwise nothing. "
        "What does it pay on average?",
        "answer": "prize * p",
        "numbers": "prize = 4, 8, 12, 20; p = 5% to 25% step 5%",
        "marks": "2",
        "currency": "$",
    },
    {
        "id": "my-coin",
        "kind": "choice",
        "question": "A fair coin has landed heads three times running. What is more likely next?",
        "answer": "Neither",
        "choices": "Heads; Tails; Neither",
        "mistake 1": "Tails",
        "reply 1": "Does the coin remember how it landed?",
    },
    {
        "id": "my-reason",
        "kind": "written",
        "question": "Why is a total of 7 more likely than a total of 2 with two dice?",
        "answer": "Six of the 36 ways make 7, and only one makes 2.",
        "marks": "2",
    },
)
_ROWS = [list(_WIDTHS), *([row.get(heading, "") for heading in _WIDTHS] for row in _EXAMPLES)]
_READY_ROWS = 100


def as_csv() -> bytes:
    csv.writer(text := io.StringIO()).writerows(_ROWS)
    return text.getvalue().encode("utf-8-sig")


def as_workbook() -> bytes:
    """Its cells are formatted as text, so that 1/2 is not made a date nor =a/b an error."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet = book.active
    sheet.title, sheet.freeze_panes = "Questions", "B2"
    for row in _ROWS:
        sheet.append([text or None for text in row])
    for cells, width in zip(sheet.iter_cols(max_row=_READY_ROWS), _WIDTHS.values(), strict=True):
        sheet.column_dimensions[cells[0].column_letter].width = width
        cells[0].font = Font(bold=True)
        for cell in cells:
            cell.number_format, cell.alignment = "@", Alignment(vertical="top", wrap_text=True)
    book.save(saved := io.BytesIO())
    return saved.getvalue()
