/** `SOAK_SCALE=0.1` makes every long run a tenth as long, though never less than `least`. */
export function scaled(full, least = 1) {
  return Math.max(Math.round(full * Number(process.env.SOAK_SCALE ?? 1)), least);
}

export const megabytes = (bytes) => Math.round(bytes / 1e5) / 10;
