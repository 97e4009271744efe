// Choosing a game.

import { call, go } from "../../api.js";
import { badge, button } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";

export async function mount(root, { status, refresh }) {
  const games = await call("shell/games");

  async function open(game) {
    if (game !== status.game) await call("shell/open_game", { game });
    await refresh();
    go("workbench");
  }

  const card = ({ game, title, about, built_in }) =>
    button([
      h(".row", h("h2.grow.clip", title), game === status.game && badge("Open", "good")),
      h("p.soft.grow", about),
      h("code.faint.clip", { title: game }, built_in ? game : game.split(/[\\/]/).at(-1)),
    ], () => open(game), { class: "card", "aria-label": `Open ${game}` });
  const shelf = (title, offers) => offers.length > 0 && [h("h3", title), h(".cards", offers.map(card))];

  fill(root,
    h("header.bar", h("h1", "Games")),
    h(".body.stack",
      h("p.soft", "To open a game of your own, run ", h("code", "tiltyard studio PATH"), ". A built-in game is copied when you first save an edit to it."),
      shelf("Yours", games.filter((offer) => !offer.built_in)),
      shelf("Built in", games.filter((offer) => offer.built_in))));
}
