// Every screen that a seat can show, for the layout audit and the screenshots.
import { by, cities, openTable, regle, rise, shippedKit } from "./games.js";

const all = (id, more) => Array.from({ length: 10 }, (_, index) => by(id, index + 1, more));
const lesson = (more = [], options = {}) =>
  cities(10, { ...shippedKit(), minutes: 45, ...options }, [
    ...all("tax"),
    { do: "open_council", city: "A" },
    { do: "buy_policy", policy: "shelter" },
    { do: "close_council" },
    ...all("salary", { seat: "banker_game" }),
    by("tax", 1),
    { do: "pay", from: 3, to: "bank", amount: 400, seat: "banker_a", unpaid: Boolean(options.paper_money) },
    by("beggar_roll", 3, { die: 4 }),
    ...more,
  ]);
const guided = (more = []) =>
  cities(10, { ...shippedKit(), guided: true, minutes: 45 }, [
    by("opening_roll", 1, { die: 6 }),
    ...all("opening_roll", { die: 1 }).slice(1),
    ...[4, 3, 5, 1, 6, 2].map((die, index) => by("roll", index + 1, { die })),
    ...more,
  ]);
const council = { do: "open_council", city: "A", force: true };
const won = (player, word, rule) => [
  by("propose", 10, { stake: 1, word: `${word}s` }),
  by("propose", player, { stake: 2, word }),
  { do: "close_proposals" },
  by("call", 10),
  by("state_rule", player, { rule }),
  by("award", player),
];
const bids = [
  ...won(1, "chien", "a pet with four legs"),
  ...won(2, "cheval", "a mammal that starts with ch"),
  by("propose", 6, { stake: 2, word: "chèvre" }),
  by("propose", 3, { stake: 4 }),
];
const betting = [...bids, { do: "close_proposals" }];
const showdown = [...betting, by("call", 6), by("state_rule", 6, { rule: "a farm animal that starts with ch" })];
const tricks = ["spades", "hearts", "hearts", "clubs"].map((family, index) =>
  by("trick", index + 1, { family, cards: 4 + index }),
);

// By game: the record, then each scene's seat and the taps that reach it.
export const scenes = [
  [
    lesson(),
    {
      "cities-desk": ["banker_a"],
      "cities-council-due": ["banker_b"],
      "cities-bank": ["banker_game"],
      "cities-pay": ["banker_a", "pay-5", "amount-400"],
      "cities-citizen": ["banker_b", "citizen-6"],
      "cities-register": ["banker_a", "account-A", "show-register"],
      "cities-beggar": ["banker_a", "beg-3"],
      "cities-salary": ["banker_game", "pay-1", "statement", "new-salary"],
      "cities-own-entries": ["banker_game", "own-entries"],
      "cities-correction": ["banker_game", "own-entries", "entry-14", "choice-2"],
      "cities-bill-correction": ["banker_a", "own-entries", "entry-25", "edit-amount"],
      "cities-gift": ["player_1", "gift-3"],
      "cities-player": ["player_6"],
      "cities-display": ["display"],
      "cities-scorer": ["scorer"],
    },
  ],
  [
    lesson([{ do: "pay", from: 10, to: "bank", amount: 150 }]),
    { "cities-not-recorded": ["banker_game", "undo", "#close"] },
  ],
  [lesson([], { paper_money: true }), { "cities-paper": ["banker_b"] }],
  [lesson([{ do: "end" }], { paper_money: true }), { "cities-counts-display": ["display"] }],
  [
    cities(20, { ...shippedKit(), guided: true }, [by("opening_roll", 1, { die: 6 })]),
    { "guided-twenty": ["display"] },
  ],
  [
    lesson([council]),
    {
      "cities-council": ["banker_a"],
      "cities-purchase": ["banker_a", "card-welfare", "more-1", "given-1"],
      "cities-council-display": ["display"],
    },
  ],
  [
    lesson([{ do: "end" }]),
    {
      "cities-result": ["player_1"],
      "cities-result-display": ["display"],
      "cities-debrief-display": ["display", "tab-funds"],
      "cities-questions-display": ["display", "tab-questions"],
    },
  ],
  [
    guided(),
    {
      "guided-desk": ["banker_a"],
      "guided-player": ["player_7"],
      "guided-display": ["display"],
      "guided-scorer": ["scorer"],
    },
  ],
  [guided([council]), { "guided-square": ["banker_a", "card-park", "buy"] }],
  [regle(10, bids), { "regle-word": ["player_3"], "regle-display": ["display"], "regle-scorer": ["scorer"] }],
  [
    regle(10, betting),
    { "regle-bets": ["player_6"], "regle-raise": ["player_6", "raise"], "regle-scorer-bets": ["scorer"] },
  ],
  [regle(10, showdown), { "regle-scorer-showdown": ["scorer"], "regle-scorer-others": ["scorer", "others"] }],
  [regle(10, [...showdown, { do: "battle" }]), { "regle-battle": ["player_3"], "regle-battle-display": ["display"] }],
  [rise(4, tricks), { "rise-player": ["player_2"], "rise-display": ["display"], "rise-scorer": ["scorer"] }],
  [
    openTable(6, { start: 5000, turn_seconds: 30, level_seconds: 900 }, [
      { do: "pay", from: 6, to: "pot", amount: 50 },
    ]),
    {
      "open-player": ["player_6"],
      "open-pay": ["player_6", "pay"],
      "open-display": ["display"],
      "open-scorer-bank": ["scorer"],
    },
  ],
  [
    openTable(6, { name: "Skyjo" }, Array(9).fill({ do: "round", points: [12, -2, 31, 8, 0, 119] })),
    {
      "open-rounds": ["player_6"],
      "open-rounds-display": ["display"],
      "open-scorer": ["scorer"],
      "open-scorer-round": ["scorer", "score-round"],
    },
  ],
  [openTable(6, { name: "Azul" }), { "open-scorer-result": ["scorer", "send-result", "place-2", "place-1"] }],
  [openTable(20, { start: 15000, level_seconds: 900 }), { "open-twenty-display": ["display"] }],
  [
    openTable(4, { name: "Tarot" }, [{ do: "round", points: [90, -30, -30, -30] }, { do: "end" }]),
    { "open-result": ["player_2"], "open-season-display": ["display", "tab-season"] },
  ],
];

// Calls `look` with each scene whose name is wanted, in both languages, at the four sizes.
export async function visit(sit, ofOneGame, wanted, look) {
  const sizes = [
    [360, 640],
    [640, 360],
    [800, 1280],
    [1280, 800],
  ];
  for (const [name, [seat, ...taps]] of Object.entries(ofOneGame).filter(([name]) => wanted.test(name))) {
    for (const [locale, colorScheme] of [
      ["fr-FR", "dark"],
      ["en-GB", "light"],
    ]) {
      const phone = await sit(seat, { locale, colorScheme });
      await phone.tap(...taps);
      await phone.page.waitForTimeout(taps.length > 0 ? 200 : 0);
      for (const [width, height] of seat === "display"
        ? [
            [1024, 768],
            [1280, 720],
            [1920, 1080],
          ]
        : sizes) {
        await phone.page.setViewportSize({ width, height });
        await look(phone.page, `${name}-${width}x${height}-${locale.slice(0, 2)}-${colorScheme}`);
      }
      await phone.close();
    }
  }
}
