import { keep, kept } from './shared/storage';

/** Hexadecimal noise. `crypto.randomUUID` is missing on a home network's plain HTTP. */
export function random(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

/** The secret that this browser's seats and tables belong to. */
export const token = kept<string>('token') ?? random(24);

export const remembered = keep('token', token);
