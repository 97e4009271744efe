"use strict";
// The page is whole without this. It adds the search, the tooltips and the choice of theme.
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const targetOf = (link) => byId(link.hash.slice(1));
const [search, popup, contents] = ["search", "popup", "contents"].map(byId);
const narrow = matchMedia("(max-width: 48rem)");

byId("tools").hidden = false;
const foldContents = () => (contents.open = !narrow.matches);
narrow.addEventListener("change", foldContents);
foldContents();

byId("theme").addEventListener("click", () => {
  const choice = document.documentElement.dataset;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  choice.theme = (choice.theme ?? system) === "dark" ? "light" : "dark";
});

// Search

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("_", " ").toLowerCase();
const wordsOf = (card) => plain(all(".tip > :not(.more), .note", card).map((part) => part.textContent).join(" "));
let index;

function filter() {
  index ??= all("article").map((card) => [card, wordsOf(card)]);
  const wanted = plain(search.value).split(/\s+/).filter(Boolean);
  for (const [card, words] of index) card.hidden = !wanted.every((word) => words.includes(word));
  const shownIn = (part) => all("article:not([hidden])", part).length;
  for (const part of all("#the-catalogue section")) {
    part.hidden = !shownIn(part);
    const count = contents.querySelector(`a[href="#${part.id}"] small`);
    if (count) count.textContent = shownIn(part);
  }
  document.body.classList.toggle("searching", wanted.length > 0);
  byId("found").textContent = wanted.length ? `${shownIn(document)} of ${index.length} entries match.` : "";
}

function clearSearch() {
  if (!search?.value) return;
  search.value = "";
  filter();
}

search?.addEventListener("input", () => {
  filter();
  scrollTo(0, 0);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  if (!targetOf(link).offsetParent) clearSearch(); // it hides where the link leads
  if (contents.contains(link)) foldContents();
  hideTooltip();
});

// Tooltips are copied from the cards, so the file holds each only once.

let described;

function hideTooltip() {
  described?.removeAttribute("aria-describedby");
  described = undefined;
  popup.hidden = true;
}

function showTooltip({ target }) {
  hideTooltip();
  const link = target.closest("article a");
  const card = link && targetOf(link);
  if (!card?.matches("article") || card.contains(link)) return;
  popup.replaceChildren(card.querySelector(".tip").cloneNode(true));
  for (const copy of all("a", popup)) copy.tabIndex = -1;
  for (const folded of all("details", popup)) folded.open = true;
  popup.hidden = false;
  described = link;
  link.setAttribute("aria-describedby", popup.id);
  placeTooltip();
}

// Below its link, or else above it, or else beside it.
function placeTooltip() {
  const [at, size, gap] = [described.getBoundingClientRect(), popup.getBoundingClientRect(), 8];
  const room = document.documentElement;
  const [right, bottom] = [room.clientWidth - size.width - gap, room.clientHeight - size.height - gap];
  const top = [at.bottom + gap, at.top - gap - size.height].find((y) => y >= gap && y <= bottom);
  const beside = at.right + gap <= right ? at.right + gap : at.left - gap - size.width;
  popup.style.left = `${Math.max(gap, Math.min(top ? at.left : beside, right))}px`;
  popup.style.top = `${top ?? Math.max(gap, bottom / 2)}px`;
}

document.addEventListener("mouseover", showTooltip);
document.addEventListener("focusin", showTooltip);
document.addEventListener("focusout", hideTooltip);
document.addEventListener("scroll", () => described && placeTooltip());
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") hideTooltip();
  if (event.key === "/" && search && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});

// The contents mark the section at the top of the window.

const marker = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) {
      const link = contents.querySelector(`a[href="#${target.id}"]`);
      link.ariaCurrent = isIntersecting ? "location" : null;
    }
  },
  { rootMargin: "-15% 0px -85% 0px" },
);
for (const section of all("main > section > section")) marker.observe(section);
