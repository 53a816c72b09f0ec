import { stayAwake } from "../awake.js";
import { showScenes } from "./scenes.js";
import { soundTheTable } from "./sound.js";
import { openTable } from "./table.js";

const socket = openTable();
showScenes(socket);
soundTheTable(socket);
stayAwake(socket);
