import { playAsBankers } from "./bankers.js";
import { room } from "./room.js";

playAsBankers(room);
