/** Parses one chunk at a time for `evtx-thread.ts`. It is JavaScript, so that it runs from the source as from the build. */
import { createContext, Script } from 'node:vm';
import { parentPort } from 'node:worker_threads';
import { parseEvtxChunk } from 'winevtx';

const MAX_PARSING_TIME = 5000;
/** Templates let a small chunk stand for much text, but a real one never for this much. */
const MAX_CHARACTERS = 8_000_000;

const sandbox = createContext({ work: () => {} });
const doWork = new Script('work()');

parentPort?.on('message', (/** @type {Uint8Array} */ log) => {
  /** @type {string[]} */
  const events = [];
  let characters = 0;
  sandbox.work = () => {
    for (const { event } of parseEvtxChunk(Buffer.from(log.buffer, log.byteOffset, log.length), 0)) {
      const text = JSON.stringify(event);
      if ((characters += text.length) > MAX_CHARACTERS) throw new Error('it expands too far');
      events.push(text);
    }
  };
  try {
    doWork.runInContext(sandbox, { timeout: MAX_PARSING_TIME });
    parentPort?.postMessage({ events });
  } catch (error) {
    parentPort?.postMessage({ events, fault: /** @type {Error} */ (error).message });
  }
});
