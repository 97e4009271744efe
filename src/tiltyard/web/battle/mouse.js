// Telling a click from a drag. Points are [x, y] in the element's own pixels.

const SLACK = 6;

/** `wheel` returns whether it took the turn, which otherwise scrolls the page. */
export function watchMouse(element, { hover, click, drag, wheel }) {
  let held = null;
  const pointOf = (event) => [event.offsetX, event.offsetY];
  element.addEventListener("pointerdown", (event) => {
    held = event.button === 0 ? { from: pointOf(event), dragging: false } : null;
  });
  element.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    hover(point);
    if (!held || !event.buttons) return;
    const [right, down] = [point[0] - held.from[0], point[1] - held.from[1]];
    if (!held.dragging && Math.hypot(right, down) < SLACK) return;
    element.setPointerCapture(event.pointerId);
    held = { from: point, dragging: true };
    drag(right, down);
  });
  element.addEventListener("pointerup", (event) => {
    if (held && !held.dragging) click(pointOf(event));
    held = null;
  });
  element.addEventListener("pointerleave", () => hover(null));
  const turned = (event) => wheel(-Math.max(-1, Math.min(1, event.deltaY / 100))) && event.preventDefault();
  element.addEventListener("wheel", turned, { passive: false });
}
