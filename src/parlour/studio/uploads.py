"""An upload as a pack, and what it replaces in a pack that is there."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from parlour.core import BadInput
from parlour.packs import PackError, PackFormat, Problem
from parlour.packs.deck_lists.lines import Kind
from parlour.packs.decks import ListReader, list_text
from parlour.packs.files import DECKS, open_files
from parlour.packs.pictures import making_print_copies
from parlour.packs.raw_pack import FROM_FOLDER, FROM_SHEET, RawPack
from parlour.studio.list_edits import card_names, card_table
from parlour.studio.studio_pack import StudioPack


def uploaded_pack(pack_format: PackFormat, files: Mapping[str, bytes]) -> RawPack:
    if not files:
        raise BadInput("Choose a workbook, CSV files, a zip or a folder that holds some.")
    with making_print_copies() as copies:
        contents = open_files(files)
    raw = pack_format.find_tables(contents, next(iter(files)) if len(files) == 1 else "These files")
    raw.print_copies = copies
    for name in raw.lists:
        if name not in contents.lists:
            raw.list_sources[name] = FROM_SHEET
        elif raw.pages and name not in files:
            raw.list_sources[name] = FROM_FOLDER
    return raw


def is_loose_list(studio_pack: StudioPack, name: str, data: bytes) -> bool:
    """Whether a text file that came by itself mostly names the pack's cards, and is not the table of them."""
    path = PurePosixPath(name)
    if (
        len(path.parts) > 1
        or path.suffix.lower() not in (".txt", ".csv", ".tsv")
        or path.stem.lower() == DECKS
    ):
        return False
    try:
        lines = ListReader(card_names(studio_pack).values()).lines(list_text(name, data)[0])
    except PackError:
        return False
    kinds = [line.kind for line in lines]
    if kinds.count(Kind.CARD) <= kinds.count(Kind.UNKNOWN):
        return False
    try:
        return card_table(studio_pack).name not in uploaded_pack(studio_pack.format, {name: data}).pages
    except PackError:
        return True


def newer_pack(studio_pack: StudioPack, files: Mapping[str, bytes]) -> RawPack:
    """As `uploaded_pack`, but a deck list needs no folder."""
    placed = {
        f"{DECKS}/{name}"
        if studio_pack.takes_decks and is_loose_list(studio_pack, name, data)
        else name: data
        for name, data in files.items()
    }
    newer = uploaded_pack(studio_pack.format, placed)
    for name in files:
        newer.list_sources.pop(name, None)
    return newer


def take_upload(studio_pack: StudioPack, newer: RawPack, files: Mapping[str, bytes]) -> None:
    """A workbook speaks for all of its decks, even if it no longer has a sheet of them."""
    is_workbook = any(name.lower().endswith((".xlsx", ".xlsm", ".xls", ".ods")) for name in files)
    sources = set(newer.list_sources.values()) | ({FROM_SHEET} if is_workbook and newer.pages else set())
    shown = studio_pack.lists
    if newer.lists and not sources:
        studio_pack.raw.lists = dict(shown)  # A deck that is added does not drive out ours.
    if gone := [name for name in studio_pack.raw.absorb(newer, sources) if name in shown]:
        titles = ", ".join(PurePosixPath(name).stem for name in gone)
        message = (
            f"These decks came with an earlier upload but not with the last, and were removed: {titles}."
        )
        studio_pack.raw.warnings.append(Problem(message))
