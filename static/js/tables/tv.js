import { stayAwake } from "../awake.js";
import { soundTheTable } from "./sound.js";
import { openTable } from "./table.js";

const socket = openTable();
soundTheTable(socket);
stayAwake(socket);
