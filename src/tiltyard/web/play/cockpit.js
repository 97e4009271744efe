// The field with the HUD under it, wired to the keyboard, the mouse and a session.

import { BattleView } from "../battle/view.js";
import { fill, h } from "../kit/dom.js";
import { Hud } from "./hud.js";
import { listen } from "./keyboard.js";
import { styled } from "./panel.js";
import { bind } from "./presets.js";
import { Steering } from "./steering.js";

export const cockpitStyle = () => styled("/web/play/play.css");

export class Cockpit {
  #banner = h(".banner");
  #bannerKey;
  #session;
  #kit;
  #hud;
  #steering;
  binding;

  /** `escape` gives the control that takes the focus when Escape leaves the field. */
  constructor(session, { signal, escape, names, openLoadout }) {
    this.#session = session;
    const act = (order) => this.#act(order);
    this.field = new BattleView({
      signal,
      names,
      scoreboard: false,
      onUnit: (unit) => (unit === session.news?.readings?.target?.name ? act({ do: "attack" }) : this.#select(unit)),
      onPoint: (point) => this.#kit?.ground && act({ do: "walk", point }),
    });
    this.#steering = new Steering(this.field, (way) => this.#head(way), signal);
    const label = "The field. Tab chooses a target, and Escape leaves.";
    const hint = h("span.hint", h("kbd", "Esc"), " frees the keyboard");
    this.pitch = h(".pitch", { tabindex: 0, role: "application", "aria-label": label }, this.field.element, hint, this.#banner);
    this.pitch.addEventListener("pointerdown", (event) => event.target.closest(".banner") || this.focus());
    this.element = h(".cockpit", this.pitch);
    const cockpit = this;
    listen(this.pitch, {
      get binding() { return cockpit.binding; },
      press: (key) => this.#press(key, this.field.pointer),
      head: ([right, up]) => this.#head([right, this.#kit?.ground === "tiles" ? -up : up]), // rows count down the page
      hold: () => act({ do: "hold" }),
      attack: () => act({ do: "attack" }),
      nextTarget: () => this.#select(null),
      pause: () => session.news && session.pace({ paused: !session.news.paused }),
      pan: (way) => this.field.pan(way),
      zoom: (way) => (way ? this.field.zoom(way) : this.field.recentre()),
      openLoadout,
      leave: () => escape().focus(),
    }, signal);
    addEventListener("preferences", () => this.#bind(), { signal });
  }

  focus() {
    this.pitch.focus({ preventScroll: true });
  }

  /** A control of this bar that is used with the mouse hands the keyboard straight back. */
  keepFocusFrom(bar) {
    bar.addEventListener("click", ({ detail, target }) => detail && target.closest("button, input") && this.focus());
    return bar;
  }

  /** For a new fight, or a new player. With no `kit`, the tab only watches. */
  open(scene, kit) {
    this.#hud?.element.remove();
    this.#hud?.floating.remove();
    this.#kit = kit;
    this.#hud = kit && new Hud();
    this.binding = undefined;
    if (kit) {
      this.pitch.append(this.#hud.floating);
      this.element.append(this.#hud.element);
    }
    this.#bind();
    this.field.open(scene, kit?.player);
  }

  show({ news, footage }) {
    this.field.show(footage, { speed: news.speed, target: news.readings?.target?.name });
    this.#steering.from(news.readings?.own.position);
    if (news.readings) this.#hud?.show(news);
  }

  /** Something over the top of the field. It is made again only when its `key` changes. */
  announce(key, make) {
    if (key === this.#bannerKey) return;
    const hadFocus = this.#banner.contains(document.activeElement);
    this.#bannerKey = key;
    fill(this.#banner, make?.());
    if (hadFocus) this.focus();
  }

  #bind() {
    if (!this.#kit) return;
    this.binding = bind(this.#kit.keys);
    this.#hud.setKeys(this.binding.groups, (key) => this.#press(key));
    this.#session.hurry();
  }

  #press(key, pointer) {
    const closesIn = key.automatic && !this.#kit.in_turns;
    this.#act(closesIn ? { do: "attack" } : { do: "use", key: key.name, pointer });
  }

  #head(way) {
    if (!this.#kit?.ground) return;
    if (way.some(Boolean)) this.#act({ do: "head", way });
    else this.#session.order({ do: "head", way });
  }

  #select(unit) {
    if (this.#kit) this.#session.order({ do: "select", unit });
  }

  /** The first order starts the fight. Later ones given in a pause wait for it to go on. */
  #act(order) {
    const { news } = this.#session;
    if (!this.#kit || !news) return;
    this.#session.order(order);
    if (news.paused && !news.begun) this.#session.pace({ paused: false });
  }
}
