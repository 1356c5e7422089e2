// The one menu between games.

import { byId, classes, html, redraw } from "./shared/elements.js";
import { capitalised } from "./shared/words.js";

const LEARN = "Learn to play";

/** @type {(view: View, scene: Scene) => void} */
export function showWelcome({ you }, { activity, notice, extras = [], unfinished }) {
  byId("welcome").hidden = activity !== "home";
  if (activity !== "home") return;
  byId("welcome-notice").textContent = capitalised(notice?.text ?? "");
  redraw(byId("ways-in"), [you, extras, unfinished], () =>
    you.host ? forTheHost(extras, unfinished) : forAGuest(you),
  );
}

/** @type {Record<string, string>} */
const ON_THE_PAGE = { Tournament: "Join an event" };

const does = (deed, label, more = {}) => html("button", { "data-does": deed, ...more }, label);

const forTheHost = (extras, unfinished) => [
  unfinished &&
    does("resume", `Carry on game ${unfinished}`, { class: "primary", "data-number": unfinished }),
  does("extra", LEARN, { class: classes(!unfinished && "primary"), "data-label": LEARN }),
  does("against-captain", "Play against the captain"),
  does("new-game", "Play with friends"),
  html(
    "div",
    { class: "row" },
    html("button", { click: () => location.assign("events/club/") }, "Run an event"),
    extras
      .filter((label) => label !== LEARN)
      .map((label) => does("extra", ON_THE_PAGE[label] ?? label, { "data-label": label })),
    html("button", { click: () => location.assign("upkeep/") }, "Look after the table"),
  ),
];

const forAGuest = ({ seat }) =>
  seat
    ? [html("p", {}, "You have a seat. The host will start a game."), does("seats", "Your seat")]
    : does("seats", "Join with a code", { class: "primary" });
