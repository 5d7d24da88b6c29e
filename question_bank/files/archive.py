"""A zip of one question file and its media."""

from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from engine.questions import media_type
from question_bank import pack
from question_bank.reading import Reading, Unreadable
from question_bank.text import tidy

_MOST_MEMBERS = 10_000
_QUESTION_FILES = (".json", ".xlsx", ".xls", ".ods", ".csv", ".tsv", ".xml", ".gift", ".txt")


def unpack(archive: ZipFile, reading: Reading) -> bytes:
    """Gives the question file, and lists the media. No name is ever used as a path."""
    members = [each for each in archive.infolist() if not _is_litter(each)]
    if len(members) > _MOST_MEMBERS:
        raise Unreadable(f"The zip holds more than {_MOST_MEMBERS:,} files.")
    if sum(each.file_size for each in members) > pack.MOST_ZIP_BYTES:
        raise Unreadable(pack.ZIP_TOO_LARGE)
    for member in members:
        # `zipfile` unpacks the other methods whole, however little it is asked for.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Unreadable("The zip is packed in an unusual way. Zip it again, with Deflate.")
        if media_type(member.filename):
            if member.file_size > pack.MOST_MEDIA_BYTES:
                raise Unreadable(pack.MEDIA_TOO_LARGE)
            reading.media[tidy(PurePosixPath(member.filename).name).casefold()] = member.filename
    found = [each for each in members if each.filename.casefold().endswith(_QUESTION_FILES)]
    if len(found) != 1:
        raise Unreadable(
            f"A zip needs one question file beside its media, and this has {len(found)}."
        )
    if found[0].file_size > pack.MOST_BYTES:
        raise Unreadable(pack.TOO_LARGE)
    with archive.open(found[0]) as content:
        # With no length, it would unpack all that there is, whatever size the zip declares.
        return content.read(pack.MOST_BYTES + 1)


def _is_litter(member: ZipInfo) -> bool:
    """Folders, and what macOS adds."""
    return member.filename.endswith("/") or PurePosixPath(member.filename).name.startswith(".")
