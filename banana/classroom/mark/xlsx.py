"""The sheet of marks as a workbook. Importing openpyxl would take as long as marking a class."""

import io
import re
import zipfile
from html import escape

from banana.classroom.mark.sheet import Cells

SIGNATURE = b"The Last Banana"  # ends the file, until another program saves it

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-"
_LINK = (
    f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
    f'<Relationship Id="rId1" Type="{_LINKS}/{{}}" Target="{{}}"/></Relationships>'
)
_PARTS = {
    "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    f'<Default Extension="rels" ContentType="{_TYPE}package.relationships+xml"/>'
    '<Override PartName="/xl/workbook.xml" '
    f'ContentType="{_TYPE}officedocument.spreadsheetml.sheet.main+xml"/>'
    '<Override PartName="/xl/worksheets/sheet1.xml" '
    f'ContentType="{_TYPE}officedocument.spreadsheetml.worksheet+xml"/></Types>',
    "_rels/.rels": _LINK.format("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": _LINK.format("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_LINKS}"><sheets>'
    '<sheet name="Marks" sheetId="1" r:id="rId1"/></sheets></workbook>',
}
_FROZEN = '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>'
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def as_workbook(rows: Cells) -> bytes:
    """Text is stored as text, so it is never a formula."""
    widths = "".join(
        f'<col min="{n}" max="{n}" width="{max(len(str(heading)) + 2, 24 * (n == 1))}"/>'
        for n, heading in enumerate(rows[0], 1)
    )
    cells = "".join(f"<row>{''.join(map(_cell, row))}</row>" for row in rows)
    sheet = (
        f'<worksheet {_MAIN}><sheetViews><sheetView workbookViewId="0">{_FROZEN}</sheetView>'
        f"</sheetViews><cols>{widths}</cols><sheetData>{cells}</sheetData></worksheet>"
    )
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.comment = SIGNATURE
        for name, xml in (_PARTS | {"xl/worksheets/sheet1.xml": sheet}).items():
            archive.writestr(zipfile.ZipInfo(name), xml, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _cell(value: str | float) -> str:
    if not isinstance(value, str):
        return f"<c><v>{value}</v></c>"
    text = escape(_NOT_XML.sub("", value))
    return f'<c t="inlineStr"><is><t>{text}</t></is></c>' if text else "<c/>"
