// What a test needs around it, put away when it ends.
import { after, before } from "node:test";
import { Host } from "./host.js";
import { Network } from "./network.js";
import { Phone, launch } from "./phone.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

export async function room(test, record, serving = Host.serving) {
  const host = await serving(record);
  const seated = [];
  test.after(async () => {
    await host.close();
    for (const phone of seated) phone.network.close();
    for (const phone of seated) await phone.close();
  });
  async function sit(seat, options) {
    const network = await Network.to(await host.link(seat));
    const phone = await Phone.open(browser, network.link, options);
    seated.push(Object.assign(phone, { network }));
    await phone.is("online");
    return phone;
  }
  return { host, sit, browser };
}
