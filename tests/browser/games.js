// Records for the host to serve: a header, then entries.
import { readFileSync } from "node:fs";

export const longName = "Marie-Clémentine de La Fayette";
const people = ["Ana", "Bo", "Chloé", "Dédé", "Eli", longName, "Gaspard", "Hana", "Inès", "Jo"];
const latecomers = ["Kenza", "Louis", "Noémie", "Oscar", "Pénélope", "Quentin", "Rose", "Sacha", "Timothée", "Ugo"];
const named = (count) => [...people, ...latecomers].slice(0, count).map((name) => ({ name }));
export const by = (id, player, more = {}) => ({ do: id, player, ...more });

// Seats go A blue, B red, A red, B blue, and round again.
export function cities(count, options = {}, entries = []) {
  const players = named(count).map((player, index) => ({
    ...player,
    city: index % 2 ? "B" : "A",
    colour: (index % 4) % 3 ? "red" : "blue",
  }));
  return [{ game: "cities", players, options: { city_funds: 200, ...options } }, ...entries];
}

export function shippedKit() {
  return JSON.parse(readFileSync(new URL("../games/cities/shipped_kit.json", import.meta.url), "utf8"));
}

export function regle(count, entries = []) {
  return [{ game: "regle", players: named(count) }, { do: "pilot", word: "chat" }, ...entries];
}

export function openTable(count, options, entries = []) {
  return [{ game: "open", players: named(count), options }, ...entries];
}

export function rise(count, entries = []) {
  return [{ game: "rise", players: named(count), options: { powers: true } }, ...entries];
}
