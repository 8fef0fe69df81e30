/** A forwarder archive of any size: the demo's ordinary work on 2,000 devices, in order of time. */
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { NORTHWIND } from '../../server/demo/customers';
import { Recorder } from '../../server/demo/event-record';
import { fleetOf } from '../../server/demo/fleet';
import { Machine } from '../../server/demo/machine';
import { recordRoutine } from '../../server/demo/routines';

const DEVICES = 2000;
const SPAN = 13 * 24 * 3600_000;

function* linesOf(count) {
  const now = Date.now();
  const models = fleetOf(NORTHWIND);
  const machines = Array.from({ length: DEVICES }, (_, index) => {
    const model = models[index % models.length];
    const device = { ...model, id: index + 1, name: `${model.name}-${index}`, account: `user${index}` };
    return new Machine(NORTHWIND, device, now);
  });
  for (let written = 0, turn = 0; written < count;) {
    const records = [];
    for (let batch = 0; batch < 100; batch++) {
      const recorder = new Recorder(machines[(turn++ * 7919) % DEVICES]);
      recordRoutine(recorder, Math.floor(now - 3600_000 - SPAN * (1 - written / count)) + batch * 10);
      for (const process of recorder.machine.started.splice(0)) recorder.start(process);
      records.push(...recorder.records);
    }
    const taken = records.slice(0, count - written);
    written += taken.length;
    yield `${taken.map((record) => JSON.stringify(record)).join('\n')}\n`;
  }
}

export function writeEvents(file, count) {
  return pipeline(linesOf(count), createGzip({ level: 3 }), createWriteStream(file));
}
