import axe from "axe-core";

// What axe-core finds in a Playwright page, with its check of names against visible labels.
export async function accessFaults(page) {
  await page.evaluate(axe.source);
  const rules = { "label-content-name-mismatch": { enabled: true } };
  const { violations } = await page.evaluate((options) => window.axe.run(options), {
    rules,
    resultTypes: ["violations"],
  });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html.slice(0, 120)}`));
}
