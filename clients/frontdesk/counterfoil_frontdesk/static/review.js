// The review screen: who else is here, and findings as the clerk types.

import { ask, repeat } from "./requests.js";
import { keep, offerSetAside, recall } from "./unsaved.js";

const CHECK_AFTER_MS = 350;
const DOUBLE_TAP_MS = 400;
const byId = (id) => document.getElementById(id);

function watchTask() {
  const pulse = byId("pulse");
  const news = pulse.querySelector("[data-busy]");
  const wasBusy = Boolean(news.dataset.busy);
  let shown = null;
  repeat(wasBusy ? 0.5 : 3, async () => {
    const response = await ask(pulse.action, pulse);
    if (!response || !response.ok) return;
    const { html, moved, busy } = await response.json();
    // A draft is never swapped under a clerk who may be about to approve it. Only a wait ends by itself.
    if (wasBusy && moved && !busy) return location.reload();
    if (html !== shown) news.innerHTML = shown = html;
  });
}

function runEditor(form) {
  const text = byId("text");
  const saved = form.elements.shown.value;
  const isChanged = () => text.value.trim() !== saved.trim();
  let timer;

  async function check() {
    const checked = text.value;
    const response = await ask(form.action.replace(/\/edit$/, "/check"), form);
    const result = response && response.ok && (await response.json());
    if (!result || checked !== text.value) return;
    byId("marks").innerHTML = result.marks;
    byId("verdict").innerHTML = result.verdict;
  }

  function showState() {
    form.classList.toggle("changed", isChanged());
    form.classList.toggle("saved", !isChanged());
    keep(isChanged() ? text.value : "", saved);
  }

  function typed() {
    // The server would drop control characters, and the text would then never count as saved.
    const clean = text.value.replace(/[\v\f]/g, "\n").replace(/[\0-\x08\x0e-\x1f\x7f-\x9f]/g, "");
    if (clean !== text.value) text.value = clean;
    showState();
    byId("marks").textContent = text.value;
    clearTimeout(timer);
    timer = setTimeout(check, CHECK_AFTER_MS);
  }

  function replaceText(words) {
    text.value = words;
    typed();
  }

  text.addEventListener("input", typed);
  text.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && isChanged()) byId("save").click();
  });
  byId("discard").hidden = false;
  byId("discard").addEventListener("click", () => replaceText(saved));
  if (byId("accept")) {
    byId("approve").addEventListener("click", (event) => {
      byId("accept").setCustomValidity(byId("accept").checked ? "" : "Settle what is open, or tick this.");
      if (!byId("accept").reportValidity()) event.preventDefault();
      byId("accept").setCustomValidity("");
    });
  }

  // A refused save comes back with its text already in the box, beside the reason.
  if (!isChanged()) text.value = recall(saved) || text.value;
  if (isChanged()) typed();
  else showState();
  offerSetAside(replaceText);
}

// These lead to a page whose buttons are in the same place. A double tap must not reach them.
for (const button of document.querySelectorAll("#approve, [data-key=d], #choose button")) {
  button.disabled = true;
  setTimeout(() => (button.disabled = false), DOUBLE_TAP_MS);
}
watchTask();
if (byId("reply")) runEditor(byId("reply"));
else {
  recall(null);
  offerSetAside(null);
}
