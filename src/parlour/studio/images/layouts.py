"""Which files there are in an export of single images, for a print shop, or for Screentop."""

from collections.abc import Callable

from parlour.packs.raw_sheets import write_csv
from parlour.studio.images.plan import Corners, FileNames, ImageFile, Pieces, Plan, Side, sheet, sheetfuls

BLEED = 75  # In pixels, for both edges together: an eighth of an inch on each.
POKER = (750, 1050)
NEARLY = 15  # Print shops' poker size is in inches, and a little over 63 by 88 mm.


def single_files(pieces: Pieces, suffix: str, index: str, file_of: Callable[[str, Side], ImageFile]) -> Plan:
    """A folder for each table, with each front and each different back, and a list of what goes together."""
    plan, lines = Plan(), [["table", "name", "copies", "front", "back", "width (mm)", "height (mm)"]]
    for table, its_pieces in pieces.by_table().items():
        folder, back_names, backs = table + suffix, FileNames(), dict[Side, str]()
        for piece, name in zip(its_pieces, FileNames().of(its_pieces), strict=True):
            front = f"{folder}/{name}.png"
            plan.images.append(file_of(front, piece.front))
            if piece.back.markup and piece.back not in backs:
                groups = {each.group for each in its_pieces if each.back == piece.back}
                wish = f"back {piece.group}" if len(groups) == 1 else "back"
                backs[piece.back] = f"{folder}/backs/{back_names.new(wish)}.png"
            back, size = backs.get(piece.back, ""), (f"{length:g}" for length in piece.front.size)
            lines.append([piece.table.name, piece.title, str(piece.copies), front, back, *size])
        plan.images += [file_of(name, back) for back, name in backs.items()]
    plan.documents[index] = write_csv(lines)
    return plan


def png(pieces: Pieces) -> Plan:
    return single_files(
        pieces, "", "pieces.csv", lambda name, side: ImageFile(name, [side], side.pixels, Corners.CLEAR)
    )


def with_bleed(name: str, side: Side) -> ImageFile:
    trimmed = side.pixels
    for poker in (POKER, POKER[::-1]):
        if all(0 <= theirs - ours <= NEARLY for theirs, ours in zip(poker, trimmed, strict=True)):
            trimmed = poker
    canvas = trimmed[0] + BLEED, trimmed[1] + BLEED
    return ImageFile(name, [side], side.pixels, Corners.FILLED, canvas=canvas)


def printer(pieces: Pieces) -> Plan:
    return single_files(pieces, "-with-bleed", "order.csv", with_bleed)


def screentop(pieces: Pieces) -> Plan:
    """Sheets of fronts, each with a sheet of its different backs, and a list of where each piece is."""
    plan, lines = (
        Plan(),
        [["table", "name", "copies", "fronts", "columns", "rows", "index", "backs", "back index"]],
    )
    for table, its_pieces in pieces.by_table().items():
        for number, some in enumerate(sheetfuls(its_pieces), 1):
            name = f"screentop-{table}-{number}"
            fronts = sheet(name, [piece.front for piece in some], Corners.CLEAR)
            different = list(dict.fromkeys(piece.back for piece in some if piece.back.markup))
            backs = [sheet(f"{name}-backs", different, Corners.CLEAR)] if different else []
            plan.images += [fronts, *backs]
            for index, piece in enumerate(some, 1):
                place = [fronts.name, fronts.columns, fronts.rows, index]
                back = [backs[0].name, different.index(piece.back) + 1] if piece.back.markup else ["", ""]
                lines.append(list(map(str, [piece.table.name, piece.title, piece.copies, *place, *back])))
    plan.documents["screentop.csv"] = write_csv(lines)
    return plan
