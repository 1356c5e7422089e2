// Where a director hosts this game, the page lies under /board/ and keeps its own seconds.

import { all, byId, html } from "./shared/elements.js";
import { showClock } from "./status.js";

const TICK_MS = 200;
const NOT_HERE = '#menu :is([data-does="seats"], [data-does="displays"]), #take-seat';

// What goes before the path of every request.
export const BASE = location.pathname.match(/^\/board\/[^/]+/)?.[0] ?? "";
export const isHosted = BASE !== "";

export class HostedPage {
  #clock = null;
  #heardAt = 0;

  constructor() {
    const back = html("button", { click: () => location.assign("/") }, "Pairings and standings");
    byId("menu").prepend(back);
    for (const each of all(NOT_HERE)) each.style.display = "none";
    setInterval(() => this.#tick(), TICK_MS);
  }

  hear({ scene }) {
    [this.#clock, this.#heardAt] = [scene.clock, performance.now()];
  }

  // Once its board has closed, the event's page knows what comes next.
  async lost() {
    const answer = await fetch(`${BASE}/games`, { redirect: "manual" }).catch(() => null);
    if (answer?.type === "opaqueredirect") location.replace("/");
  }

  #tick() {
    if (!this.#clock?.running) return;
    let { text, title } = this.#clock;
    for (const [whose, left] of Object.entries(this.#clock.running)) {
      const seconds = Math.max(Math.ceil((left + this.#heardAt - performance.now()) / 1000), 0);
      const face = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      if (whose === "round") text = face;
      else title = title.replace(new RegExp(`(${whose}\\s)\\S+`), (_, name) => name + face);
    }
    showClock({ ...this.#clock, text, title });
  }
}
