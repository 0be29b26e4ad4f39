// One half of an explorer's picture, with the point that can be dragged if it has one.

import { create, find } from "./page.js";
import { paint } from "./paint.js";

export class Panel {
  /** @type {import("./paint.js").Marks | undefined} */
  #marks;

  /**
   * @param {HTMLElement} element
   * @param {(place: number[]) => void} onDrag
   */
  constructor(element, onDrag) {
    this.element = element;
    this.canvas = find(element, "canvas", HTMLCanvasElement);
    /** @type {import("./paint.js").Drawing} */
    this.drawing = JSON.parse(element.dataset.drawing ?? "");
    this.handle = this.drawing.drag ? create("span", { className: "handle" }) : undefined;
    if (this.handle) this.#listenForDrags(this.handle, onDrag);
    new ResizeObserver(() => this.#fitCanvas()).observe(element);
    addEventListener("resize", () => this.#fitCanvas()); // zooming changes only the density
  }

  #fitCanvas() {
    const scale = (this.element.clientWidth * devicePixelRatio) / this.drawing.width;
    this.canvas.width = Math.round(this.drawing.width * scale);
    this.canvas.height = Math.round(this.drawing.height * scale);
    if (this.#marks) this.show(this.#marks);
  }

  /** @param {import("./paint.js").Marks} marks */
  show(marks) {
    this.#marks = marks;
    paint(this.canvas, this.drawing, marks);
    const { width, height, box, drag } = this.drawing;
    if (!this.handle || !drag) return;
    const [left, right, top, bottom] = box;
    const [x, y] = marks[drag];
    this.handle.style.left = `${(100 * Math.min(Math.max(x, left), right)) / width}%`;
    this.handle.style.top = `${(100 * Math.min(Math.max(y, top), bottom)) / height}%`;
  }

  /**
   * @param {HTMLElement} handle
   * @param {(place: number[]) => void} onDrag
   */
  #listenForDrags(handle, onDrag) {
    const { element, drawing } = this;
    element.append(handle);
    /** @param {PointerEvent} pointer */
    const placeOf = ({ clientX, clientY }) => {
      const { left, top, width } = element.getBoundingClientRect();
      return [clientX - left, clientY - top].map((pixels) => (pixels * drawing.width) / width);
    };
    element.addEventListener("pointerdown", (pointer) => {
      const [x, y] = placeOf(pointer);
      const [left, right, top, bottom] = drawing.box;
      // A finger anywhere but on the point is scrolling the page.
      const isOnMap = pointer.pointerType !== "touch" && left < x && x < right && top < y && y < bottom;
      if (!this.#marks || pointer.button !== 0 || !(pointer.target === handle || isOnMap)) return;
      pointer.preventDefault();
      element.setPointerCapture(pointer.pointerId);
      onDrag([x, y]);
    });
    element.addEventListener("pointermove", (pointer) => {
      if (element.hasPointerCapture(pointer.pointerId)) onDrag(placeOf(pointer));
    });
  }
}
