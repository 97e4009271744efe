"""A workbook's parts, taken out and sized up before they are parsed."""

import re
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from openpyxl.utils.cell import column_index_from_string

from tiltyard.packs import limits

_ROW = re.compile(rb"<(\w+:|)row[\s>]")
_COLUMN = re.compile(rb' r="([A-Z]{1,3})[0-9]')


class Archive(ZipFile):
    """It never unpacks more of a part than its index declares, as `ZipFile.read` would."""

    def read(self, name: str | ZipInfo, pwd: bytes | None = None) -> bytes:
        info = name if isinstance(name, ZipInfo) else self.getinfo(name)
        with self.open(info) as part:
            return part.read(info.file_size)

    def declared_size(self) -> int:
        """Only deflate can be stopped part of the way through, and a workbook uses nothing else."""
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in self.infolist()):
            raise BadZipFile("it is compressed in an unusual way")
        return sum(part.file_size for part in self.infolist())


def cells_in(sheet: bytes) -> int:
    """With the empty ones before the end of each row. It may stop once they are too many."""
    if not (first := _ROW.search(sheet)):
        return 0
    cell, row_end = b"<%sc" % first[1], b"</%srow>" % first[1]
    written = sum(sheet.count(cell + after) for after in (b" ", b">", b"/"))
    if written > limits.CELLS:
        return written
    rows = sheet.split(row_end, limits.ROWS)[:-1]
    lasts = (_COLUMN.search(row, max(row.rfind(cell), 0)) for row in rows)
    return max(written, sum(column_index_from_string(last[1].decode()) for last in lasts if last))
