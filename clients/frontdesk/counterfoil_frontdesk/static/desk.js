// What every page has: keys, parts that keep themselves up to date, and the pretend phone.

import { ask, repeat } from "./requests.js";

const WORD_GAP_MS = 250;
const isShown = (element) => element.getClientRects().length > 0;

function move(step) {
  const links = [...document.querySelectorAll(".opens")];
  const next = links[links.indexOf(document.activeElement) + step];
  if (next) next.focus();
}

let lastKeyAt = -Infinity;
let pendingPress;

document.addEventListener("keydown", (event) => {
  clearTimeout(pendingPress);
  if (event.key === "Escape") document.activeElement.blur();
  const isInField = event.target.matches("textarea, select, input:not([type=checkbox])");
  // A key that is held down must not go on to approve the next task too.
  if (isInField || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const isMidWord = event.timeStamp - lastKeyAt < WORD_GAP_MS;
  if (/^[a-z0-9]$/.test(key)) lastKeyAt = event.timeStamp;
  if (key === "j" || key === "k") return move(key === "j" ? 1 : -1);
  const control = [...document.querySelectorAll("[data-key]")].find((it) => it.dataset.key === key && isShown(it));
  if (!control) return;
  event.preventDefault();
  if (control.matches("input, textarea")) return control.focus();
  if (control.matches("summary")) {
    control.click();
    return control.parentElement.querySelector("label > *:not([readonly])").focus();
  }
  // Someone who starts typing a reply outside its box must not approve with an "a". So only a key by itself counts.
  const press = () => (control.matches("[data-then-enter]") ? control.focus() : control.click());
  if (!isMidWord) pendingPress = setTimeout(press, WORD_GAP_MS);
});

// A page that answered a form takes its usual address, so that Back and Reload do not send the form again.
history.replaceState(null, "", document.body.dataset.address);

// Back can bring a page back just as it was left, with the last customer's details still in its form.
addEventListener("pageshow", (event) => {
  if (event.persisted) for (const field of document.querySelectorAll("[name=contact]")) field.form.reset();
});

for (const choice of document.querySelectorAll("[data-submits]")) {
  choice.addEventListener("change", () => choice.form.submit());
}

let isPressing = false;
document.addEventListener("pointerdown", () => (isPressing = true));
for (const name of ["pointerup", "pointercancel"]) document.addEventListener(name, () => (isPressing = false));

for (const part of document.querySelectorAll("[data-live]")) {
  let shown = null;
  repeat(Number(part.dataset.seconds || 2), async () => {
    const response = isShown(part) && (await ask(part.dataset.live));
    const html = response && response.ok ? await response.text() : shown;
    // Nothing moves under a finger, and the keyboard's place and any open explanation are put back.
    if (html === shown || isPressing) return;
    const focused = part.contains(document.activeElement) && document.activeElement.id;
    const opened = [...part.querySelectorAll("details[open]")].map((it) => it.id);
    part.innerHTML = shown = html;
    for (const it of part.querySelectorAll("details")) it.open = opened.includes(it.id);
    if (focused && document.getElementById(focused)) document.getElementById(focused).focus({ preventScroll: true });
  });
}

const phone = document.getElementById("phone");
if (phone) {
  phone.addEventListener("submit", async (event) => {
    event.preventDefault();
    const response = await ask(phone.action, phone);
    const wasSent = Boolean(response && response.ok);
    phone.querySelector("output").value = wasSent ? "" : "That was not sent. Check the number.";
    if (!wasSent) return;
    phone.elements.message.value = "";
    phone.elements.page.value += "+"; // the same words again are a new message
  });
}
