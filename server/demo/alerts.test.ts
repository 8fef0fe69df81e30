import { expect, test } from 'vitest';
import { demoAlerts } from './alerts';
import { DEMO_TENANTS, TAILSPIN } from './customers';
import { FEATURE_OF_TYPE } from './detection';

const NOW = Date.parse('2026-03-25T12:00:00Z');
const all = DEMO_TENANTS.flatMap((customer) => [...demoAlerts(customer, NOW)]);

test('the demo is the same each time, and only its times follow the first start', () => {
  const summary = (now) =>
    [...demoAlerts(TAILSPIN, now)].map((alert) => [
      alert.id,
      alert.device_name,
      now - Date.parse(alert.backend_timestamp),
    ]);
  expect(summary(NOW + 123_456_789)).toEqual(summary(NOW));
});

test('it has 600 devices, every type of alert, and 30 days', () => {
  const ages = all.map((alert) => (NOW - Date.parse(alert.backend_timestamp)) / 86_400_000);
  expect(new Set(all.flatMap((alert) => alert.device_id ?? [])).size).toBe(600);
  expect(new Set(all.map((alert) => alert.type))).toEqual(new Set(Object.keys(FEATURE_OF_TYPE)));
  expect([Math.floor(Math.min(...ages)), Math.ceil(Math.max(...ages))]).toEqual([0, 30]);
  expect(new Set(all.map((alert) => alert.id)).size).toBe(all.length);
});

test('it names only documentation addresses and example domains', () => {
  const text = JSON.stringify(all);
  const addresses = new Set(text.match(/\b\d{1,3}(\.\d{1,3}){3}\b/g));
  const hosts = new Set(
    [...text.matchAll(/(?:https?:\/\/|\w@|remote_domain":")([a-z][\w.-]+)/g)].map(([, host]) => host),
  );
  expect(addresses.size * hosts.size).toBeGreaterThan(0);
  expect(
    [...addresses].filter((address) => !/^(192\.0\.2|198\.51\.100|203\.0\.113)\./.test(address)),
  ).toEqual([]);
  expect([...hosts].filter((host) => !host.endsWith('.example'))).toEqual([]);
});
