// The socket's messages, as docs/code/protocol.md gives them.

type RoomSocket = import("../socket.js").RoomSocket;

interface Command {
  type: string;
  [field: string]: unknown;
}

interface Cue {
  name: string;
  seat?: number;
  [detail: string]: string | number;
}

interface Reply {
  type: "done" | "refused" | "lost";
  id?: string;
  code?: string;
  text?: string;
}

interface Update {
  type: "update";
  game?: string;
  scene: number;
  origin: number;
  stopped_at: number | null;
  parts: Record<string, string>;
  edits?: Record<string, [start: number, middle: string, end: number]>;
  cues?: Cue[];
}

interface Ping {
  type: "ping";
  n: number;
  now: number;
  pong?: number;
  pong_at?: number;
}

type ServerMessage =
  | Update
  | Reply
  | Ping
  | { type: "seated"; token: string }
  | { type: "reconnect" }
  | { type: "closed"; text?: string };

type ConnectionStatus = "connecting" | "online" | "offline" | "failed" | "closed";

type SocketEvents = { [Message in ServerMessage as Message["type"]]: Message } & {
  arriving: Update;
  clock: undefined;
  open: undefined;
  status: ConnectionStatus;
};
