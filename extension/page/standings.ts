/** What the worker has said of this frame's hashes. */
import type { Standing } from '../../shared/hashes/standing';
import { MAX_AUTOMATIC, sendMessage } from '../protocol';

export class PageStandings {
  readonly known = new Map<string, Standing>();
  /** Those that the worker has been asked about, with an answer or without. */
  private readonly tried = new Set<string>();
  private spent = 0;
  private isAsking = false;

  constructor(
    private readonly hashes: () => Set<string>,
    private readonly onChange: () => void,
  ) {
    document.addEventListener('visibilitychange', () => void this.update());
  }

  /** The old marks stay until the new answers come. */
  expire(): void {
    this.tried.clear();
    this.spent = 0;
    void this.update();
  }

  /** Takes in what a card or the popup has looked up. It sends nothing out of the browser. */
  async takeCached(): Promise<void> {
    const hashes = [...this.hashes()].slice(0, MAX_AUTOMATIC);
    if (hashes.length === 0) return;
    const standings = await sendMessage('standings', { hashes, mayAsk: false });
    for (const [hash, standing] of Object.entries(standings)) this.known.set(hash, standing);
    this.onChange();
  }

  /** A tab in the background waits until it is shown. */
  async update(): Promise<void> {
    const hashes = [...this.hashes()]
      .filter((hash) => !this.tried.has(hash))
      .slice(0, MAX_AUTOMATIC - this.spent);
    if (this.isAsking || document.hidden || hashes.length === 0) return;
    this.isAsking = true;
    for (const hash of hashes) this.tried.add(hash);
    // It fails once the extension has been updated or removed under an open page.
    const answer = await sendMessage('standings', { hashes, mayAsk: true }).catch(() => undefined);
    this.isAsking = false;
    this.spent += hashes.length;
    for (const hash of hashes) {
      const standing = answer?.[hash];
      if (standing) this.known.set(hash, standing);
      else this.known.delete(hash);
    }
    this.onChange();
    await this.update();
  }
}
