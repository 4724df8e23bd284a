// Which of a computer's addresses the links name, in a network namespace of the test's own.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
const isolated = ["--map-root-user", "--net"];
const skip = spawnSync("unshare", [...isolated, "true"]).status !== 0 && "this system allows no network namespace";
const card = (name, address) =>
  `ip link add ${name} type veth peer name ${name}-end; ip address add ${address}/24 dev ${name};
   ip link set ${name} up; ip link set ${name}-end up;`;
const printLink = `
  import { cities } from "${new URL("games.js", import.meta.url)}";
  import { Host } from "${new URL("host.js", import.meta.url)}";
  const host = await Host.serving(cities(4), "0.0.0.0");
  console.log(host.link("display"));
  await host.close();`;

test("the links name the address that has the route out", { skip }, () => {
  for (const [gateway, address] of [
    ["192.168.7.1", "192.168.7.20"],
    ["172.17.0.9", "172.17.0.1"],
  ]) {
    const script = `${card("docker0", "172.17.0.1")} ${card("eth0", "192.168.7.20")}
      ip route add default via ${gateway}; sleep 1; node --input-type=module --eval "$0"`;
    const link = execFileSync("unshare", [...isolated, "sh", "-ec", script, printLink], { env, encoding: "utf8" });
    assert.equal(new URL(link).hostname, address);
  }
});
