import { expect, exported } from '../support/fixtures';
import { expectWholesome, ORG, read, test } from './replay';

test.beforeEach(({ expectErrors }) => expectErrors(/404.*(applianceservice|config_template|kits)/));

for (const [list, byId] of [
  ['search', 'by-id'],
  ['search-workload', 'by-id-2'],
]) {
  test(`the vendor’s devices draw: ${list} and ${byId}`, async ({ page, view, vendor, visit }) => {
    vendor.prefer.push(`devices/${list}.json`, `devices/${byId}.json`);
    const [[listed], device] = [read(`devices/${list}.json`).results, read(`devices/${byId}.json`)];
    await visit(`/inventory?orgKey=${ORG}`);
    await expect(view.rows).toHaveCount(1);
    for (const text of [listed.name, listed.os_version, listed.sensor_version, listed.policy_name])
      await expect(view.rows).toContainText(text);
    await expect(view.facet('Policy')).toContainText('788');
    await view.rows.click();
    await expect(view.section('Device')).toContainText(device.os_version);
    await expect(view.section('Sensor')).toContainText(device.sensor_version);
    await expect(view.panel).not.toContainText(device.uninstall_code);
    await expectWholesome(page);
  });
}

for (const [fleet, kind, section, member] of [
  ['workloads', 'workload', 'vSphere', 'cluster_name'],
  ['aws', 'aws', 'Cloud', 'availability_zone'],
]) {
  test(`the vendor’s machines without a sensor draw: ${fleet}`, async ({ page, view, vendor, visit }) => {
    vendor.prefer.push(`compute-resources/search-${kind}.json`, `compute-resources/facet-${kind}.json`);
    const [machine] = read(`compute-resources/search-${kind}.json`).results;
    await visit(`/inventory/${fleet}/not-enabled?orgKey=${ORG}`);
    await expect(view.rows).toContainText(machine.ip_address ?? machine.internal_ip);
    await expect(view.facet('Summary')).toContainText(
      fleet === 'aws' ? /15 Total.*6 Regions/ : /45 Total15 Windows30 Linux4 Eligible/,
    );
    expect(await exported(page)).toHaveLength(1);
    await view.row(machine.name).click();
    await expect(view.section(section)).toContainText(machine[member]);
    await expectWholesome(page);
  });
}
