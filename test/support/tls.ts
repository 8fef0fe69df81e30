import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import { scratchFolder } from './merlon';

/** A self-signed certificate for these names, as text and as files. */
export async function certificateFor(...names) {
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'test' }], {
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: names.map((value) => ({ type: 2, value })) }],
  });
  const folder = scratchFolder();
  const [certFile, keyFile] = [join(folder, 'cert'), join(folder, 'key')];
  writeFileSync(certFile, cert);
  writeFileSync(keyFile, key);
  return { cert, key, certFile, keyFile };
}
