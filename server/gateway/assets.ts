/** The built console, the widgets and the extension's downloads, compressed once and served from memory. */
import type { Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { earlierFiles, keepBuild } from './earlier-builds';
import { accepts } from './respond';

interface Asset {
  bytes: Buffer;
  type: string;
  tag: string;
  encoded: Partial<Record<'br' | 'gzip', Promise<Buffer>>>;
}

const CONSOLE_POLICY = [
  "default-src 'self'",
  "base-uri 'none'",
  "object-src 'none'",
  "form-action 'self'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');

/** Files in these folders have their content's hash in their name. */
const IMMUTABLE = /\/(chunks|static)\//;

const ENCODERS = {
  br: (bytes: Buffer) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 8 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
};

function assetOf(path: string, bytes: Buffer): Asset {
  const tag = `W/"${createHash('sha256').update(bytes).digest('base64url')}"`;
  return { bytes, tag, type: getMimeType(path) ?? 'text/plain; charset=utf-8', encoded: {} };
}

export class Assets {
  private readEarlier: (() => Promise<Map<string, Asset>>) | undefined;
  private earlier: Promise<Map<string, Asset>> | undefined;

  private constructor(private readonly byPath: Map<string, Asset>) {}

  static async load(buildFolder: string): Promise<Assets> {
    const byPath = new Map<string, Asset>();
    for (const part of ['console', 'widgets', 'extension']) {
      for (const entry of await readdir(join(buildFolder, part), { recursive: true, withFileTypes: true })) {
        if (!entry.isFile() || (part === 'extension' && !entry.name.endsWith('.zip'))) continue;
        const file = join(entry.parentPath, entry.name);
        const path = `/${relative(buildFolder, file).replaceAll('\\', '/')}`;
        byPath.set(path, assetOf(path, await readFile(file)));
      }
    }
    const manual = join(buildFolder, '../docs');
    for (const name of await readdir(manual)) {
      if (/\.(md|png)$/.test(name))
        byPath.set(`/console/guide/${name}`, assetOf(name, await readFile(join(manual, name))));
    }
    return new Assets(byPath);
  }

  /** From then on it also serves the files of the builds that were kept there before. */
  keepIn(folder: string): Promise<void> {
    const own = [...this.byPath].filter(([path]) => IMMUTABLE.test(path));
    const names = own.map(([path]) => path).sort();
    const build = createHash('sha256').update(names.join()).digest('hex').slice(0, 16);
    this.readEarlier = async () => {
      const files = await earlierFiles(folder, build).catch(() => []);
      return new Map([...files].map(([path, bytes]) => [path, assetOf(path, bytes)]));
    };
    return keepBuild(folder, build, new Map(own.map(([path, { bytes }]) => [path, bytes])));
  }

  /** `framers` are the origins that may show the page in a frame. */
  async respond(context: Context, path: string, framers?: string[]): Promise<Response | undefined> {
    const asset =
      this.byPath.get(path) ??
      (IMMUTABLE.test(path) ? (await (this.earlier ??= this.readEarlier?.()))?.get(path) : undefined);
    if (!asset) return undefined;
    const headers: Record<string, string> = {
      'Cache-Control': IMMUTABLE.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
      'Content-Security-Policy': `${CONSOLE_POLICY}; frame-ancestors ${framers?.join(' ') || "'none'"}`,
      'Content-Type': asset.type,
      ETag: asset.tag,
      'Referrer-Policy': 'same-origin',
      Vary: 'Accept-Encoding',
      'X-Content-Type-Options': 'nosniff',
    };
    if (path.startsWith('/widgets/')) headers['Access-Control-Allow-Origin'] = '*';
    // A stored copy would keep the policy that it came with.
    if (framers) headers['Cache-Control'] = 'no-store';
    else if (context.req.header('If-None-Match') === asset.tag)
      return new Response(null, { status: 304, headers });

    const encoding = (['br', 'gzip'] as const).find(
      (name) => !asset.type.startsWith('font/') && accepts(context, name),
    );
    if (encoding) headers['Content-Encoding'] = encoding;
    const bytes = encoding
      ? await (asset.encoded[encoding] ??= ENCODERS[encoding](asset.bytes))
      : asset.bytes;
    return new Response(bytes as Uint8Array<ArrayBuffer>, { headers });
  }
}
