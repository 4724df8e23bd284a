// The tables that are simulated: who has a phone, which buttons they favour, and what the host may enter unasked.
// Rise is not among them, since its phones enter nothing.
import { by, cities, openTable, regle, shippedKit } from "../games.js";

const everybody = (id, more) => [1, 2, 3, 4].map((seat) => by(id, seat, more));
const councils = (random) => [
  { do: "close_council" },
  ...(random.chance(0.4) ? [{ do: "open_council", city: random.pick(["A", "B"]), force: true }] : []),
];
// Few amounts and few payees, so that separate payments are often alike.
const paying = [
  [/^(with-bank|confirm|ask-host)$/, 60],
  [/^amount-(10|50)$/, 30],
  [/^(toggle-retract|close-council|pay-1|tax-1|beg-\d)$/, 12],
  [/^(salary-1|own-entries|undo)$/, 4],
];

export const tables = {
  "Two Cities": {
    record: cities(4, {
      laps: 99,
      city_funds: 5000,
      policies: [{ id: "park", name: "Park", price: 50, effect: "park" }],
    }),
    roles: ["banker_a", "banker_a", "banker_game", "banker_b"],
    favours: paying,
    moves: (random) => [
      ...councils(random),
      random.pick([
        { do: "pay", from: 1, to: "bank", amount: 50 },
        by("tax", 1),
        by("salary", 1),
        by("set_salary", 1, { salary: random.pick([400, 500]) }),
      ]),
    ],
    steps: 200,
    meets: ["echo", "refused", "asked", "accepted"],
  },
  "Two Cities, guided": {
    record: cities(4, { ...shippedKit(), guided: true, city_funds: 5000 }),
    roles: ["banker_a", "player_1", "player_2"],
    favours: [[/^(roll|app-rolls|offer-.*|give-10)$/, 30], ...paying],
    moves: (random) => [
      ...councils(random),
      ...["opening_roll", "roll"].flatMap((id) => everybody(id, { die: random.pick([1, 2, 3, 4, 5, 6]) })),
    ],
    meets: [],
  },
  Règle: {
    record: regle(3),
    roles: ["player_1", "player_2", "player_3"],
    favours: [],
    moves: (random) => [
      ...[1, 2, 3].map((seat) => by("propose", seat, { stake: seat })),
      { do: "close_proposals" },
      ...(random.chance(0.5) ? [...everybody("call"), ...everybody("award"), { do: "void_round" }] : []),
    ],
    meets: [],
  },
  "the open table": {
    record: openTable(3, { start: 5000 }, [{ do: "pay", from: 3, to: "pot", amount: 50 }]),
    roles: ["player_1", "player_1", "player_2"],
    favours: [[/^(with-pot|amount-50)$/, 20]],
    moves: (random) => [{ do: "pay", from: random.pick([1, 2]), to: "pot", amount: 50 }],
    meets: ["echo"],
  },
};
