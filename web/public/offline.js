// Knocks until the server answers, and then goes back to the page that was asked for.

const EVERY = 3000;
const PATIENCE = 8000;

async function knock() {
  const health = await fetch("/healthz", { signal: AbortSignal.timeout(PATIENCE) }).catch(() => {});
  if (!health?.ok) return;
  if (location.pathname === "/offline.html") location.replace("/");
  else location.reload();
}

function keepKnocking() {
  setTimeout(() => knock().then(keepKnocking), EVERY);
}

document.querySelector("button").addEventListener("click", async () => {
  const status = document.querySelector("[role=status]");
  status.textContent = "Knocking…";
  await knock();
  status.textContent = "No answer yet. We will keep trying.";
});
addEventListener("online", knock);
keepKnocking();
