// Choosing a scenario, and whose place in it to take.

import { field, select } from "../kit/controls.js";
import { titled } from "../kit/words.js";

/** Make `state.scenario` and `state.seat` ones that exist, preferring a fighter of the same kind. */
export function settle(state, seats, unit) {
  const alike = (seat) => seat.unit === unit;
  const names = Object.keys(seats);
  if (!names.includes(state.scenario)) state.scenario = names.find((name) => seats[name].some(alike)) ?? names[0] ?? "";
  const offered = seats[state.scenario] ?? [];
  if (!offered.some((seat) => seat.name === state.seat)) state.seat = (offered.find(alike) ?? offered[0])?.name ?? "";
}

export function seating(state, seats, unit, onchange) {
  const choose = (changes) => {
    settle(Object.assign(state, changes), seats, unit);
    state.save();
    return onchange();
  };
  const scenarios = Object.keys(seats).map((name) => [name, titled(name)]);
  const offered = seats[state.scenario];
  const isOneSide = offered.every(({ side }) => side === offered[0].side);
  const places = offered.map(({ name, side }) => [name, titled(name.split(".").at(-1)) + (isOneSide ? "" : ` (${side})`)]);
  return [
    field("Scenario", select(scenarios, state.scenario, (scenario) => choose({ scenario, seat: "" }), { "data-key": "scenario" })),
    field("In place of", select(places, state.seat, (seat) => choose({ seat }), { "data-key": "seat" })),
  ];
}
