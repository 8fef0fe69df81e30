import { expect, test } from '@playwright/test';
import { seriousFindings } from '../support/browser';
import { flawsOf } from '../support/flaws';

const NARROW = 'width: 30px; white-space: nowrap; overflow:';

test('each kind of flaw is found, in a shadow root too, and its harmless twin is not', async ({ page }) => {
  await page.setContent(`<html lang="en"><title>Flaws</title>
    <div><template shadowrootmode="open"><p style="${NARROW} hidden">Lost its end</p></template></div>
    <p style="height: 8px; overflow: hidden">Lost its feet</p>
    <p style="${NARROW} hidden; display: flex; text-overflow: ellipsis">No ellipsis in a flex box</p>
    <p style="${NARROW} auto" tabindex="0">Can be scrolled</p>
    <p style="${NARROW} hidden; text-overflow: ellipsis">Some long data</p>
    <p style="${NARROW} hidden; text-overflow: ellipsis">Search alerts</p>
    <button style="${NARROW} visible; height: 30px">Wider than its button</button>
    <p>Is KNOWN_MALWARE</p> <code>NOT_LISTED</code> <p>DOMAIN\\MY_HOST</p>
    <p>queryLabel</p> <p>{count} alerts</p>
    <p style="width: 1500px; margin-left: -8px; color: #eee">Faint</p>`);
  expect(await flawsOf(page)).toEqual([
    'scrolls sideways: html by 60 px',
    'cut off: Lost its end',
    'cut off: Lost its feet',
    'cut off: No ellipsis in a flex box',
    'label shortened: Search alerts',
    'spills out: Wider than its button',
    'raw enum: Is KNOWN_MALWARE',
    'message key: queryLabel',
    'unfilled: {count} alerts',
  ]);
  expect(await seriousFindings(page)).toEqual([expect.stringMatching(/^color-contrast: .*Faint/)]);
});
