import { hashPassword } from '../../core/setup/j-broker/hash-password.ts';

addEventListener('message', ({ data }: MessageEvent<string>) => postMessage(hashPassword(data)));
