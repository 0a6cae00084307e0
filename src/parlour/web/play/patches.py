"""A frame is mostly the one before it, so a page is sent only the lines that it does not have."""

from array import array

from parlour.core import Json

Patch = list[str | list[int]]
"""New lines, and runs of the last frame's lines as `[first, end]`. `patches.js` puts them together."""


class Patcher:
    """One connection's. It keeps only the hashes of the lines that it sent last."""

    def __init__(self) -> None:
        self.sent = array("q")

    def shorten(self, frame: Json) -> Json:
        """The frame with a `patch` in place of its `html`, unless it is the first."""
        lines = frame["html"].split("\n")
        old, new = self.sent.tolist(), list(map(hash, lines))
        self.sent = array("q", new)
        if not old:
            return frame
        shorter = {**frame, "patch": patch(old, new, lines)}
        del shorter["html"]
        return shorter


def patch(old: list[int], new: list[int], lines: list[str]) -> Patch:
    places = dict(zip(old, range(len(old)), strict=True))
    following = [*old, None]
    parts: Patch = []
    run = [0, len(old)]
    for digest, line in zip(new, lines, strict=True):
        if following[run[1]] == digest:
            run[1] += 1
        elif (place := places.get(digest)) is not None:
            parts.append(run := [place, place + 1])
        else:
            parts.append(line)
            run = [0, len(old)]
    return parts
