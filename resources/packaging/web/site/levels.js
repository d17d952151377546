// Keeps one entry of the browser's history for each level over the home screen,
// so that Back goes up one level, and leaves the site only from home.
import { lastingAddress, sharedGame } from "./address.js";

export class Levels {
  #at = history.state?.level ?? 0;
  // The entry that Back has just left, which Forward can still reach.
  #left = 0;
  // The entry that our own history.go is on its way to.
  #bound = null;
  #unanswered = 0;

  // The app has level() and language(), and back() and open(game), which return promises.
  constructor(app) {
    this.app = app;
    addEventListener("popstate", () => this.#moved());
    this.#arrived();
  }

  // Brings the history in line with the app.
  follow() {
    if (this.#bound !== null || this.#unanswered > 0) return;
    const address = lastingAddress(this.app.language());
    if (address !== location.href) history.replaceState(history.state, "", address);
    // A screen may use Back without closing. Its entry is then gone back into and not
    // pushed anew, as Chrome's Back skips a whole site that pushes with no tap before.
    const level = this.app.level();
    const existing = Math.min(level, Math.max(this.#at, this.#left));
    this.#left = 0;
    if (existing !== this.#at) {
      this.#bound = existing;
      history.go(existing - this.#at);
      return;
    }
    while (this.#at < level) history.pushState({ level: ++this.#at }, "");
  }

  #arrived() {
    history.replaceState({ level: this.#at }, "");
    const game = sharedGame();
    this.#after(game && this.app.open(game));
  }

  #moved() {
    const [from, bound] = [this.#at, this.#bound];
    this.#bound = null;
    if (!history.state && location.href.includes("#")) { // a link was followed within the page
      this.#at++;
      this.#arrived();
      return;
    }
    this.#at = history.state?.level ?? 0;
    const isBack = this.#at < (bound ?? from);
    if (isBack) this.#left = Math.max(this.#left, from);
    this.#after(isBack && this.app.back());
  }

  async #after(answer) {
    this.#unanswered++;
    await answer;
    this.#unanswered--;
    this.follow();
  }
}
