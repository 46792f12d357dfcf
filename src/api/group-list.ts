import * as v from "valibot";
import { groupIdSchema } from "../lib/ids.ts";

/** `GET api/groups`. It is apart from the rest, so that the home page loads none of that. */
export const groupListSchema = v.object({
  groups: v.array(
    v.object({
      id: groupIdSchema,
      title: v.string(),
      role: v.string(),
      managed: v.boolean(),
      /** A challenge, or a newcomer at the door. */
      waitingOnMe: v.boolean(),
    }),
  ),
});
export type GroupList = v.InferOutput<typeof groupListSchema>;
