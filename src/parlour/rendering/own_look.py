"""What a row's look columns come to on its piece. `look.html` draws it."""

import re
from dataclasses import dataclass

from parlour.core import Json
from parlour.packs.cells import key
from parlour.rendering.fitting import SIGN

COLOUR = re.compile(r"#[0-9a-f]{6}")
EVEN_CONTRAST = 0.179  # The luminance on which black and white read equally well, at 4.58 to 1.
GEMS = {
    "uncommon": ("uncommon", "u", "uc", "silver"),
    "rare": ("rare", "r", "gold"),
    "epic": ("epic", "e", "superrare", "sr", "veryrare"),
    "legendary": ("legendary", "l", "mythic", "mythicrare", "m", "ultrarare", "ur", "unique"),
}
GEM_FOR = {word: gem for gem, words in GEMS.items() for word in words}


def luminance(levels: bytes) -> float:
    """As WCAG defines it."""
    shares = (level / 255 for level in levels)
    linear = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return float(sum(weight * light for weight, light in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


def frame_vars(colour: object) -> str:
    """For `data-vars`, with the ink that reads on it. Only numbers come out, whatever a program put in the pack."""
    if not (isinstance(colour, str) and COLOUR.fullmatch(colour)):
        return ""
    red, green, blue = levels = bytes.fromhex(colour[1:])
    return f"own-red={red} own-green={green} own-blue={blue} own-ink={0 if luminance(levels) > EVEN_CONTRAST else 255}"


@dataclass(frozen=True)
class OwnLook:
    flavour: str
    rarity: str
    artist: str
    frame: str

    @property
    def gem(self) -> str:
        return GEM_FOR.get(key(self.rarity), "common")

    @property
    def credits(self) -> str:
        return " · ".join(filter(None, [self.rarity, self.artist and f"Art: {self.artist}"]))

    @property
    def measured_credits(self) -> str:
        """With a sign for the gem."""
        return SIGN * bool(self.rarity) + self.credits

    @property
    def has_words(self) -> bool:
        return bool(self.flavour or self.rarity or self.artist)


def own_look(row: Json) -> OwnLook:
    flavour, rarity, artist = (str(row.get(column) or "") for column in ("flavour", "rarity", "artist"))
    return OwnLook(flavour, rarity, artist, frame_vars(row.get("frame")))
