// Pan and zoom of an SVG, by mouse, touch and keyboard.

/** @typedef {{x: number, y: number}} Point */

const MOST_PIXELS_PER_UNIT = 6;
const MOST_FITTED_PIXELS_PER_UNIT = 2;
const FIT_MARGIN = { x: 16, y: 44 };
const KEY_PAN_PIXELS = 60;
export const ZOOM_STEP = 1.4;

export class Camera {
  #frame;
  #onMove = () => {};
  #size = { width: 1, height: 1 };
  #middle = { x: 0, y: 0 };
  #scale = 1;
  #fitted = true;
  /** @type {Map<number, Point>} */
  #pointers = new Map();

  /** @param {HTMLElement} frame the SVG's parent */
  constructor(frame) {
    this.#frame = frame;
    new ResizeObserver(() => this.#refresh()).observe(frame);
    frame.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    frame.addEventListener("keydown", (event) => this.#onKey(event));
    frame.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      frame.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, this.inFrame(event));
    });
    frame.addEventListener("pointermove", (event) => this.#onDrag(event));
    frame.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
  }

  /**
   * Follows a new picture. One of the same size keeps the view, so that an item can be tuned up close.
   * @param {number} width
   * @param {number} height
   * @param {() => void} onMove
   */
  show(width, height, onMove) {
    this.#onMove = onMove;
    this.#fitted ||= width !== this.#size.width || height !== this.#size.height;
    this.#size = { width, height };
    this.#refresh();
  }

  fit() {
    this.#fitted = true;
    this.#refresh();
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] the point of the frame that stays where it is
   */
  zoom(factor, fixed = this.#frameMiddle()) {
    const before = this.toPicture(fixed);
    this.#scale = Math.min(Math.max(this.#scale * factor, this.#fittingScale() / 2), MOST_PIXELS_PER_UNIT);
    const after = this.toFrame(before);
    this.#pan(fixed.x - after.x, fixed.y - after.y);
  }

  /**
   * Brings a point of the picture into view, if it is not.
   * @param {Point} point
   */
  reveal(point) {
    const [at, middle] = [this.toFrame(point), this.#frameMiddle()];
    if (Math.abs(at.x - middle.x) > middle.x || Math.abs(at.y - middle.y) > middle.y) {
      this.#pan(middle.x - at.x, middle.y - at.y);
    }
  }

  /** @param {MouseEvent} event */
  inFrame({ clientX, clientY }) {
    const { left, top } = this.#frame.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {Point} point */
  toPicture({ x, y }) {
    const middle = this.#frameMiddle();
    return {
      x: this.#middle.x + (x - middle.x) / this.#scale,
      y: this.#middle.y + (y - middle.y) / this.#scale,
    };
  }

  /** @param {Point} point */
  toFrame({ x, y }) {
    const middle = this.#frameMiddle();
    return {
      x: middle.x + (x - this.#middle.x) * this.#scale,
      y: middle.y + (y - this.#middle.y) * this.#scale,
    };
  }

  #frameMiddle() {
    return { x: this.#frame.clientWidth / 2, y: this.#frame.clientHeight / 2 };
  }

  #fittingScale() {
    const across = Math.max(this.#frame.clientWidth - 2 * FIT_MARGIN.x, 1) / this.#size.width;
    const down = Math.max(this.#frame.clientHeight - 2 * FIT_MARGIN.y, 1) / this.#size.height;
    return Math.min(across, down, MOST_FITTED_PIXELS_PER_UNIT);
  }

  #refresh() {
    if (this.#fitted) {
      this.#middle = { x: this.#size.width / 2, y: this.#size.height / 2 };
      this.#scale = this.#fittingScale();
    }
    const { x, y } = this.toPicture({ x: 0, y: 0 });
    const [width, height] = [this.#frame.clientWidth / this.#scale, this.#frame.clientHeight / this.#scale];
    this.#frame.firstElementChild?.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.#onMove();
  }

  /**
   * Moves the picture by so many pixels, but never out of sight.
   * @param {number} right
   * @param {number} down
   */
  #pan(right, down) {
    this.#fitted = false;
    this.#middle = {
      x: Math.min(Math.max(this.#middle.x - right / this.#scale, 0), this.#size.width),
      y: Math.min(Math.max(this.#middle.y - down / this.#scale, 0), this.#size.height),
    };
    this.#refresh();
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    this.zoom(Math.exp(-pixels / 400), this.inFrame(event));
  }

  /** @param {PointerEvent} event */
  #onDrag(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = this.inFrame(event);
    this.#pointers.set(event.pointerId, to);
    const otherFinger = [...this.#pointers.values()].find((point) => point !== to);
    if (otherFinger) {
      const spread = (/** @type {Point} */ { x, y }) => Math.hypot(x - otherFinger.x, y - otherFinger.y) + 1;
      this.zoom(spread(to) / spread(from), otherFinger);
    } else {
      this.#pan(to.x - from.x, to.y - from.y);
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowLeft: () => this.#pan(KEY_PAN_PIXELS, 0),
      ArrowRight: () => this.#pan(-KEY_PAN_PIXELS, 0),
      ArrowUp: () => this.#pan(0, KEY_PAN_PIXELS),
      ArrowDown: () => this.#pan(0, -KEY_PAN_PIXELS),
      "+": () => this.zoom(ZOOM_STEP),
      "=": () => this.zoom(ZOOM_STEP),
      "-": () => this.zoom(1 / ZOOM_STEP),
      0: () => this.fit(),
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }
}
