// Ticks the replies of "Approve several". The page comes with none ticked, so if this fails nothing is sent by mistake.

const MOST_KEPT = 500;
const approve = document.getElementById("approve");
const boxes = [...document.querySelectorAll("[name=draft]")];
const taskOf = (box) => box.value.split(":")[0];

/** For each task that this clerk has been shown: the version that they left ticked, or null if they left none. */
const recall = () => new Map(JSON.parse(localStorage.getItem(approve.dataset.keeps)));

function keep(changed) {
  const ticks = recall();
  for (const box of changed) ticks.set(taskOf(box), box.checked ? box.value : null);
  localStorage.setItem(approve.dataset.keeps, JSON.stringify([...ticks].slice(-MOST_KEPT)));
}

/** A clerk who comes back to the list takes it for the one that they have read, so nothing new is ticked for them. */
function tick(isReturning) {
  const ticks = recall();
  for (const box of boxes) {
    const left = ticks.get(taskOf(box));
    box.checked = isReturning ? left === box.value : left !== null;
  }
  keep(boxes.filter((box) => box.checked));
}

if (approve) {
  const [arrival] = performance.getEntriesByType("navigation");
  tick(arrival.type !== "navigate" || "wasRefused" in approve.dataset);
  addEventListener("pageshow", (event) => event.persisted && tick(true));
  for (const box of boxes) box.addEventListener("change", () => keep([box]));
}
