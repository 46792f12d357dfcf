import { type DestinationStream, type Logger, pino } from "pino";

/** A driver's error may carry the row or the parameters that it failed on, so only these fields are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, code: "code" in error ? error.code : undefined, stack: error.stack };
}

/** A line that cannot be written, as to a file on a full disk, is lost rather than end the server. */
function standardError(): DestinationStream {
  return process.stderr.on("error", () => {});
}

export function createLogger(level: string, destination: DestinationStream = standardError()): Logger {
  const options = { level, serializers: { err: describeError }, timestamp: pino.stdTimeFunctions.isoTime };
  return pino({ ...options, formatters: { level: (label) => ({ level: label }) } }, destination);
}
