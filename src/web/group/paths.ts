import { PAGE_PATHS } from "../../api/pages.ts";
import type { GroupId } from "../../lib/ids.ts";

export function groupPath(id: GroupId): string {
  return PAGE_PATHS.group.replace(":id", id);
}

export function screenPath(id: GroupId): string {
  return PAGE_PATHS.groupScreen.replace(":id", id);
}

/** The code is in the fragment, which a browser never sends to a server. */
export function joinPath(code: string): string {
  return `${PAGE_PATHS.join}#${code}`;
}
