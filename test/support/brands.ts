import { crc32, deflateSync } from 'node:zlib';
import { getBranding, saveBranding } from '../../shared/api/branding';

export const MSSP_ORG = 'DEMOMSSP';

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A PNG of an orange ring, 64 pixels square. */
export function ring() {
  const places = Array.from({ length: 64 }, (_, index) => index - 31.5);
  const pixels = places.flatMap((y) => [
    0,
    ...places.flatMap((x) => [240, 130, 40, Math.abs(Math.hypot(x, y) - 24) < 7 ? 255 : 0]),
  ]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from([0, 0, 0, 64, 0, 0, 0, 64, 8, 6, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.from(pixels))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export const dataOf = (bytes, type = 'image/png') =>
  `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;

export const BRAND = {
  name: 'Rampart Watch',
  logo: dataOf(ring()),
  accent: '#0b6b5d',
  navigation: '#0c2b27',
  radius: 10,
  support_url: 'mailto:soc@rampart.example',
  sign_in_title: 'Your security, round the clock',
  sign_in_message: 'Sign in with the account from your invitation.',
};

/** With no settings, it takes the brand and its host names away. */
export async function setBrand(merlon, org, settings = {}, hosts = []) {
  const { version } = await merlon.call(getBranding, { org });
  return merlon.call(saveBranding, { org, body: { settings, hosts, version } });
}
