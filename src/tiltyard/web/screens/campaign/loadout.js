// A recruit's priority rows, and the skills that they are made of.

import { badge, select } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { counted } from "../../kit/words.js";
import { reasons } from "./board.js";

export const activeBuild = ({ builds, profession }) => builds.find(({ name }) => name === profession);

export function priorities(game, recruit, briefing) {
  const { rows, skills: kit } = activeBuild(recruit);
  const { conditions, policies } = game.view.company;
  const usable = kit.filter(({ equipped, active }) => equipped && active);
  const disabled = !game.can("set_loadout");
  const command = (changed) => ({ do: "set_loadout", recruit: recruit.name, rows: changed });
  const named = (names) => names.map((name) => [name, game.title(name)]);

  function row(own, at) {
    const { about, usual } = kit.find(({ name }) => name === own.use) ?? {};
    const formula = own.when === "usual" ? usual : game.almanac.formulas[own.when];
    const choice = (key, label, names) =>
      select(named(names), own[key], (value) => game.do(command(rows.with(at, { ...own, [key]: value }))),
        { disabled, "aria-label": `Row ${at + 1} ${label}`, "data-key": `row ${at} ${key}` });
    const tool = (text, label, changed) =>
      game.act(text, command(changed), { class: "small quiet", disabled: disabled || !changed, "aria-label": label, "data-key": label });
    const swapped = (other) => rows[other] && rows.with(at, rows[other]).with(other, own);
    return h("li.rule",
      h(".row", h("span.order", at + 1), choice("use", "skill", usable.map(({ name }) => name)),
        tool("↑", `Raise row ${at + 1}`, swapped(at - 1)), tool("↓", `Lower row ${at + 1}`, swapped(at + 1)),
        tool("✕", `Remove row ${at + 1}`, rows.toSpliced(at, 1))),
      h(".row", h("span.faint.fine", "when"), choice("when", "condition", ["usual", "always", ...conditions]),
        h("span.faint.fine", "on"), choice("target", "target", ["usual", ...policies])),
      h("p.soft.fine", about),
      formula && h("code.faint.clip", { title: formula }, `if ${formula}`));
  }

  const guess = briefing?.battle?.first_targets.find(({ unit }) => unit === recruit.name);
  const unknown = briefing?.battle ? "It has no first attack to predict here." : "Its first target shows here once a battle is ahead.";
  const fresh = usable.findLast(({ name }) => !rows.some(({ use }) => use === name)) ?? usable[0];
  const isFull = rows.length >= (game.almanac.rows ?? Infinity);
  return [
    h(".forecast", { "aria-live": "polite" }, h("h3", "Predicted first attack"), guess ? reasons(game, guess) : h("p.faint", unknown)),
    h("ol.rules", rows.map(row)),
    h(".row", h("span.faint.fine.grow", "It takes the first row that it can, or else its basic action."),
      !isFull && game.act("Add a row", command([...rows, { use: fresh.name }]), { class: "small", disabled, "data-key": "add a row" })),
  ];
}

export function skills(game, recruit) {
  const { skills: kit } = activeBuild(recruit);
  const equipped = kit.filter((each) => each.equipped).map(({ name }) => name);

  function ways(skill) {
    if (skill.equipped) return badge("Equipped", "good");
    if (skill.price !== null) {
      return game.act(`Unlock for ${counted(skill.price, "point")}`, { do: "unlock", recruit: recruit.name, skill: skill.name },
        { class: "small", disabled: !game.can("unlock"), "aria-label": `Unlock ${game.title(skill.name)}` });
    }
    const instead = ({ name }) =>
      game.act(`Swap for ${game.title(name)}`,
        { do: "set_loadout", recruit: recruit.name, equip: equipped.with(equipped.indexOf(name), skill.name) },
        { class: "small", disabled: !game.can("set_loadout") });
    return h(".stack.tight", kit.filter((each) => each.equipped && each.kind === skill.kind).map(instead));
  }

  const skill = (each) =>
    h("li.row", h(".grow", h("strong", { class: !each.equipped && "soft" }, game.title(each.name)), h("p.soft.fine", each.about)), ways(each));
  const group = ([kind, count]) =>
    h(".stack.tight", h("h3", `${game.title(kind)} · ${count}`), h("ul.stack.tight", kit.filter((each) => each.kind === kind).map(skill)));
  return [
    h(".row", h("strong.grow", `${counted(recruit.skill_points, "skill point")} to spend`),
      game.can("refund") && game.act("Take all back", { do: "refund", recruit: recruit.name }, { class: "small quiet" })),
    Object.entries(game.almanac.loadout).map(group),
  ];
}
