import csv
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from workbooks import workbook

from banana.data.files import MOST_BYTES, number_readings, read_sheets, read_table


def cells(source, **options):
    return [list(row.cells) for row in read_table(source, **options).rows]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_however_it_is_saved_it_reads_the_same_and_goes_back_the_same(
    separator, line_end, encoding
):
    def saved(mark):
        lines = ["Name¦Mark", "", f"Zoë Müller¦{mark}", '"Ng, José"¦ 4']
        return line_end.join(lines).replace("¦", separator).encode(encoding)

    table = read_table(saved(3))
    assert table.rows == [(1, ("Name", "Mark")), (3, ("Zoë Müller", "3")), (4, ("Ng, José", "4"))]
    assert table.with_changes({}) == saved(3)
    assert table.with_changes({(3, 1): 17}) == saved(17)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Zoë"]),
        ("cp1252", ["Siân O’Neill", "Søren", "François", "Núñez"]),
        ("cp1252", ["£5"]),
        ("cp1252", ["Owes £5 not £6", "½ × 2 – €3"]),
        ("cp1252", ["Seán Ó Sé", "it’s"]),
    ],
)
def test_names_survive_excels_code_page_and_the_guess_is_owned_up_to(encoding, names):
    table = read_table("".join(f"{name},1\n" for name in names).encode(encoding))
    assert [row.cells[0] for row in table.rows] == names
    assert "CSV UTF-8" in table.notes[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a;b\n1,5;2,5\n", [["a", "b"], ["1,5", "2,5"]]),
        ("1,5;2,5\n3,5;4,5\n", [["1,5", "2,5"], ["3,5", "4,5"]]),
        ("a,b\nx;y,1\nx;z,2\n", [["a", "b"], ["x;y", "1"], ["x;z", "2"]]),
        ("sep=;\na,b;c\n", [["a,b", "c"]]),
        ("Roll\n3,0\n5,0\n", [["Roll"], ["3,0"], ["5,0"]]),
        ("a;\nb;\n;\n", [["a"], ["b"]]),
        ("a,b\t\nc,d\t\n", [["a", "b"], ["c", "d"]]),
        ("```csv\na,b\n```\n", [["a", "b"]]),
        ('"two\nlines", e\u0301\xa0x\0\n', [["two lines", "é x"]]),
        ("3 " * 100_000, [[("3 " * 100_000).strip()]]),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_separators_and_tidying(text, expected):
    assert cells(text.encode()) == expected


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.lists(st.text('ab,;"\né', max_size=4), min_size=3, max_size=3), min_size=1),
    st.text('ab,"\n', max_size=4),
    st.integers(0, 4),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_a_change_touches_only_its_cell(rows, value, column, quoting):
    file = io.StringIO("sep=,\r\n", newline="")
    file.seek(0, io.SEEK_END)
    csv.writer(file, quoting=quoting).writerows([*rows, ["last", "", ""]])
    changed = read_table(file.getvalue().encode()).with_changes({(2, column): value})
    rows[0] += [""] * (column - 2)
    rows[0][column] = value
    assert list(csv.reader(io.StringIO(changed.decode(), newline="")))[1:-1] == rows


def test_changed_cells_follow_the_style_of_the_file():
    assert read_table(b"a;b\nx;\n").with_changes({(2, 1): 2.5}) == b"a;b\nx;2,5\n"
    assert read_table(b'"a","b"\n').with_changes({(1, 2): 2.5}) == b'"a","b","2.5"\n'


def test_workbook_cells_read_as_they_look():
    data = workbook({"Data": [[], [None, "Zoë ", 3.0, (0.7, "0%"), (70, '0"%"'), True, "=1+2"]]})
    assert read_table(data).rows == [(2, ("", "Zoë", "3", "70%", "70", "TRUE", "=1+2"))]
    assert len(number_readings(cells(workbook({"Data": [[1.234]]}))[0][0])) == 1


def test_a_changed_workbook_keeps_its_other_sheets_and_text_stays_text():
    data = workbook({"Notes": [["Hello"]], "Marks": [["Ana", 1], ["Ben", 2]]})
    changed = read_table(data, sheet="marks").with_changes({(1, 1): 2.5, (2, 2): "=A1"})
    assert [table.sheet for table in read_sheets(changed)] == ["Notes", "Marks"]
    assert cells(changed, sheet="Marks") == [["Ana", "2.5"], ["Ben", "2", "=A1"]]
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(changed)).read("xl/worksheets/sheet2.xml")


def test_several_sheets_are_never_chosen_between_silently():
    data = workbook({"7A": [[1]], "Empty": [], "7B": [[2]]})
    with pytest.raises(ValueError, match='several sheets: "7A", "7B"'):
        read_table(data)
    with pytest.raises(ValueError, match='Choose from "7A", "7B"'):
        read_table(data, sheet="7C")
    assert cells(data, wanted=lambda table: table.rows[0].cells == ("2",)) == [["2"]]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b" \n,,\n", "is empty"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", r"old \.xls"),
        (bytes(range(256)), "not a table"),
        (b'a,b\n"x,1\ny,2\n', "row 2: a quotation mark"),
        (b"\xef\xbb\xbfa\nb\x81", "is damaged"),
        (workbook({"Data": [[1]]})[:900], "damaged or cut off"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_table_is_named(data, cause):
    with pytest.raises(ValueError, match=cause):
        read_table(data, "rolls.csv")


def test_paths_that_will_not_do(tmp_path):
    with pytest.raises(ValueError, match="no file called"):
        read_table(tmp_path / "missing.csv")
    with pytest.raises(ValueError, match="is a folder"):
        read_table(tmp_path)
    with pytest.raises(TypeError, match="name of a file"):
        read_table(7)


def test_files_past_the_limit_are_refused(tmp_path, monkeypatch):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(ValueError, match="limit of 50 MB"):
        read_table(tmp_path / "big.csv")
    monkeypatch.setattr("banana.data.files.workbook.MOST_UNPACKED_BYTES", 1000)
    with pytest.raises(ValueError, match="unpacks to more than"):
        read_table(workbook({"Data": [[1]]}))


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("3.0", [3]),
        ("0,125", [0.125]),
        ("1.234,5", [1234.5]),
        ("1\u202f234", [1234]),
        ("1,234", [1.234, 1234]),
        ("７０", [70]),
        ("−2", [-2]),
        ("3E+00", [3]),
        ("NaN", []),
        ("1e999999", []),
        ("1,2,3", []),
    ],
)
def test_number_readings(text, numbers):
    assert [float(number) for number in number_readings(text)] == numbers
