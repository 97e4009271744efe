// What a job has come to: its progress, its refusal or its page.

import { call, go } from "../../api.js";
import { drawPage } from "../../charts/page.js";
import { nameOfPath, prose, worded } from "../../charts/wording.js";
import { badge, button, download, meter, notice, toast } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { counted, figure, titled } from "../../kit/words.js";
import { VERBS } from "./verbs.js";

/** A few words that tell a job from others of its verb. */
export function subjectOf({ over, vary, fighter, scenario, name, names }) {
  const turned = (over ?? vary)?.map((text) => nameOfPath(text.split("=")[0])).join(", ");
  return turned || titled(fighter ?? scenario ?? name ?? names?.join(", ") ?? "") || "Whole game";
}

function howFar({ done, asked, of, at }) {
  if (asked === 0) return "Working…";
  if (done === asked) return `${counted(done, of)} played. Working…`;
  return `${figure(done)} of ${counted(asked, of)} so far${at ? `. Now: ${titled(at)}` : ""}`;
}

export class Outcome {
  element = h(".outcome");
  #progress = h(".stack.tight");
  #actions = h(".row");
  #shown;
  #leaving;

  /** `changed` is called when this has done something to a job. */
  constructor(context, changed) {
    Object.assign(this, { context, changed });
    context.signal.addEventListener("abort", () => this.#leaving?.abort());
  }

  /** Something that is not a job. */
  showOther(...content) {
    this.#begin(null);
    fill(this.element, content);
  }

  async show(job) {
    this.#update(job);
    if (this.#shown === `${job.id} ${job.state}`) return;
    const signal = this.#begin(`${job.id} ${job.state}`);
    const { question, id } = job;
    const waiting = (...content) => fill(this.element, h(".panel.stack.waiting", h("h2", VERBS[question.verb].question), content));
    const cancel = () => call("lab/cancel", { job: id }).then(this.changed);
    if (job.state === "running") return waiting(this.#progress, button("Cancel", cancel));
    if (job.state === "failed") return waiting(notice(prose(job.error.replace(/^--set /gm, ""))));
    if (job.state === "cancelled") return waiting(h("p.soft", "Cancelled."));
    const { title, blocks } = await call("lab/result", { job: id });
    if (signal.aborted) return;
    const watch = async (fight) => go("battle", await call("lab/watch", { job: id, fight }));
    fill(this.element,
      h("header.row", h(".grow", h("h3", VERBS[question.verb].question), h("h2", worded(title))), this.#actions),
      h(".scroll.grow", { tabindex: 0, role: "region", "aria-label": "Result" }, drawPage(blocks, { watch, signal })));
  }

  #begin(shown) {
    this.#shown = shown;
    this.#leaving?.abort();
    return (this.#leaving = new AbortController()).signal;
  }

  #update({ id, question, progress, seconds, stale, can_apply, applied }) {
    fill(this.#progress, meter("Progress", progress.done / progress.asked),
      h(".row.soft", h("span.grow.clip", howFar(progress)), h("span.figure", `${Math.floor(seconds)}s`)));
    const look = JSON.stringify([id, stale, can_apply, applied]);
    if (this.#actions.dataset.look === look) return;
    this.#actions.dataset.look = look;
    const save = async () => download(`${question.verb}.html`, await call("lab/report", { job: id }), "text/html");
    const apply = async () => {
      const files = await call("lab/apply", { job: id });
      toast(`Saved ${files.join(", ")}. The workbench can undo it.`);
      await this.context.refresh();
    };
    fill(this.#actions,
      applied && stale ? badge("Applied", "good") : stale && badge("From before an edit", "doubt"),
      can_apply && button("Apply the edit", apply, { class: "primary" }),
      button("Download report", save, { "data-key": "report" }));
  }
}
