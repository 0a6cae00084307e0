"""Taking a card maker's markup out of a cell, and writing its icons as words."""

import html
import re
from collections import Counter
from collections.abc import Container, Sequence
from functools import lru_cache

from parlour.games.pivot.dialects.patterns import rows_of
from parlour.games.pivot.engine.speech import ANY_SYMBOL_IN_WORDS
from parlour.games.pivot.language.words import NUMBERS
from parlour.packs.cells import key, tidy
from parlour.packs.names import Names, outline

WORDS = {icon: word for row in rows_of("icons.txt") for word, _, *icons in [row.split()] for icon in icons}
EMOJI = [icon for icon in WORDS if not icon.isascii()]
HAS_MARKUP = re.compile(rf"^#|[<\[{{&*_`\\【{''.join(EMOJI)}]|:\w+:|\([TtPp]\)|\([A-Z][a-z]+\)")
STYLES = "b|i|u|em|strong|bold|italic|span|font|colou?r|size|small|big|center|nobr|ul|ol|sup|sub|trait|type|keyword|kw"
STYLE = re.compile(rf"</?(?:{STYLES})(?:[ =][^<>]*)?>", re.IGNORECASE)
BB_STYLE = re.compile(rf"\[({STYLES})(?:=[^\[\]]*)?\](.*?)\[/\1\]", re.IGNORECASE | re.DOTALL)
BREAK = re.compile(r"</?(?:br|p|div|hr|li)(?: [^<>]*)?/?>|\[br\]|\\n", re.IGNORECASE)
EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.+?)(?<=\S)\1(?![\w*])")
PICTURE = re.compile(
    r"""<(?:img|sprite|icon)\b[^<>]*?(?:src|name)=["']?(?:[^"'<>]*/)?([\w -]+?)(?:\.\w+)?["' ][^<>]*>"""
    r"|!\[[^\[\]]*\]\((?:[^()]*/)?([\w -]+)\.\w+\)|\[img[^\[\]]*\](?:[^\[\]]*/)?([\w -]+)\.\w+\[/img\]"
    r"""|<(?:span|i) class=["'](?:[\w -]*[ -])?(\w+)["']></(?:span|i)>|<(?:sym|symbol|icon)>([\w ]+)</\w+>""",
    re.IGNORECASE,
)
BRACKETS = str.maketrans("【】", "[]")
HEADING = re.compile(r"^#{1,6} (?!of )(.+?):?\n", re.MULTILINE)
CHOICE = re.compile(r"\{(\w+)/(\w+)\}")
SLANTED_LINE = re.compile(
    r"^(?:<i>|<em>|\[i\]|\*|_)([^<>*_\[\]\n]+)(?:</i>|</em>|\[/i\]|\*|_)$", re.MULTILINE
)
SLANTED_END = re.compile(rf"(?<=[.)]) {SLANTED_LINE.pattern[1:]}", re.MULTILINE)
GAME_WORD = re.compile(
    r"[\d:(){}+~]|\b(?:card|character|resource|product|clash|environment|counter|point|vp|turn|hand|deck|library|draw"
    r"|gain|pay|discard|remove|destroy|(?:un)?pivot|(?:un)?tap|play|player|opponent"
    r"|target|only|can't|cannot|damage|skip|win|lose)(?:e?s|ed)?\b",
    re.IGNORECASE,
)
NAME = r"(?:(?:icon|sym|symbol)[:=_-])?([\w +-]{1,40})"
ICON = re.compile(
    rf"\{{\{{{NAME}\}}\}}|\[\[{NAME}\]\]|\{{{NAME}\}}|\[{NAME}\]|<{NAME}/?>|(?<![^\W\d]):(\w{{1,40}}):"
    rf"|([{''.join(EMOJI)}])\ufe0f?|\(([TtPp]|[A-Z][a-z]+)\)"
)
COUNTED = re.compile(r"(\d*) ?(.*)")
SIGNS = ("Pivot", "VP", "card", "cards")
LONGEST_SHORT_NAME = 3
# {T} is a symbol where it is gained. {E} before a dash is how one game writes pivoting, and may be a symbol too.
GAINED = re.compile(r"(?i)\b(?:gain|add|pay|get)s? (?:\d+ ?|\{\w\})*$")
EXERTED = re.compile(r"(?:,[^.:\n]*)? ?[-–—] ")

# A symbol's icon is first written between \x02 and \x03, with any count, and another icon between two \x04.
MARKED = re.compile(r"\x02(\d*)([^\x03]*)\x03(?: ?[x×] ?(\d+))?")
RUN = re.compile(rf"{MARKED.pattern}(?: ?{MARKED.pattern})*")
NUMBER = rf"(?:\d|\b(?:{NUMBERS.replace(' ', '|')}|an?|x))"
HAS_COUNT = re.compile(
    rf"(?:{NUMBER} ?[x×]?|{NUMBER} (?:more|less|fewer|extra|additional)|{NUMBER} \w+(?:, \w+)*,? or"
    r"|\b(?:with|each|any|no|much|your|their|this|that)) ?$",
    re.IGNORECASE,
)
NAMES_A_COUNTER = re.compile(r" (?:counter|token)", re.IGNORECASE)
NEEDS_NO_COUNT = re.compile(r" (?:equal|talent|character)", re.IGNORECASE)


