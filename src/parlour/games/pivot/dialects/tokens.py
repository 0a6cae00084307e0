"""Cutting a text into the words, numbers and signs that the tables match. A line break is ¶."""

import re

from parlour.games.pivot.language import Vocabulary

NO_WORDS = Vocabulary((), (), ())
QUOTES = str.maketrans({**dict.fromkeys("’‘ʼ´`", "'"), **dict.fromkeys("“”„«»", '"')})
SIGNS = str.maketrans(
    {
        **dict.fromkeys("−‐‑‒–", "-"),
        "—": " - ",
        **dict.fromkeys("→⇒➜➔➡➞➝➤►▶▸⟶⟹⇨⮕›", " -> "),
        "×": " x ",
        "!": ".",
    }
)
PICTURES = {"🎲": "a die", "✋": "hand", "🖐": "hand", "🗑": "trash", "📚": "library"}
PICTURE = re.compile(
    rf"(?i)(\b(?:hand|deck|library|die) )?([{''.join(PICTURES)}])( ?(?:remove|destroy|trash|discard|roll))?"
)
BULLET = re.compile(r"^(?:[-*] |\(?[1-9a-d][.)] )|[•●◦▪·]", re.MULTILINE)
TOKEN = re.compile(r"\d+\.\d+|\d+|[^\W\d_]+(?:'t\b)?|'(?:s|ll|ve|re)\b|[-=]+>|[<>]=|\n|\S", re.IGNORECASE)
ABBREVIATION = re.compile(
    r"\b(?i:(opp|opps|max|min|char|res|prod|env|tgt|addl|approx|vs|pts?|ret|req|pvt|unpvt|incl|excl))"
    r"\.(?= [a-z\d(+])|\b(?i:(opp|ea|tgt))\.(?= \w)"
)
CLIPPED = re.compile(r"(?i)\b(add|tgt|pvt|sac|rfp|req|opp)['’](l|d)\b")
DIVIDER = re.compile(r"^\s*[-—–_=]{3,}\s*$| // | \|+ |^[▶►➤▸→] ", re.MULTILINE)
MINUS = re.compile(r"(?<![\d-])(?<!\d )-(?=\d|X\b)|(?<=\d )-(?=\d)")
HYPHEN = re.compile(r"(?<=[^\W\d_])-(?=[^\W\d_])")
# The signs that the tables use among themselves.
MARKS = str.maketrans(dict.fromkeys("§¤¶‡◊\\", "?"))


def in_words(picture: re.Match[str]) -> str:
    """A picture beside its own word only decorates it."""
    before, sign, after = picture.groups("")
    return f"{before}{after}" if before or after else f" {PICTURES[sign]} "


def tokens_of(text: str) -> list[str]:
    text = PICTURE.sub(in_words, text.replace("\N{VARIATION SELECTOR-16}", ""))
    text = ABBREVIATION.sub(r"\1\2", CLIPPED.sub(r"\1\2", text))
    text = DIVIDER.sub("\n", text)
    text = BULLET.sub(" • ", text.translate(QUOTES).translate(MARKS).translate(SIGNS))
    found = TOKEN.findall(MINUS.sub("−", HYPHEN.sub(" ", text)))
    return ["¶" if token == "\n" else "->" if token[1:].endswith(">") else token for token in found]
