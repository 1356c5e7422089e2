// A player's own corner of the public page: checking in, the game, and its result on cardboard.

import { byId, html } from "/shared/elements.js";
import { heldTokens, keepToken } from "/shared/tokens.js";
import { capitalised } from "/shared/words.js";
import { isOpen, ON_A_DRAW } from "../event.js";
import { ask } from "../feed.js";
import { folded, row } from "../forms.js";
import { button, note } from "../parts.js";
import { closeSheet, openSheet, showTrouble } from "../sheet.js";
import { tallies, tallyFields } from "../tallies.js";
import { updateChildren } from "../update-children.js";

const MOST_LISTED = 30;
const VISITED = "visited-game";

export class OwnGame {
  #feed;
  #me = { number: null, approved: false, badge: "", link: null };

  constructor(feed) {
    this.#feed = feed;
  }

  // A board opens a moment after its game is paired, so it is asked for until it is there.
  async follow(changed) {
    const { game } = this.#pairing();
    const opening = game?.place === "Phones" && isOpen(game) && !this.#me.link;
    if (heldTokens().seat && (changed || opening)) this.#me = await this.#ask("/player");
    updateChildren(byId("own-game"), this.#card());
    const { link } = this.#me;
    if (link && !this.#pairing().game?.result && isFirstVisit(link)) location.assign(link);
  }

  async #ask(path, body) {
    const sending = body && { method: "POST", body: JSON.stringify(body) };
    return (await ask(path, { headers: { "Seat-Token": heldTokens().seat }, ...sending })).json();
  }

  async #send(deed, body) {
    try {
      this.#me = await this.#ask(`/player/${deed}`, body);
      closeSheet();
    } catch (error) {
      showTrouble(error);
    }
    this.#feed.refresh();
  }

  #pairing() {
    const round = this.#feed.event.current;
    const { number } = this.#me;
    const game = number && round?.games.find(({ red, yellow }) => [red, yellow].includes(number));
    return { round, game: game || null };
  }

  #card() {
    const { event } = this.#feed;
    const { number, approved, badge } = this.#me;
    const player = event.player(number);
    if (!player) {
      const checkIn = button("Check in", () => this.#findName(), { class: "primary" });
      return !event.over && html("div", { class: "row" }, html("p", {}, "Playing?"), checkIn);
    }
    const leave = button("Not you?", () => this.#askToLeave(player), { class: "link" });
    return [
      html("header", {}, html("h2", {}, player.name), leave),
      approved
        ? this.#news(event, player)
        : html("p", {}, `Waiting for the director to approve this phone, ${badge}.`),
    ];
  }

  #news(event, player) {
    const { round, game } = this.#pairing();
    const say = (words) => html("p", {}, words);
    const link = (words) => this.#me.link && html("a", { href: this.#me.link }, words);
    if (event.over) return [say(`You finished in place ${player.rank}.`), link("See your game")];
    if (!game) {
      const out = round && event.sittingOut(round).find((each) => each.player === player);
      if (out) return say(`${round.name}: you have a ${out.why}.`);
      if (player.status !== "present") return say("You are not being paired. See the director.");
      return say(
        round ? `${round.name}: you have no game.` : "Checked in. Your game will show here.",
      );
    }
    if (!game.yellow) return say(`${round.name}: you have the bye.`);
    const [side, other] = game.red === player.number ? ["red", "yellow"] : ["yellow", "red"];
    const place = game.waiting ? "waiting for a place" : game.place;
    const where = [round.name, `board ${game.board}`, place].filter(Boolean).join(", ");
    return [
      say(`${where}. You are ${capitalised(side)}, against ${event.nameOf(game[other])}.`),
      game.result ? say(`Result: ${game.score}.`) : round.knockout && note(ON_A_DRAW),
      link(game.result ? "See your game" : "Go to your game"),
      isOpen(game) && !game.refereed && !game.waiting && this.#reporting(event, round, game),
    ];
  }

  #reporting(event, round, game) {
    const meeting = { round: round.number, red: game.red, yellow: game.yellow };
    const report = () => this.#report(event, game, meeting);
    const { reported } = game;
    if (!reported) return row(button("Report the result", report, { class: "primary" }));
    const said = inWords(event, game, reported.result);
    if (reported.disputed) return html("p", {}, `Disputed: ${said}. The director will settle it.`);
    if (reported.by === this.#me.number) {
      const waiting = `You reported: ${said}. It counts once your opponent or the director agrees.`;
      return [html("p", {}, waiting), row(button("Change it", report))];
    }
    const answer = (agree) => () => this.#send("answer", { meeting, agree, seen: game.stamp });
    return [
      html("p", {}, `${event.nameOf(reported.by)} reports: ${said}.`),
      row(button("Confirm", answer(true), { class: "primary" }), button("Dispute", answer(false))),
    ];
  }

  #report(event, game, meeting) {
    const counts = folded("Hits and planes, for tie-breaks", tallyFields({}));
    const choose = (outcome) => () => {
      try {
        this.#send("report", { meeting, outcome, ...tallies(counts) });
      } catch (error) {
        showTrouble(error);
      }
    };
    const win = (side) => button(`${event.nameOf(game[side])} won`, choose(side), { class: side });
    const outcomes = [win("red"), button("Draw", choose("draw")), win("yellow")];
    openSheet("Report the result", counts, html("div", { class: "outcomes" }, outcomes));
  }

  #findName() {
    const list = html("div", { class: "names" });
    const search = html("input", {
      type: "search",
      placeholder: "Your name",
      "aria-label": "Your name",
      autocomplete: "off",
      input: () => offer(),
    });
    const checkIn = ({ number, name }) => {
      if (!heldTokens().seat) keepToken("seat", newToken());
      this.#send("check-in", { number, name });
    };
    const offer = () => {
      const { event } = this.#feed;
      const finds = event.finder(search.value);
      const found = event.standings
        .filter(({ number }) => finds(number))
        .sort((one, other) => one.name.localeCompare(other.name));
      const one = (player) =>
        button([player.name, html("small", {}, ` ${player.club}`)], () => checkIn(player));
      const more = found.length > MOST_LISTED ? "Type to find the others." : "";
      list.replaceChildren(
        ...found.slice(0, MOST_LISTED).map(one),
        note(more || "Not on the list? Ask the director to enter you."),
      );
    };
    offer();
    openSheet("Find your name", search, list);
  }

  #askToLeave({ name }) {
    const leave = button("Check out", () => this.#send("leave", {}), { class: "danger" });
    openSheet(`Not ${name}?`, html("p", {}, "This phone can then check in again."), row(leave));
  }
}

function inWords(event, game, { outcome, hits, planes }) {
  const count = (what, tally) => tally && `${what} ${tally.red}–${tally.yellow}`;
  const verdict = outcome === "draw" ? "a draw" : `${event.nameOf(game[outcome])} won`;
  return [verdict, count("hits", hits), count("planes", planes)].filter(Boolean).join(", ");
}

const newToken = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

// A player who has come back from the game to see the standings is left there.
function isFirstVisit(link) {
  try {
    const first = sessionStorage.getItem(VISITED) !== link;
    sessionStorage.setItem(VISITED, link);
    return first;
  } catch {
    return false;
  }
}
