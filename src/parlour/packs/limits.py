"""How large a pack may be. Each limit is far above any real game, and is checked before the work that it bounds."""

MEGABYTE = 10**6
MOST_BYTES = 200 * MEGABYTE
"""For all of a pack's files together, as they are given and again once unpacked."""
MOST_SHEET_BYTES = 20 * MEGABYTE
"""For one text file, or one sheet inside a workbook."""
MOST_FILES = 2_000
MOST_ROWS = 20_000
MOST_CELLS = 2_000_000
"""For the rectangle from a sheet's first cell to its last filled one."""
LONGEST_CELL = 2_000
LONGEST_SIDE = 700
"""What a picture is reduced to, in pixels: close to 300 dots an inch across a card's width."""
LONGEST_SIDE_OF_A_BACK = 1125
"""The same for a back, which covers a whole card."""
LONGEST_SIDE_IN_PRINT = 1800
"""The same, for a pack that is read only to be drawn at 300 dots an inch."""
SIDES_OF_PRINT_COPIES = (LONGEST_SIDE_OF_A_BACK, 1500, LONGEST_SIDE_IN_PRINT)
"""The studio keeps a second copy for exports, at the first of these that leaves it `CARD_WIDTH` across."""
CARD_WIDTH = 744
"""63 mm at 300 dots an inch."""
MOST_PIXELS = 120_000_000
MOST_JPEG_PIXELS = 250_000_000
"""A JPEG is decoded at a fraction of its size, so it can be larger. Phones make up to 200 megapixels."""
