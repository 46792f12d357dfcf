import { type DestinationStream, type Logger, pino } from "pino";

const STANDARD_ERROR = 2;

/** A driver's error may carry the row or the parameters that it failed on, so only these fields are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, code: "code" in error ? error.code : undefined, stack: error.stack };
}

export function createLogger(level: string, destination: DestinationStream = pino.destination(STANDARD_ERROR)): Logger {
  const options = { level, serializers: { err: describeError }, timestamp: pino.stdTimeFunctions.isoTime };
  return pino({ ...options, formatters: { level: (label) => ({ level: label }) } }, destination);
}
