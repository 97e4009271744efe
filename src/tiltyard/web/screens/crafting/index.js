// A character's life outside its fights: the workshop, its gear, the world and its training.

import { call, remember } from "../../api.js";
import { badge, button, dialog, hideTip, notice, segments, select, toast } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { sentence, spoken, titled } from "../../kit/words.js";
import { latest } from "../../tryouts/telling.js";
import { bagOf } from "./bag.js";
import { characterTab, creationForm, deletion } from "./character.js";
import { gearTab } from "./gear.js";
import { workshopTab } from "./workshop.js";
import { worldTab } from "./world.js";

const TABS = { workshop: workshopTab, gear: gearTab, world: worldTab, character: characterTab };
const LINES_OF_NEWS = 30;

export async function mount(root, { query, onRevision }) {
  const [bar, main, side] = [h("header.bar"), h(".main"), h("aside.stack")];
  let names, tabs;
  let tab = Object.hasOwn(TABS, query.tab) ? query.tab : "workshop";

  /** What every part of the screen is given. */
  const life = {
    atlas: null,
    who: query.who,
    outlook: null,
    news: [],

    ask: (name, given) => call(`crafting/${name}`, { who: life.who, ...given }),

    /** Run a command. `told` gives the news from its result. A refusal is shown in the panel of `control`. */
    async act(control, name, given, told) {
      for (const old of document.querySelectorAll(".refused")) old.remove();
      try {
        const line = await told(await life.ask(name, given));
        life.news = [line, ...life.news].slice(0, LINES_OF_NEWS);
      } catch (error) {
        if (error.name !== "Refusal") throw error;
        explain(control, error.message);
        return false;
      }
      await show();
      return true;
    },

    /** A button for `act`. */
    command: (label, name, given, told, attributes) =>
      button(label, (event) => life.act(event.currentTarget, name, given, told),
        { "data-key": `${name} ${JSON.stringify(given)}`, ...attributes }),

    open(name, wish) {
      tab = name;
      return show(wish);
    },

    async become(who) {
      names = await call("crafting/characters");
      Object.assign(life, { who: names.includes(who) ? who : names[0], news: [] });
      tabs = Object.fromEntries(Object.entries(TABS).map(([name, make]) => [name, make(life)]));
      if (life.who) return show();
      remember("crafting");
      fill(root, h("header.bar", h("h1", "Crafting")), h(".welcome.panel.stack", h("h2", "Make a character"), creationForm(life)));
    },
  };

  function explain(control, message) {
    const panel = control.closest("dialog > .stack, .panel");
    if (!panel?.isConnected) return toast(sentence(message), "bad");
    const refusal = h(".refused", notice(sentence(message)));
    [...panel.children].find((part) => part.contains(control)).after(refusal);
    refusal.scrollIntoView({ block: "nearest" });
  }

  function drawBar() {
    const sheet = life.outlook?.sheet;
    const create = () => {
      const box = dialog("New character", creationForm(life, () => box.close()));
    };
    fill(bar,
      h("h1", "Crafting"),
      segments("View", Object.keys(TABS).map((name) => [name, titled(name)]), tab, life.open),
      h(".grow"),
      sheet && [
        h("span.soft", titled(sheet.region), sheet.site ? `, at the ${spoken(sheet.site)}` : ", in the open"),
        sheet.young && badge("Young"),
      ],
      select(names, life.who, life.become, { "aria-label": "Character", "data-key": "who" }),
      button("New character", create, { class: "quiet", "data-key": "new" }));
  }

  const look = latest(() => life.ask("outlook").catch((error) => (error.name === "Refusal" ? error : Promise.reject(error))));

  async function show(wish) {
    remember("crafting", { who: life.who, tab });
    const seen = await look();
    life.outlook = seen instanceof Error ? null : seen;
    const content = life.outlook ? await tabs[tab](wish) : h(".welcome.stack", notice(seen.message), deletion(life));
    hideTip();
    drawBar();
    if (content !== main.firstChild) fill(main, content);
    fill(side, life.outlook && bagOf(life));
    if (!root.contains(main)) fill(root, bar, h(".columns.grow", main, side));
  }

  async function load() {
    life.atlas = await call("crafting/atlas");
    await life.become(life.who);
  }

  await load();
  onRevision(load);
}
