export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

export const LIVES = [0.5, 2, 5, 10, 15, 30, 60, 120, 480, 600, 1440].map((minutes) => minutes * MINUTE);

/** The ranges that Kafka allows for tokens. It sets none for tickets. */
export const FACTORS = [0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1];
export const JITTERS = [0, 0.05, 0.1, 0.15, 0.2, 0.25];
