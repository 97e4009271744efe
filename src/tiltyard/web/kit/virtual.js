// A list of any length that only ever has the rows in view.

import { fill, h } from "./dom.js";

export class VirtualList {
  #count = 0;
  #window = h(".window");
  #length = h("div");

  /** Every row is `height` pixels tall, and `render` makes the one at an index. */
  constructor(height, render, attributes = {}) {
    this.height = height;
    this.render = render;
    this.element = h(".virtual.grow", { onscroll: () => this.draw(), ...attributes }, this.#window, this.#length);
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  get count() {
    return this.#count;
  }

  set count(count) {
    this.#count = count;
    this.#length.style.height = `${count * this.height}px`;
    this.draw();
  }

  /** Scroll no further than it takes to show this row. */
  reveal(index) {
    const { element, height } = this;
    const lowest = (index + 1) * height - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, lowest), index * height);
    this.draw();
  }

  draw() {
    const { scrollTop, clientHeight } = this.element;
    const first = Math.floor(scrollTop / this.height);
    const last = Math.min(this.#count, Math.ceil((scrollTop + clientHeight) / this.height));
    this.#window.style.translate = `0 ${first * this.height - scrollTop}px`;
    fill(this.#window, Array.from({ length: Math.max(0, last - first) }, (_, at) => this.render(first + at)));
  }
}
