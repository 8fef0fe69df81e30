import { test } from '../support/browser';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { inEachLook, shoot } from '../support/screenshots';

inEachLook(() => {
  test('estate: forwarders', async ({ page, visit }) => {
    const view = screenOf(page);
    const list = `/settings/data-forwarders?orgKey=${DEMO_ORG}`;
    await visit(list);
    await shoot(page, 'forwarders');
    await view.rows.getByText('Blocked activity for audit').click();
    await view.button('Check health').click();
    await shoot(page, 'forwarders-panel');
    await view.button('Edit…').click();
    await shoot(page, 'forwarder-basic');
    await visit(list);
    await view.rows.getByText('Events to the data lake').click();
    await view.button('Edit…').click();
    await view.facet('Filter 2').getByLabel('Query').fill('remote_port:443');
    await shoot(page, 'forwarder-custom');
    await view.button('Review').click();
    await shoot(page, 'forwarder-review');
  });

  test('estate: general settings', async ({ page, visit }) => {
    const view = screenOf(page);
    await visit(`/settings/general?orgKey=${DEMO_ORG}`);
    await shoot(page, 'general');
    await view.button('Approve address…').click();
    await view.dialog.getByLabel('IP address').fill('203.0.113.201');
    await shoot(page, 'general-approve');
  });
});
