import { extractMD5s, extractSHA1s, extractSHA256s } from 'ioc-extractor';
import { hash } from 'node:crypto';
import { findHashes } from '../../shared/hashes/find';
import { extensionIn, launchWithExtension, startSite } from '../support/extension';
import { median, timed } from './timing';

const SIZE = 2_000_000;
const ROUNDS = 5;

/** One line in ten has a hash, of each type in turn. */
function madeUpLog() {
  let log = '';
  for (let line = 0; log.length < SIZE; line++) {
    const digest = line % 10 ? '' : ` hash=${hash(['md5', 'sha1', 'sha256'][line % 3], `${line}`)}`;
    const time = new Date(1_800_000_000_000 + line * 731).toISOString();
    log += `${time} INFO host-${line % 97} pid=${line * 4} opened C:\\Program Files\\App\\module${line % 41}.dll from 10.1.${line % 250}.7${digest}\n`;
  }
  return log;
}

async function warmMedian(work) {
  const times = [];
  while (times.length < 25) times.push(await timed(work));
  return median(times.slice(5));
}

/** The script is put into a page that has come to rest, so that the browser's own layout of the log is not counted. */
async function longestTask(context, extension, url) {
  const page = await context.newPage();
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver(
      (list) =>
        (window.longest = Math.max(window.longest, ...list.getEntries().map(({ duration }) => duration))),
    ).observe({ type: 'longtask' });
  });
  const tabId = await extension.tabOf(page);
  const scripts = ["files: ['page.js']", 'func: async () => (await merlonFindings()).length'];
  for (const script of scripts)
    await extension.options.evaluate(
      `chrome.scripting.executeScript({ target: { tabId: ${tabId} }, ${script} })`,
    );
  await page.waitForFunction(() => CSS.highlights.get('merlon')?.size > 0);
  await page.waitForTimeout(1000);
  const longest = await page.evaluate(() => window.longest);
  await page.close();
  return longest;
}

export async function benchHashes() {
  const log = madeUpLog();
  const theirs = () =>
    [extractMD5s, extractSHA1s, extractSHA256s].flatMap((extract) => extract(log, { sort: false }));
  const [own, peer] = [await warmMedian(() => findHashes(log)), await warmMedian(theirs)];
  console.log(
    `findHashes on 2 MB: ${own.toFixed(1)} ms for ${findHashes(log).length} hashes, ioc-extractor ${peer.toFixed(1)} ms for ${theirs().length}: ${(peer / own).toFixed(1)} times as fast`,
  );

  const pages = { '/text': `<pre>${log}</pre>`, '/lines': log.replace(/.+/g, '<div>$&</div>') };
  const [site, context] = [await startSite(pages), await launchWithExtension()];
  try {
    const extension = await extensionIn(context);
    await extension.agree();
    await extension.options.getByLabel('Add a site').fill(site.url);
    await extension.options.getByRole('button', { name: 'Allow' }).click();
    await extension.options.getByLabel('http://127.0.0.1').waitFor();
    await extension.options.evaluate(() => globalThis.chrome.scripting.unregisterContentScripts());
    for (const path of Object.keys(pages)) {
      const times = [];
      while (times.length < ROUNDS) times.push(await longestTask(context, extension, site.url + path));
      const shown = (time) => (time ? `${Math.round(time)} ms` : 'under 50 ms');
      console.log(
        `The longest task while the extension reads that log as ${path.slice(1)}: ${shown(median(times))} (worst ${shown(Math.max(...times))})`,
      );
    }
  } finally {
    await context.close();
    site.close();
  }
}
