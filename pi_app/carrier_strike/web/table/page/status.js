// Whose turn it is, the die and its points, what the referee has to say, and what has happened.

import { emblem } from "./shared/board/art.js";
import { byId, classes, html, redraw, svg } from "./shared/elements.js";
import { capitalised, counted } from "./shared/words.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SETTING_UP = "Drag a carrier. Tap twice to turn it.";
const BOARD_LOST = { text: "The sensor board is not answering.", tone: "warning" };

// News is told by the recap, so the notice keeps to what must be put right.
/** @type {(scene: Scene, replaying: boolean) => void} */
export function showStatus(scene, replaying) {
  const { roll, turnNumber, points, quietLeft, phase, headline, notice } = scene;
  const turn = phase === "setup" ? null : scene.turn;
  byId("status").className = turn ?? "";
  byId("log").classList.toggle("blank", !scene.log?.length);
  byId("headline").textContent = headline;
  showFleets(scene, turn);
  redraw(byId("die"), [turn, turnNumber, roll], () => (roll ? die(roll) : turn && emblem(turn)));
  const facts = [turn, turnNumber, roll, points, quietLeft, phase, scene.carriers];
  redraw(byId("turn"), facts, () => turnLine(scene));
  const panel = byId(replaying ? "replay" : "dock");
  if (!panel.contains(byId("notice"))) panel.firstElementChild.after(byId("notice"));
  const told = scene.happenings && notice?.tone === "news";
  showNotice((told ? null : notice) ?? (scene.board === "lost" ? BOARD_LOST : null));
  showClock(scene.clock ?? null);
  showGauges(scene);
  const log = scene.log ?? [];
  redraw(byId("happenings"), log, () => log.map((line) => html("li", {}, line)).reverse());
}

// Each side's player, with a mark for each hit that its fleet can still take.
/** @type {(scene: Scene, turn: string) => void} */
function showFleets({ players, carriers = [], gauges = [], headline }, turn) {
  const score = gauges.find(({ topic }) => topic === "score")?.text.match(/\d+/g);
  const fleet = ([side, player], place) => {
    const own = carriers.filter((each) => each.side === side);
    const left = own.reduce((sum, { hits }) => sum + Math.max(2 - hits, 0), 0);
    const mark = (_, n) => html("i", { class: classes(n < left && "sound") });
    return html(
      "p",
      { class: classes(side, side === turn && "on-turn") },
      html("b", {}, player),
      score && html("span", { class: "score", title: "Score" }, score[place]),
      html(
        "span",
        { class: "lives", role: "img", "aria-label": `${counted(left, "hit")} from defeat` },
        Array.from({ length: 2 * own.length }, mark),
      ),
    );
  };
  const facts = players ? [players, carriers.map(({ hits }) => hits), score, turn] : headline;
  redraw(byId("fleets"), facts, () =>
    players ? Object.entries(players).map(fleet) : html("b", {}, headline),
  );
}

/** @param {Partial<NoticeJson>} notice */
export function showNotice(notice) {
  const element = byId("notice");
  element.className = notice?.tone ?? "";
  redraw(element, notice, () => notice && noticeParts(notice));
}

/** @param {Partial<NoticeJson>} notice */
export const noticeParts = ({ text, rule }) => [
  capitalised(text),
  rule && [" ", ruleLink(rule, `Why? Rule ${rule}`)],
];

export const ruleLink = (rule, words = `Rule ${rule}`) =>
  html("button", { class: "rule-link", "data-does": "rulebook", "data-rule": rule }, words);

/** @param {Scene} scene */
function showGauges({ gauges = null, scenario }) {
  const element = byId("gauges");
  const shown = (gauges ?? []).filter(({ topic }) => !topic);
  element.hidden = !gauges;
  redraw(element, [shown, scenario?.title], () => [
    scenario && html("li", { class: "battle" }, scenario.title),
    shown.map(({ text, alert }) => html("li", { class: classes(alert && "alert") }, text)),
  ]);
}

// Each side's clock has a line of its own, which leaves the players' names their room.
/** @param {ClockJson & {running?: Record<string, number>}} clock */
export function showClock(clock) {
  const element = byId("clock");
  element.hidden = !clock;
  element.classList.toggle("called", clock?.text === "Time");
  if (!clock) return;
  const { text, title } = clock;
  const running = Object.keys(clock.running ?? {});
  const line = (words) =>
    html("small", { class: classes(running.includes(words.split(/\s/)[0]) && "running") }, words);
  redraw(element, [text, title, running], () => [
    html("b", {}, text),
    title.split(" · ").map(line),
  ]);
}

/** @param {Scene} scene */
function turnLine({ turn, turnNumber, roll, points, quietLeft, phase, carriers }) {
  const placing = carriers?.some(({ provisional }) => provisional);
  if (phase === "setup") return placing ? html("span", { class: "hint" }, SETTING_UP) : [];
  if (!turn) return [];
  const point = (_, place) => html("i", { class: classes(place < points && "left") });
  return [
    html("span", {}, `Turn ${turnNumber}`),
    typeof roll === "number" &&
      html(
        "span",
        { class: "points", role: "img", "aria-label": `${counted(points, "point")} left` },
        Array.from({ length: roll }, point),
      ),
    quietLeft !== null && html("span", { class: "quiet" }, `Ends in ${quietLeft}`),
  ];
}

function die(roll) {
  const pip = (place) =>
    svg("circle", { cx: (place % 3) * 10 - 10, cy: Math.floor(place / 3) * 10 - 10, r: 3.6 });
  return svg(
    "svg",
    { class: "die", viewBox: "-20 -20 40 40", role: "img", "aria-label": `Rolled ${roll}` },
    svg("rect", { x: -19, y: -19, width: 38, height: 38, rx: 8 }),
    Number.isInteger(roll) ? PIPS[roll - 1].map(pip) : svg("text", {}, roll),
  );
}
