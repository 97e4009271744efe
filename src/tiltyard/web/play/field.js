// Where the fight is drawn.

import { h } from "../kit/dom.js";

export class Field {
  element = h(".field-view");
  open() {}
  show() {}
  pan() {}
  zoom() {}
  placeOf = ([x, y]) => [10 * x, 10 * y];
}
