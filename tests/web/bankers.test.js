// The bankers' tests again, with the web app as their host, through a broker.
import { after } from "node:test";
import { playAsBankers } from "../browser/bankers.js";
import { room } from "../browser/room.js";
import { WebHost } from "./web_host.js";

const host = await WebHost.start({ after });
playAsBankers((test, record) => room(test, record, (lines) => host.serving(lines)));
