/** A linked tenant whose vendor gives its own sample answers, which are read in place from `../shared/recorded`. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '../support/fixtures';
import { sendJson } from '../support/listen';
import { startVendor } from '../support/vendor';

export const RECORDED = '../shared/recorded';
export const read = (file) => JSON.parse(readFileSync(join(RECORDED, file), 'utf8'));
export const INDEX = read('index.json');
export const ORG = 'ABCD1234';

/** The vendor publishes no sample for these, so the stand-in answers 404, and only their own part may say so. */
const UNRECORDED = [
  /404.*(rule_configs\/rules|hits\/summary|ABCD1234\/configs\/presentation)/,
  /404.*(_histogram|_validate|\/tags|xdre|containerservice)/,
  /404.*(file_path|signature|devices\/binary|descriptions|(processes|events)\/search_suggestions|v1.*search_jobs)/,
];

export const test = base.extend({
  /** Replays the first recorded answer of each call, or the last one named in `prefer`. `served` lists what was used. */
  async vendor({ merlon, later, expectErrors }, provide) {
    const vendor = await startVendor((request, response) => {
      const path = request.url.split('?')[0];
      if (path.endsWith('/workflow'))
        return sendJson(response, { request_id: read('jobs/workflow-close.json').id });
      if (/jobs.*\/download$/.test(path)) return response.end('id,reason\n1,=cmd\n');
      // Only some of the calls that start a job were recorded, and they all answer alike.
      if (/(facet|(?<!processes\/)detail)_jobs$/.test(path))
        return sendJson(response, read('processes/search-job.json'));
      const fitting = INDEX.filter(
        (entry) =>
          entry.method === request.method &&
          new RegExp(`^${entry.path?.replace(/\{\w+\}/g, '[^/]+')}$`).test(path),
      );
      const literal = fitting.find((entry) => entry.path.endsWith('search_suggestions'));
      const preferred = vendor.prefer.flatMap((name) => fitting.filter(({ file }) => file === name)).at(-1);
      const entry = literal ?? preferred ?? fitting[0];
      if (!entry) return response.writeHead(404).end();
      vendor.served.add(entry.file);
      const isListed = vendor.listed && entry.file === 'alerts/search.json';
      sendJson(
        response,
        isListed ? { results: [vendor.listed], num_found: 1 } : read(entry.file),
        entry.status ?? 200,
      );
    });
    Object.assign(vendor, { prefer: ['jobs/workflow-close.json'], served: new Set() });
    later(vendor.close);
    await merlon.link(ORG, vendor);
    expectErrors(...UNRECORDED);
    await provide(vendor);
  },
});

export async function expectWholesome(page) {
  await expect(page.getByText('Loading…')).toHaveCount(0);
  await expect(
    page.getByText(/undefined|NaN|Invalid Date|\[object|could not be shown|not in the form/),
  ).toHaveCount(0);
}

export { expect };
