"""The sheets of an XLSX, XLS or ODS workbook."""

import datetime
import io
import zipfile

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.sheet import Allowance, SourceSheet, tidy, tidy_row
from lacrosse_desktop.storage.files import MEGABYTE

LARGEST_UNPACKED = 200 * MEGABYTE
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes, source: str) -> list[SourceSheet]:
    """A workbook's visible sheets.

    Run this in the sandbox: the library allots memory for every empty cell, and aborts without it.
    """
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    allowance, sheets = Allowance(source), []
    try:
        _check_unpacked_size(data, source)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for tab in book.sheets_metadata:
            if tab.typ == SheetTypeEnum.WorkSheet and tab.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(tab.name, load_merged_cells=False)
                allowance.spend(*(last + 1 for last in sheet.end or (0, 0)))
                rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
                sheets.append(
                    SourceSheet(tidy(tab.name), [tidy_row(map(_text, row)) for row in rows])
                )
    except (UserError, MemoryError):
        raise
    except BaseException as error:  # the library's panics are not Exceptions
        if "limit exceeded" in str(error):
            raise MemoryError from error
        fault = "is damaged, protected by a password, or not an XLSX, XLS or ODS workbook"
        raise UserError(f"{source}: {fault}. If it is a ZIP, unpack it first.") from error
    return sheets


def _check_unpacked_size(data: bytes, source: str) -> None:
    if data.startswith(_ZIP):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > LARGEST_UNPACKED:
                limit = LARGEST_UNPACKED // MEGABYTE
                raise UserError(f"{source}: unpacks to more than the limit of {limit} MB.")


def _text(value: object) -> str:
    match value:
        case float() if value.is_integer():
            return str(int(value))
        case float():
            text = f"{value:.6f}".rstrip("0")
            # Three decimals could be taken for thousands.
            return f"{text}0" if text[-4:-3] == "." else text
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(getattr(value, "value", value))
