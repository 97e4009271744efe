// The lab: ask a question on the left, and read its answer on the right.
//
// The address is `lab?verb=sweep`, or `lab?job=ID` for a study that has been started.

import { call, remember } from "../../api.js";
import { attempt, button } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";
import { clock } from "./fields.js";
import { Form } from "./form.js";
import { Outcome, subjectOf } from "./outcome.js";
import { verbsFor } from "./verbs.js";

const STATES = { running: "Running…", failed: "Refused", cancelled: "Cancelled" };

export async function mount(root, context) {
  const { query, signal } = context;
  const [tabs, recent] = [h(".segments", { role: "group", "aria-label": "Verb" }), h("nav.recent", { "aria-label": "Recent results" })];
  const form = new Form(context, run);
  const outcome = new Outcome(context, update);
  let jobs = await call("lab/jobs"), verb, shown, listed, isFollowing = false;
  if (signal.aborted) return;
  fill(root,
    h("header.bar", h("h1", "Lab"), tabs),
    h(".columns", h("aside.stack", form.element), h(".results", outcome.element, recent)));

  /** A verb with its form and, if it is given one, a job's result. */
  function choose(name, job) {
    [verb, shown] = [name, job?.id];
    remember("lab", job ? { job: job.id } : { verb });
    fill(tabs, verbsFor(context.status).map(([own, { question }]) =>
      button(titled(own), () => chooseVerb(own), { "aria-pressed": own === verb, title: question, "data-key": own })));
    if (!job) outcome.showOther(guide());
    return Promise.all([form.show(verb, job?.question), draw()]);
  }

  const chooseVerb = (name) => choose(name, jobs.find(({ question }) => question.verb === name));

  const guide = () =>
    h(".scroll.stack.guide", h("h3", "What would you like to know?"),
      h(".cards", verbsFor(context.status).map(([own, { question, about }]) =>
        button([h("span.label", own), h("strong", question), h("span.soft", about)], () => chooseVerb(own),
          { class: "card", "aria-current": own === verb, "data-key": `card ${own}` }))));

  function draw() {
    form.busy = jobs.some(({ state }) => state === "running");
    const chip = (job) =>
      button([
        h(".row", h("strong.grow", titled(job.question.verb)),
          h("span", { class: job.state === "failed" ? "bad" : "faint" }, STATES[job.state] ?? clock(job.began))),
        h("span.soft.clip", subjectOf(job.question)),
      ], () => choose(job.question.verb, job), { class: "card", "aria-current": job.id === shown, "data-key": `job ${job.id}` });
    if (listed !== (listed = JSON.stringify([shown, jobs.map(({ id, state }) => [id, state])]))) fill(recent, jobs.map(chip));
    const job = jobs.find(({ id }) => id === shown);
    return job && outcome.show(job);
  }

  async function update(wait = false) {
    jobs = await call("lab/jobs", { wait: wait === true });
    if (!signal.aborted) await draw();
  }

  async function follow() {
    if (isFollowing) return;
    isFollowing = true;
    await attempt(async () => {
      while (!signal.aborted && jobs.some(({ state }) => state === "running")) await update(true);
    });
    isFollowing = false;
  }

  async function run(question) {
    shown = await call("lab/start", { question });
    if (signal.aborted) return;
    remember("lab", { job: shown });
    await update();
    follow();
  }

  context.onRevision(() => Promise.all([form.show(verb), update()]));
  const asked = verbsFor(context.status).some(([name]) => name === query.verb) && query.verb;
  const job = jobs.find(({ id }) => String(id) === query.job) ?? (asked ? undefined : jobs[0]);
  const drawn = choose(job?.question.verb ?? (asked || "run"), job);
  follow();
  await drawn;
}
