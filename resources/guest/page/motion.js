// Animations that the page waits for. A tap ends them, and reduced motion skips them.
const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const running = new Set();

export const isStill = () => reduced.matches || document.hidden;

export async function animate(element, frames, timing) {
  if (isStill() || !element) return;
  const animation = element.animate(frames, timing);
  running.add(animation);
  await animation.finished;
  running.delete(animation);
}

export function hurry() {
  for (const animation of running) animation.finish();
}

document.addEventListener("visibilitychange", hurry);
