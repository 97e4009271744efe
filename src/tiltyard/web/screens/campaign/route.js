// An expedition between battles: the map, the choice at hand, and what the company carries.

import { badge, button, confirmed, meter, withTip } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { counted, signed } from "../../kit/words.js";
import { showComparison } from "./comparison.js";
import { icon } from "./icons.js";
import { kindOf, routeMap } from "./map.js";
import { amount, emblem, goodsInWords, panel, price, scroller, tags, wareName } from "./parts.js";

const UNSEEN = "A choice, with every consequence declared before you make it.";
const KINDS = {
  hazard: `Trouble on the road. ${UNSEEN}`,
  opportunity: `Something to be had. ${UNSEEN}`,
  story: `Someone to meet. ${UNSEEN}`,
  camp: "A choice to make, and a place to recover.",
  anchor: "Banks the cache. Here you can recover, and change directives and a profession.",
};
const GIVES = {
  health: (value) => `${signed(String(value), value)}% HP`,
  item: (value) => `An item (${value.replaceAll("_", " ")})`,
  secure: () => "Banks the cache",
  reveal: () => "Scouts the next fork",
};

export function routePage(game) {
  const { route, event } = game.view;
  const body = h(".columns.aside.grow",
    h(".stack", routeMap(game), scroller("choices", event ? eventChoices(game, event) : fork(game))),
    scroller("packs", members(game), supplies(game), cache(game)));

  async function withdraw({ currentTarget }) {
    const [banked, lost] = [route.withdrawal.banked, route.withdrawal.lost].map((goods) => goodsInWords(game, goods));
    const terms = `The company goes home, banking ${banked} and losing ${lost}. The expedition is not completed.`;
    if (await confirmed("Withdraw?", terms, "Withdraw")) await game.do({ do: "withdraw" }, currentTarget);
  }
  return { body, actions: game.act("Withdraw…", withdraw, { "data-action": "retreat" }) };
}

function fork(game) {
  const { route } = game.view;
  function way(node) {
    const kind = kindOf(node);
    const title = game.title(node.what?.name ?? kind);
    const isABattle = !(kind in KINDS) && !node.done;
    return h("article.card.way", { class: kind },
      h(".row.kind", icon(kind), h("span.label.grow", node.what ? game.title(kind) : "Ahead"), node.done && badge("Done", "good"),
        node.attempts > 0 && !node.done && badge(`Tried ${counted(node.attempts, "time")}`)),
      h("h2.display", title),
      h("p.soft.grow", node.what?.about ?? KINDS[kind]),
      h(".row.wrap", tags(game, node.threats, "doubt"), node.family && badge(`Reward: ${game.title(node.family)}`, "good")),
      game.act(isABattle ? "Look it over" : "Go there", { do: "enter", node: node.index }));
  }
  const ahead = route.nodes.filter(({ index }) => route.ahead.includes(index));
  return [h("h3", `Stop ${route.trail.length} of ${route.stops}: choose the way`), h(".ways", ahead.map(way))];
}

function eventChoices(game, { name, kind, about, options }) {
  const gift = ([what, value]) => {
    const isGood = typeof value !== "number" || value > 0 === (what !== "strain");
    return badge(GIVES[what]?.(value) ?? `${signed(String(value), value)} ${game.title(what)}`, isGood ? "good" : "bad");
  };
  const option = (each) =>
    h("article.card.way",
      h("p.grow", each.about),
      h(".tags", Object.entries(each.gives).map(gift), each.needs && badge(`Needs: ${game.title(each.needs)}`)),
      each.refusal && h("p.why", game.prose(each.refusal.text)),
      game.act(game.title(each.title), each.command, { disabled: Boolean(each.refusal) }));
  return [
    h(".stack.tight", { class: kind }, h(".row.kind", icon(kind), h("h2.display", game.title(name))), h("p.tale", about)),
    h(".ways", options.map(option)),
  ];
}

function members(game) {
  const { health, strain, actions } = game.view.route;
  const rest = actions.find(({ command }) => command.recruit);
  const isWeary = Object.values(strain).some(Boolean);
  const weariness = (name) =>
    game.act(`Strain ${strain[name]}`, { do: "recover", recruit: name },
      { class: "small bad", title: `${rest.about} Supplies: ${rest.price.supplies}.`,
        "aria-label": `Clear one of ${game.title(name)}'s ${strain[name]} Strain` });
  const member = ({ name }) =>
    h(".row.member", emblem(name, "small"), h("span.clip", game.title(name)),
      h(".grow", meter(`${game.title(name)}'s health`, health[name] / 100, "var(--good)")),
      h("span.figure.soft", `${health[name]}%`), isWeary && h(".weariness", strain[name] > 0 && weariness(name)));
  return panel("Company", h(".stack.tight", game.present.map(member)));
}

function supplies(game) {
  const { actions, supplies: held } = game.view.route;
  function use({ name, about, command, price: cost, refusal }) {
    const label = command.recruit ? `${game.title(name)} ${game.title(command.recruit)}` : game.title(name);
    const why = refusal?.reason === "WRONG_PHASE" ? "Make the choice at hand first." : refusal && game.prose(refusal.text);
    const made = game.act([label, price(cost)], command, { class: "small", "aria-disabled": Boolean(refusal), "aria-label": label });
    return withTip(made, h("div", h("p", about), why && h("p.doubt", why)));
  }
  return panel(`Supplies · ${held}`, h(".uses", actions.map(use)));
}

function cache(game) {
  const { crowns, thread, pieces } = game.view.route.cache;
  const piece = (each) => button([icon(each.slots[0]), wareName(game, each)], () => showComparison(game, each), { class: "small" });
  return panel("Cache", crowns || thread || pieces.length
    ? [h(".purse", amount("crowns", crowns), amount("thread", thread)), h(".row.wrap", pieces.map(piece)),
      h("p.faint.fine", "At risk until it is banked at an Anchor, or secured.")]
    : h("p.faint.fine", "Empty. What you win waits here, at risk, until it is banked."));
}
