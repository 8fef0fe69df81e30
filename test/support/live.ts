import { expect } from '@playwright/test';

/** The live response page, by role and label. */
export function liveScreenOf(root) {
  const prompt = root.getByRole('textbox', { name: 'Command' });
  const log = root.getByRole('log');
  const last = (line) => log.getByRole('group', { name: line, exact: true }).last();
  async function type(line) {
    await prompt.fill(line);
    await prompt.press('Enter');
  }
  return {
    prompt,
    log,
    last,
    type,
    browser: root.getByRole('region', { name: 'Browse the device' }),
    status: (words) => root.getByRole('status').getByText(words, { exact: true }),
    /** Types a line, presses the dialog's button if one is named, and waits for the answer. */
    async run(line, answer, confirmation) {
      await type(line);
      if (confirmation)
        await root.getByRole('dialog').getByRole('button', { name: confirmation, exact: true }).click();
      await expect(last(line).locator('pre')).toContainText(answer);
    },
  };
}
