"""Spreadsheets: xlsx, xls and ods."""

import io
from datetime import date, datetime, time
from zipfile import ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from question_bank.draft import as_title, write_number
from question_bank.reading import Reading, Unreadable
from question_bank.sheets.allowance import Allowance
from question_bank.sheets.table import MOST_COLUMNS, Row, Table, letter
from question_bank.text import tidy

_MOST_UNPACKED = 200_000_000
_MOST_CELLS = 4_000_000
_MOST_SHEETS = 1000
_FAR_OFF = f"The sheets span over {_MOST_CELLS:,} cells. Delete any cell far beyond the questions."
_DAMAGED = (
    "The workbook is damaged or locked with a password, or it is too large: it may have a cell far "
    "beyond the questions."
)


def is_workbook(archive: ZipFile) -> bool:
    return bool({"xl/workbook.xml", "xl/workbook.bin", "content.xml"} & set(archive.namelist()))


def check_size(archive: ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
        raise Unreadable(f"The workbook unpacks to over {_MOST_UNPACKED // 10**6} MB. Split it up.")


def read_tables(data: bytes, reading: Reading) -> list[Table]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = book.sheets_metadata
        if len(sheets) > _MOST_SHEETS:
            raise Unreadable(f"The workbook has over {_MOST_SHEETS:,} sheets. Split it up.")
        tables, allowance, span = [], Allowance(), 0
        for about in sheets:
            name = as_title(about.name)
            if about.visible != SheetVisibleEnum.Visible:
                reading.notice(f"sheet “{name}”", "It is hidden, and was skipped.")
                continue
            sheet = book.get_sheet_by_name(about.name)
            down, across = sheet.end or (-1, -1)
            span += (down + 1) * (across + 1)
            if span > _MOST_CELLS:
                raise Unreadable(_FAR_OFF)
            rows = _rows(sheet, allowance, reading)
            tables.append(Table(rows, sheet=name if len(sheets) > 1 else ""))
    except BaseException as error:
        if str(error).startswith("Cell limit exceeded"):
            raise Unreadable(_FAR_OFF) from None
        # Some damage makes calamine panic, and the class of that can't be imported.
        if isinstance(error, CalamineError) or type(error).__name__ == "PanicException":
            raise Unreadable(_DAMAGED) from None
        raise
    return tables


def _rows(sheet: CalamineSheet, allowance: Allowance, reading: Reading) -> list[Row]:
    if sheet.start is None:
        return []
    rows: list[Row] = []
    dated: dict[int, int] = {}
    # It gives the empty rows above the first cell, but not the empty columns beside it.
    margin = [""] * min(sheet.start[1], MOST_COLUMNS)
    for number, given in enumerate(sheet.iter_rows(), start=1):
        cells = [*margin, *given[: MOST_COLUMNS - len(margin)]]
        if cells.count("") < len(cells) and any(texts := list(map(_text, cells))):
            rows.append(allowance.take(Row(number, texts)))
            dated |= {
                at: number
                for at, it in enumerate(cells)
                if isinstance(it, date) and at not in dated
            }
    for column, number in dated.items():
        where = f"sheet “{as_title(sheet.name)}”, row {number}, column {letter(column)}"
        reading.notice(where, "This column holds dates. Check that they were typed as dates.")
    return rows


def _text(cell: object) -> str:
    if cell == "":
        return ""
    if isinstance(cell, float):
        return write_number(cell)
    if isinstance(cell, date | datetime):
        return f"{cell.day} {cell:%B} {cell.year}"
    if isinstance(cell, time):
        return cell.isoformat("seconds" if cell.second else "minutes")
    return tidy(str(cell))
