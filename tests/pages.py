"""What a table's page is sent, and what it makes of that, without a browser."""

import json
import re

from parlour.web.play.connection import encoded
from parlour.web.play.frames import Viewpoint
from parlour.web.play.regions import Regions
from parlour.web.play.updates import Shown, Update

MARKER = re.compile(r"<!--region (.*?)-->")


def made_whole(frame, held):
    """Gives a frame its `html`, as `regions.js` does. `held` has the regions of the frames before it."""

    def filled(name):
        return MARKER.sub(lambda marker: filled(marker[1]), held[name])

    held.update(frame["regions"])
    frame["html"] = filled("#table")
    return frame


class OpenPage:
    def __init__(self, visitor, holding=None, since="now", regions=None):
        self.visitor, self.shown, self.held = visitor, Shown(Viewpoint(holding), since), {}
        self.regions = Regions() if regions is None else regions

    def catch_up(self, table, animated=True):
        """The frames that it is sent."""
        if table.version <= self.shown.version:
            return []
        update = Update(table, self.regions)
        sent = encoded({"frames": list(update.frames(self.shown, self.visitor, animated))})
        self.shown = update.shown_after(self.shown, self.visitor)
        update.finish()
        return [made_whole(frame, self.held) for frame in json.loads(sent)["frames"]]