def without_markup(text: str, symbols: Sequence[str], keywords: Container[str] = ()) -> str:
    """The author's words alone. An icon that names nothing, or is one of the pack's `keywords`, is left as it is."""
    if not HAS_MARKUP.search(text):
        return text
    marked = ICON.sub(lambda icon: word_for(icon, symbols, keywords), without_styles(text))
    words = ""
    for before, run in zip(RUN.split(marked)[:: RUN.groups + 1], [*RUN.finditer(marked), None], strict=True):
        words += before
        if run:
            words = re.sub(r"(?<=\d) ?[x×] ?$", " ", words)
            words += " " * words[-1:].isalnum() + goods_in(run, words)
    return tidy(re.sub(r"(?<=\w)\x04(?=\w)", " ", words.replace("\x04\x04", ", ")).replace("\x04", ""))


def cell_without_markup(cell: str) -> str:
    """A cost or a list of talents, in which each icon is a symbol: `2{Metal}{Craft}` is `2 Metal, Craft`."""
    if not HAS_MARKUP.search(cell):
        return cell
    named = ICON.sub(lambda icon: f" {symbol_for(name_of(icon))},", without_styles(cell))
    return tidy(re.sub(r",(?= ?[x×] ?\d+ *(?:[,;+]|$))|, *(?=[,;+/]|or\b|$)", " ", named))


def without_styles(text: str) -> str:
    text = PICTURE.sub(lambda picture: f"{{{name_of(picture)}}}", text.translate(BRACKETS))
    text = CHOICE.sub(r"{\1} or {\2}", BREAK.sub("\n", re.sub(r"(?i)<li>", "\n• ", text)))
    text = HEADING.sub(r"\1: ", text)
    text = SLANTED_LINE.sub(lambda line: in_quotes(line[1]) if is_flavour(line[1]) else line[0], text)
    text = STYLE.sub("", SLANTED_END.sub(lambda end: "" if is_flavour(end[1]) else end[0], text))
    for pattern in (BB_STYLE, EMPHASIS):
        while (plainer := pattern.sub(r"\2", text)) != text:
            text = plainer
    return re.sub(r"\n\s*\n", "\n", html.unescape(text).replace("\N{NO-BREAK SPACE}", " "))


def in_quotes(line: str) -> str:
    return "“" + line.strip('“”"') + "”"


def is_flavour(line: str) -> bool:
    """Whether a line in italics or quotes is some words of which none is a word of the game."""
    return " " in line.strip() and not GAME_WORD.search(line)


def name_of(icon: re.Match[str]) -> str:
    return next(filter(None, icon.groups())).replace("_", " ").strip()


def symbol_for(name: str) -> str:
    return WORDS[name] if name in EMOJI else name


def word_for(icon: re.Match[str], symbols: Sequence[str], keywords: Container[str]) -> str:
    count, name = COUNTED.findall(name_of(icon))[0]
    if count and not name and icon[0][0] == "{":
        return f"\x02{count}{ANY_SYMBOL_IN_WORDS}\x03"
    word = WORDS.get(key(name), "")
    named = symbols_called(symbol_for(name), symbols)
    if name in EMOJI and name in keywords:
        return icon[0]
    if name == "E" and EXERTED.match(icon.string, icon.end()):
        return icon[0] if named else "\x04Pivot\x04"
    is_symbol = key(name) in map(key, symbols) or (name in ("P", "p") and named)
    if (
        word in SIGNS
        and not is_symbol
        and not (name == "T" and named and GAINED.search(icon.string[: icon.start()]))
    ):
        return f"\x04{count} {word}\x04" if count else f"\x04{word}\x04"
    if (
        len(named) == 1
        and icon.string[icon.end() :].lstrip().lower().startswith(named[0].lower())
        and name in EMOJI
    ):
        return ""  # It only decorates the word.
    if len(named) == 1:
        return f"\x02{count}{named[0]}\x03"
    names_a_word = (
        icon[0].startswith("[[")
        or (icon[0][0] == "<" and name.istitle())
        or NAMES_A_COUNTER.match(icon.string, icon.end())
    )
    return name_of(icon) if names_a_word else icon[0]


@lru_cache(maxsize=16)
def forms_of(symbols: tuple[str, ...]) -> Names:
    return Names(symbol + ending for ending in ("", "s") for symbol in symbols)


def symbols_called(name: str, symbols: Sequence[str]) -> list[str]:
    """The symbol of this name, or else all those whose first few letters it is."""
    whole = [
        form if form in symbols else form.removesuffix("s")
        for form in forms_of(tuple(symbols)).candidates(name)
    ]
    wanted = outline(name)
    if whole or not 0 < len(wanted) <= LONGEST_SHORT_NAME:
        return list(dict.fromkeys(whole))
    return [symbol for symbol in symbols if outline(symbol).startswith(wanted)]


def goods_in(run: re.Match[str], before: str) -> str:
    """A row of icons as counts and names. A lone icon is 1 of its symbol, unless the words round it count it."""
    icons = MARKED.findall(run[0])
    after = " " * run.string[run.end() : run.end() + 1].isalnum()
    if len(icons) == 1 and not (icons[0][0] or icons[0][2]):
        bare = HAS_COUNT.search(before[-80:].replace("{X}", "x")) or NEEDS_NO_COUNT.match(
            run.string, run.end()
        )
        return f"{'' if bare else '1 '}{icons[0][1]}{after}"
    counts: Counter[str] = Counter()
    for count, name, times in icons:
        counts[name] += int(count or 1) * int(times or 1)
    return " and ".join(f"{count} {name}" for name, count in counts.items()) + after
