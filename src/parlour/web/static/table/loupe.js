// A piece enlarged: on resting the mouse or the focus on it, or on a long press.

const PRESS_MS = 420;
const GAP_PIXELS = 10;

const within = (value, most) => Math.max(GAP_PIXELS, Math.min(value, most - GAP_PIXELS));

function aboveOrBelow(piece, width, height) {
  const box = piece.getBoundingClientRect();
  const above = box.y - height - GAP_PIXELS;
  return [box.x + (box.width - width) / 2, above > -height / 4 ? above : box.bottom + GAP_PIXELS];
}

export function offerLoupe({ pieceAt, enlarged, hoverMs = PRESS_MS, place = () => null, opensOnTap = () => false }) {
  const loupe = Object.assign(document.createElement("div"), { id: "loupe", popover: "manual", ariaHidden: "true" });
  document.body.append(loupe);
  const under = (target) => target instanceof Element && pieceAt(target);
  let timer = null;
  let subject = null;
  let pointedAt = null;
  let heldDown = false;

  function hide() {
    clearTimeout(timer);
    subject = null;
    loupe.togglePopover(false);
    loupe.replaceChildren();
  }

  function show(piece) {
    if (!piece.isConnected || under(piece) !== piece) return hide();
    subject = piece;
    loupe.replaceChildren(...enlarged(piece));
    loupe.togglePopover(true);
    const { offsetWidth: width, offsetHeight: height } = loupe;
    const [left, top] = place(piece, width, height) ?? aboveOrBelow(piece, width, height);
    loupe.style.left = `${within(left, innerWidth - width)}px`;
    loupe.style.top = `${within(top, innerHeight - height)}px`;
  }

  function showSoon(piece, pressed = false) {
    hide();
    if (!piece) return;
    const open = () => {
      heldDown = pressed;
      show(piece);
    };
    timer = setTimeout(open, pressed ? PRESS_MS : hoverMs);
  }

  addEventListener("pointermove", ({ target, pointerType, buttons }) => {
    if (pointerType !== "mouse" || buttons || under(target) === pointedAt) return;
    pointedAt = under(target);
    showSoon(pointedAt);
  });
  addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && showSoon(under(target)));
  addEventListener("pointerdown", ({ target, pointerType }) => {
    heldDown = false;
    showSoon(pointerType !== "mouse" && under(target), true);
  });
  document.documentElement.addEventListener("mouseleave", hide);
  addEventListener("pointerup", hide);
  addEventListener("pointercancel", hide);
  addEventListener("keydown", hide, true);
  addEventListener("contextmenu", (event) => event.pointerType === "touch" && under(event.target) && event.preventDefault());
  document.addEventListener("parlour:frame", () => subject && show(subject));

  // A long press is a look, never a move.
  addEventListener(
    "click",
    (event) => {
      const piece = under(event.target);
      const tapped = piece && opensOnTap(piece);
      if (heldDown || tapped) event.stopPropagation();
      if (tapped && !heldDown) show(piece);
      heldDown = false;
    },
    true,
  );
}
