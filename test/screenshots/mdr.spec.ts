import { test } from '../support/browser';
import { MSSP } from '../support/mdr';
import { screenOf } from '../support/screen';
import { inEachLook, shoot, shootList } from '../support/screenshots';

inEachLook(() => {
  test('managed detection: the queue', async ({ page, visit }) => {
    const view = screenOf(page);
    await visit(`/mdr/alert-queue?orgKey=${MSSP}`);
    await view.rows.first().waitFor();
    await shoot(page, 'mdr-queue');
    await view.search('process_name:invoice_0325.exe');
    await view.open('Known malware was run from Downloads');
    await shoot(page, 'mdr-queue-panel');
    for (const tab of ['Context', 'Notes', 'History']) {
      await view.tab(tab).click();
      await shoot(page, `mdr-queue-${tab.toLowerCase()}`);
    }
    await visit(`/mdr/alert-queue?orgKey=${MSSP}&s[c][mdr_workflow_status][0]=UNCLAIMED`);
    await view.search('reason:"PowerShell ran"');
    await view.open('PowerShell ran an encoded command');
    await view.button('Close…').click();
    await view.dialog.getByLabel('Determination').selectOption('Likely threat');
    await shoot(page, 'mdr-queue-close');
    await view.button('Cancel').click();
    await view.button('Suppress alerts like this…').click();
    await shoot(page, 'mdr-rule-dialog');
  });

  test('managed detection: rules and hunts', async ({ page, visit }) => {
    const view = screenOf(page);
    await visit(`/mdr/suppressions?orgKey=${MSSP}`);
    await shootList(page, 'mdr-rules');
    await visit(`/mdr/threat-hunting-manager?orgKey=${MSSP}`);
    await shootList(page, 'mdr-hunts');
    await visit(`/mdr/threat-hunting-manager?orgKey=${MSSP}`);
    await view.button('New hunt…').click();
    await view.dialog.getByLabel('Indicator', { exact: true }).fill('powershell.exe');
    await view.button('Preview').click();
    await view.dialog.getByRole('listitem').last().scrollIntoViewIfNeeded();
    await shoot(page, 'mdr-hunt-dialog');
  });
});
