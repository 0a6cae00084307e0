"""Draws the installed app's icons from static/icon.svg. Run it from the project's folder, with Chromium's path."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path("src/parlour/web/static")
FELT = "background: #1e312a"
# Android shows a badge's outline alone, so the front card's edge and star are cut out of it.
BADGE = """
  .outline rect { fill: white } .outline g rect { stroke: black; stroke-width: 4 } .outline path { fill: black }
"""

# Each has its size in pixels, the share of that which the picture takes, and its background.
ICONS = {
    "icon-192": (192, 0.8, f"{FELT}; border-radius: 22%"),
    "icon-512": (512, 0.8, f"{FELT}; border-radius: 22%"),
    "icon-maskable": (512, 0.68, FELT),  # A phone may cut it to a circle of four fifths its width.
    "icon-apple": (180, 0.8, FELT),  # iOS rounds the corners itself.
}
BADGE_PIXELS = 96


def icon(picture: str, share: float, background: str) -> str:
    return f"""<style>svg {{ width: {share:%} }}</style>
      <div style="position: fixed; inset: 0; display: grid; place-items: center; {background}">{picture}</div>"""


def badge(picture: str) -> str:
    return f"""<style>{BADGE}</style>
      <svg viewBox="0 0 64 64" style="position: fixed; inset: 0">
        <mask id="cards" class="outline">{picture}</mask>
        <rect width="64" height="64" fill="white" mask="url(#cards)"/>
      </svg>"""


def main() -> None:
    picture = (STATIC / "icon.svg").read_text(encoding="utf-8")
    pages = {name: (size, icon(picture, *look)) for name, (size, *look) in ICONS.items()}
    pages["badge"] = (BADGE_PIXELS, badge(picture))
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=sys.argv[1]).new_page()
        for name, (size, html) in pages.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(html)
            page.screenshot(path=STATIC / "app" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
