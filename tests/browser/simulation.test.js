// Phones, a host and lines that drop: every tap ends as stored once, or visibly refused.
// CROUPIER_EVENINGS=20 plays that many at each table, from the seed CROUPIER_SEED.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./phone.js";
import { Evening, Random } from "./simulation/evening.js";
import { tables } from "./simulation/tables.js";
import { World, servePage } from "./simulation/world.js";

const evenings = Number(process.env.CROUPIER_EVENINGS ?? 1);
const firstSeed = Number(process.env.CROUPIER_SEED ?? 1);
const [browser, server] = await Promise.all([launch(), servePage()]);
after(() => Promise.all([browser.close(), server.close()]));

async function play(table, seed) {
  const world = new World();
  try {
    await world.start(browser, `http://127.0.0.1:${server.address().port}`, table.record, table.roles);
    const evening = new Evening(world, table, new Random(seed));
    for (let step = 0; step < (table.steps ?? 80); ++step) await evening.step();
    await evening.finish();
    return evening.auditor;
  } finally {
    await world.close();
  }
}

for (const [name, table] of Object.entries(tables)) {
  test(`every tap's fate is known at ${name}`, async (t) => {
    const met = {};
    // Evenings in which nothing went wrong would prove nothing, so a few more may be needed.
    const unmet = () => ["stored", ...table.meets].filter((kind) => !met[kind]);
    for (let seed = firstSeed; seed < firstSeed + evenings + (unmet().length > 0 ? 4 : 0); ++seed) {
      const auditor = await play(table, seed);
      assert(auditor.faults.size === 0, [`With the seed ${seed}:`, ...auditor.faults.values()].join("\n"));
      for (const tap of auditor.taps.values())
        for (const kind of ["taps", ...tap.states, tap.byHand && "by hand", auditor.stored(tap)[0] && "stored"])
          if (kind) met[kind] = (met[kind] ?? 0) + 1;
    }
    t.diagnostic(JSON.stringify(met));
    assert.deepEqual(unmet(), []);
  });
}
