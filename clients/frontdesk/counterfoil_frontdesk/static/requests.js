// Asks the server in the background, and shows when it cannot be reached.

// While a form is on its way, acting on a poll's answer could load a page over it. A later touch means it was stopped.
let isLeaving = false;
addEventListener("submit", (event) => (isLeaving = !event.defaultPrevented));
for (const name of ["pageshow", "pointerdown", "keydown"]) addEventListener(name, () => (isLeaving = false));

/** The response, or null if there is none to use. */
export async function ask(address, form) {
  const options = { headers: { "X-Requested-With": "fetch" } };
  if (form) Object.assign(options, { method: "POST", body: new URLSearchParams(new FormData(form)) });
  const response = await fetch(address, options).catch(() => null);
  if (isLeaving) return null;
  document.getElementById("offline").hidden = Boolean(response) && response.status < 500;
  // The session has ended, or is now someone else's, so what is on this page is no longer theirs to see.
  if (response && [401, 403].includes(response.status)) {
    location.assign(location.pathname);
    return null;
  }
  return response;
}

/** Runs `work` again and again while the page is in view, and never twice at once. */
export function repeat(seconds, work) {
  const again = async () => {
    try {
      if (!document.hidden) await work();
    } finally {
      setTimeout(again, seconds * 1000);
    }
  };
  setTimeout(again, 100);
}
