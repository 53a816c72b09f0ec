// A quiz room on Node and Socket.IO, to measure ours against: node baseline.js PORT FOLDER [durable]
//
// An action is "a". Each socket of the room then gets "s", its whole view as JSON. The state is
// saved 200 ms later or, if `durable`, synced to the disk before anyone sees it. A ping is "p".

import { open, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { Server } from "socket.io";

const [port, folder, durable] = process.argv.slice(2);
const [THEMES, PRICES] = [6, 5];
const [HOST, FIRST_PHONE] = [0, 2];
const SAVE_AFTER_MS = 200;
const QUESTION = "Какой режиссёр снял этот известный фильм о далёкой планете?";

const upTo = (length) => [...Array(length).keys()];

class Room {
  constructor(number, phones) {
    this.file = join(folder, `room-${number}.json`);
    this.sockets = new Map();
    this.inLine = Promise.resolve();
    this.state = {
      seq: 0,
      answering: null,
      themes: upTo(THEMES).map((row) => ({
        id: `theme-${row}`,
        name: `Тема номер ${row} про кино`,
        cells: upTo(PRICES).map((column) => ({
          id: `question-${row}-${column}`,
          price: 100 * (column + 1),
          used: false,
        })),
      })),
      players: upTo(phones).map((seat) => ({
        id: `player-${seat}`,
        name: `Игрок ${seat}`,
        score: 0,
        connected: true,
        hints: 0,
      })),
    };
  }

  // A question is four actions: its cell opens, the buzzer opens, a player presses, the verdict.
  step() {
    const { state } = this;
    const asked = Math.floor(state.seq / 4);
    const cell = state.themes[Math.floor(asked / PRICES) % THEMES].cells[asked % PRICES];
    const player = asked % state.players.length;
    switch (state.seq % 4) {
      case 0:
        cell.used = !cell.used;
        break;
      case 2:
        state.answering = player;
        break;
      case 3:
        state.players[player].score += 100;
        state.answering = null;
    }
    state.seq += 1;
  }

  broadcast() {
    for (const [seat, socket] of this.sockets) {
      const answer = seat === HOST ? "Тарковский" : null;
      const me = this.state.players[seat - FIRST_PHONE];
      socket.emit("s", { ...this.state, question: QUESTION, answer, me });
    }
  }

  actAndSaveLater() {
    this.step();
    this.broadcast();
    this.timer ??= setTimeout(() => {
      this.timer = null;
      writeFile(this.file, JSON.stringify(this.state));
    }, SAVE_AFTER_MS);
  }

  // Appending to an open log is the cheapest save that outlasts a power cut.
  saveAndAct() {
    this.inLine = this.inLine.then(async () => {
      this.step();
      this.log ??= await open(this.file, "a");
      await this.log.write(`${JSON.stringify(this.state)}\n`);
      await this.log.datasync();
      this.broadcast();
    });
  }
}

const rooms = new Map();
const http = createServer();
new Server(http).on("connection", (socket) => {
  const [number, seat, phones] = ["r", "i", "n"].map((key) => Number(socket.handshake.query[key]));
  const room = rooms.get(number) ?? new Room(number, phones);
  rooms.set(number, room);
  room.sockets.set(seat, socket);
  socket.on("a", () => (durable ? room.saveAndAct() : room.actAndSaveLater()));
  socket.on("p", (sent) => socket.emit("p", { p: sent, s: Date.now() }));
  socket.on("disconnect", () => room.sockets.delete(seat));
});
http.listen(Number(port), "127.0.0.1");
