import { isInstalled } from "./alerting.ts";

/** What stands between this browser and alerts. */
export function alertObstacle(): "http" | "homeScreen" | "unsupported" | "blocked" | undefined {
  if (!isSecureContext) return "http";
  if ("Notification" in window && "serviceWorker" in navigator) {
    return Notification.permission === "denied" ? "blocked" : undefined;
  }
  // An iPad calls itself a Macintosh. Both have notifications only in a page on the home screen.
  const isApplePhoneOrTablet = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApplePhoneOrTablet && !isInstalled() ? "homeScreen" : "unsupported";
}
