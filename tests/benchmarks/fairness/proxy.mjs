// Puts real browsers on slow routes: `node proxy.mjs PORT ROUTES` prints a loopback port for each.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { route } from "./network.mjs";

const [serverPort, routes] = process.argv.slice(2).map((argument) => JSON.parse(argument));

function pump(from, line, to) {
  from.on("data", (chunk) => line.carry(() => to.write(chunk)));
  from.on("close", () => line.carry(() => to.end()));
  from.on("error", () => to.destroy());
}

async function listen(device) {
  let connections = 0;
  const listener = createServer({ noDelay: true }, (page) => {
    const { up, down } = route({ ...device, seed: `${device.seed}:${connections++}` });
    const server = connect({ host: "127.0.0.1", port: serverPort, noDelay: true });
    pump(page, up, server);
    pump(server, down, page);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return listener.address().port;
}

console.log(JSON.stringify(await Promise.all(routes.map(listen))));
