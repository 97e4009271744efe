// Drawing in CSS pixels, in the theme's colours. It also remembers what can be clicked.

const TOKENS = ["ground", "panel", "raised", "sunken", "line", "ink", "soft", "faint", "accent", "good", "bad", "doubt", "link"];
const FAMILY = 'system-ui, "Segoe UI", Roboto, "Noto Sans", "Liberation Sans", sans-serif';
export const TURN = 2 * Math.PI;

// Sides differ in shape as well as colour: [corners, the angle of the first, size against a circle's].
const SHAPES = [
  null, [4, 0, 1.2], [6, 0, 1.08], [4, TURN / 8, 1.25],
  [5, -TURN / 4, 1.12], [3, -TURN / 4, 1.35], [8, TURN / 16, 1.05], [3, TURN / 4, 1.35],
];

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
export const mix = (from, to, share) => from + (to - from) * share;
export const easeOut = (share) => 1 - (1 - clamp(share, 0, 1)) ** 3;

function distanceTo({ x, y, toX = x, toY = y }, pointX, pointY) {
  const [alongX, alongY] = [toX - x, toY - y];
  const share = clamp(((pointX - x) * alongX + (pointY - y) * alongY) / (alongX ** 2 + alongY ** 2 || 1), 0, 1);
  return Math.hypot(x + share * alongX - pointX, y + share * alongY - pointY);
}

export class Pen {
  width = 0;
  height = 0;
  #targets = [];
  #taken = [];
  #font;
  #widths = new Map();

  constructor(canvas) {
    this.context = canvas.getContext("2d", { alpha: false });
  }

  readTheme() {
    const style = getComputedStyle(document.documentElement);
    const token = (name) => style.getPropertyValue(`--${name}`).trim();
    this.colours = Object.fromEntries(TOKENS.map((name) => [name, token(name)]));
    this.sides = SHAPES.map((_, side) => token(`side-${side}`));
  }

  /** The colour of a side, or of the field itself. */
  side(side) {
    return side == null ? this.colours.faint : this.sides[side % this.sides.length];
  }

  begin(width, height) {
    const { canvas } = this.context;
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    Object.assign(this, { width, height });
    this.#targets = [];
    this.vacate();
    this.#font = null;
    this.context.setTransform(across / width, 0, 0, down / height, 0, 0);
    Object.assign(this.context, { textBaseline: "middle", lineJoin: "round", lineCap: "round" });
  }

  /** Paint the current path. `tint` is the opacity of the fill alone. */
  paint({ fill, stroke, width = 1, alpha = 1, tint = 1, dash }) {
    const { context } = this;
    if (fill) {
      context.globalAlpha = alpha * tint;
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.globalAlpha = alpha;
      context.strokeStyle = stroke;
      context.lineWidth = width;
      if (dash) context.setLineDash(dash);
      context.stroke();
      if (dash) context.setLineDash([]);
    }
  }

  /** A plain rectangle, which is far cheaper than a path. */
  block(x, y, width, height, fill, alpha = 1) {
    this.context.globalAlpha = alpha;
    this.context.fillStyle = fill;
    this.context.fillRect(x, y, width, height);
  }

  box(x, y, width, height, corner, style) {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, corner);
    this.paint(style);
  }

  circle(x, y, radius, style, from = 0, to = TURN) {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(radius, 0), from, to);
    this.paint(style);
  }

  /** Through [x, y] points. One with a `fill` is closed. */
  path(points, style) {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
    if (style.fill) this.context.closePath();
    this.paint(style);
  }

  /** A side's own shape. */
  emblem(side, x, y, radius, style) {
    const shape = SHAPES[side % SHAPES.length];
    if (!shape) return this.circle(x, y, radius, style);
    const [corners, first, size] = shape;
    this.context.beginPath();
    for (let corner = 0; corner < corners; corner++) {
      const angle = first + (corner * TURN) / corners;
      this.context.lineTo(x + radius * size * Math.cos(angle), y + radius * size * Math.sin(angle));
    }
    this.context.closePath();
    this.paint(style);
  }

  /** `halo` keeps it legible over anything. */
  text(text, x, y, { size = 12, weight = 500, fill = this.colours.ink, align = "center", alpha = 1, halo = false } = {}) {
    const { context } = this;
    this.#setFont(size, weight);
    context.textAlign = align;
    context.globalAlpha = alpha;
    if (halo) {
      context.strokeStyle = this.colours.sunken;
      context.lineWidth = 3.5;
      context.strokeText(text, x, y);
    }
    context.fillStyle = fill;
    context.fillText(text, x, y);
  }

  measure(text, size, weight = 500) {
    const key = `${size} ${weight} ${text}`;
    if (this.#widths.size > 5000) this.#widths.clear();
    if (!this.#widths.has(key)) {
      this.#setFont(size, weight);
      this.#widths.set(key, this.context.measureText(text).width);
    }
    return this.#widths.get(key);
  }

  /** The text, cut short if it is wider than `room`. */
  fitted(text, room, size, weight) {
    const width = this.measure(text, size, weight);
    return width <= room ? text : `${text.slice(0, Math.max(1, Math.floor((text.length * room) / width) - 2)).trimEnd()}…`;
  }

  #setFont(size, weight) {
    const font = `${weight} ${size}px ${FAMILY}`;
    if (font !== this.#font) this.context.font = this.#font = font;
  }

  /** Keep words off a rectangle about a point. */
  occupy(x, y, width, height) {
    this.#taken.push({ x, y, width, height });
  }

  /** Let what is drawn next cover the words so far. */
  vacate() {
    this.#taken = [];
  }

  isFree(x, y, width, height) {
    const overlaps = (other) => 2 * Math.abs(other.x - x) < other.width + width && 2 * Math.abs(other.y - y) < other.height + height;
    return !this.#taken.some(overlaps);
  }

  /** Occupy a rectangle if all of it is free. Returns whether it was. */
  claim(x, y, width, height) {
    if (!this.isFree(x, y, width, height)) return false;
    this.occupy(x, y, width, height);
    return true;
  }

  /** Make clickable whatever is within `reach` of a point, or of the stretch from it to (`toX`, `toY`). */
  offer(pick, where) {
    this.#targets.push({ pick, ...where });
  }

  /** What was drawn last lies on top. With a `kind`, all others are seen through. */
  pickAt(x, y, kind) {
    return this.#targets.findLast((target) => (!kind || target.pick.kind === kind) && distanceTo(target, x, y) <= target.reach)?.pick;
  }

  get targets() {
    return this.#targets;
  }
}
