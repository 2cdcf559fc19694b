// Keeps what a clerk has typed and not saved. The key names the clerk and the task, so it can turn up nowhere else.

const panel = document.getElementById("set-aside");
const TYPING = panel.dataset.keeps;
const SET_ASIDE = `${TYPING}:aside`;

/** `base` is the draft that it was typed over. An empty text keeps nothing. */
export function keep(text, base) {
  if (text) sessionStorage.setItem(TYPING, JSON.stringify({ text, base }));
  else sessionStorage.removeItem(TYPING);
}

/** What was typed over this very draft. Text typed over an older one would hide what is new, so it is set aside. */
export function recall(base) {
  const kept = JSON.parse(sessionStorage.getItem(TYPING));
  if (!kept) return "";
  if (kept.base === base) return kept.text;
  if (kept.text.trim() !== (base || "").trim()) sessionStorage.setItem(SET_ASIDE, kept.text);
  keep("");
  return "";
}

/** `putBack` takes the text, and is null where the reply can no longer be edited. */
export function offerSetAside(putBack) {
  const text = sessionStorage.getItem(SET_ASIDE);
  if (!text) return;
  const [use, forget] = panel.querySelectorAll("button");
  panel.querySelector(".text").textContent = text;
  panel.hidden = forget.hidden = false;
  use.hidden = !putBack;
  use.addEventListener("click", () => putBack(text));
  for (const button of [use, forget]) {
    button.addEventListener("click", () => {
      sessionStorage.removeItem(SET_ASIDE);
      panel.hidden = true;
    });
  }
}
