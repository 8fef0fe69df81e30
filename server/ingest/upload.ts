/** Joins the pieces of a file, which arrive as separate requests, into the stream that an import reads. */
import { invalid } from '../errors';
import type { Import } from './import';
import type { Bytes } from './text';

const SLICE_BYTES = 64 * 1024;

interface Waiting {
  piece: Uint8Array | undefined;
  onTaken: () => void;
}

export class Upload {
  private offset = 0;
  private isSending = false;
  private isEnded = false;
  private readonly reading: Promise<void>;
  private deliver: (waiting: Waiting) => void = () => undefined;
  private next = this.expect();

  constructor(
    target: Import,
    private readonly name: string,
    private readonly size: number,
  ) {
    this.reading = target.readFile(name, this.bytes());
    // Its failure is met by the piece that waits for it.
    this.reading.catch(() => undefined);
  }

  get isWhole(): boolean {
    return this.offset >= this.size;
  }

  /** Settles once the piece has been read, so that a sender can never run ahead. */
  async add(name: string, offset: number, piece: Uint8Array): Promise<void> {
    if (this.isSending || name !== this.name || offset !== this.offset || offset + piece.length > this.size) {
      throw invalid(
        `The next piece must be of ${this.name}, from byte ${this.offset} of ${this.size}.`,
        'offset',
      );
    }
    [this.isSending, this.offset] = [true, offset + piece.length];
    try {
      // A reader that has refused the file takes no more of it.
      await Promise.race([new Promise<void>((onTaken) => this.deliver({ piece, onTaken })), this.reading]);
      if (this.isWhole) await this.end();
    } finally {
      this.isSending = false;
    }
  }

  end(): Promise<void> {
    this.isEnded = true;
    this.deliver({ piece: undefined, onTaken: () => undefined });
    return this.reading;
  }

  private expect(): Promise<Waiting> {
    return new Promise((resolve) => (this.deliver = resolve));
  }

  private async *bytes(): Bytes {
    while (!this.isEnded) {
      const { piece, onTaken } = await this.next;
      if (!piece) return;
      this.next = this.expect();
      for (let start = 0; start < piece.length; start += SLICE_BYTES) {
        yield piece.subarray(start, start + SLICE_BYTES);
      }
      onTaken();
    }
  }
}
