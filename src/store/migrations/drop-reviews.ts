import type { Database } from "../schema.ts";

/** Format 1's reviews graded moves that cannot be judged. Each is computed again when it is next asked for. */
export async function dropReviews(db: Database): Promise<void> {
  await db.deleteFrom("reviews").execute();
}
