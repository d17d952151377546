// What each test file starts from: the server behind a proxy, and a phone whose console must stay clean.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { Guest } from "./guest.js";
import { Proxy } from "./proxy.js";
import { Server } from "./server.js";

export async function evening(device) {
  const server = new Server();
  await server.start();
  const proxy = await Proxy.before(server);
  const guest = await Guest.launch(device);
  afterEach(() => assert.deepEqual(guest.complaints(), []));
  after(async () => {
    await guest.close();
    proxy.close();
    await server.close();
  });
  async function open(opening) {
    const room = await server.open(opening);
    return { ...room, link: `${proxy.url}/r/${room.code}` };
  }
  return { server, proxy, guest, open };
}

export const tictactoe = (moves = []) => ({ game: "tictactoe", options: { size: 3, line: 3 }, moves });

export const yutnori = (options = {}, moves = []) =>
  ({ game: "yutnori", options: { rules: { pieces: 4 }, sides: [{}, {}], ...options }, moves });
