/** The worker in which `cribbage.device` runs. It does one thing at a time, in the order asked. */

import * as games from "../games";
import { precompile } from "./archives";
import type { FromPython, ToPython } from "./messages";
import { startPython } from "./start";

/** As device/host.py has it. */
interface Host {
  receive(text: string, guest: string): Promise<void>;
  catch_up(): Promise<void>;
  get(address: string): Promise<string>;
  load_engine(): void;
}

/** Loading the engine holds the worker for a second or two, so it waits for a lull. */
const LULL = 1500;

const post = (message: FromPython) => postMessage(message);
const fail = (error: unknown) => post({ kind: "failed", error: String(error) });
const textOf = (kept?: games.Kept) => kept && JSON.stringify(kept.game);
const changes = new BroadcastChannel(games.GAMES_CHANNEL);

/** `Storage` in device/saved.py. */
const storage = {
  latest: async () => textOf(await games.latest()),
  find: async (id: string) => textOf(await games.find(id)),
  async begin(game: string, following: string | undefined, forgetting: boolean) {
    await games.begin(JSON.parse(game), following, forgetting);
    changes.postMessage({ over: true });
  },
  async extend(text: string) {
    const game: games.SavedGame = JSON.parse(text);
    const saved = await games.extend(game);
    if (saved) changes.postMessage({ over: !!game.result });
    return saved;
  },
};

async function start() {
  const python = await startPython();
  // For the tests and the benchmark, which compare this Python with the server's.
  Object.assign(self, { python });
  const host: Host = python
    .pyimport("cribbage.device.host")
    .Host(storage, python.pyimport("pyodide.ffi").JsException, (text: string) =>
      post({ kind: "message", text }),
    );
  post({ kind: "started" });
  return { python, host };
}

const started = start();
let queue: Promise<unknown> = Promise.resolve();
let lull = 0;
let ready = false;

function enqueue(work: (running: Awaited<typeof started>) => unknown): void {
  clearTimeout(lull);
  const mine = (queue = queue.then(() => started.then(work)).catch(fail));
  void mine.then(() => {
    if (queue === mine && !ready) lull = setTimeout(() => enqueue(getReady), LULL);
  });
}

async function getReady({ python, host }: Awaited<typeof started>): Promise<void> {
  ready = true;
  host.load_engine();
  const { precompiled } = python.pyimport("cribbage.device.bytecode");
  await precompile((zip) => {
    const compiled = precompiled(python.toPy(zip));
    const bytes = compiled.toJs();
    compiled.destroy();
    return bytes;
  }).catch(() => {
    // There is no room for it, which only makes each start slower.
  });
  post({ kind: "ready" });
}

onmessage = ({ data }: MessageEvent<ToPython>) =>
  enqueue(async ({ host }) => {
    if (data.kind === "message") return host.receive(data.text, data.guest);
    post({ kind: "answer", id: data.id, text: await host.get(data.address) });
  });

changes.onmessage = () => enqueue(({ host }) => host.catch_up());

// With nothing asked, the first lull begins once Python has started.
enqueue(() => {});
