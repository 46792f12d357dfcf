import { expect, test } from "vitest";
import { Person, startMatch } from "./support/client.ts";
import { startTestSite } from "./support/site.ts";

const tag = (html: string, name: string) => new RegExp(`property="og:${name}" content="([^"]*)"`).exec(html)?.[1];

test("a table's link has a title and a picture, the same as a link to no table at all", async () => {
  const { url } = await startTestSite();
  const { id } = await startMatch([url, url]);
  const page = async (path: string, headers = {}) =>
    (await new Person(url).request("GET", path, undefined, headers)).text;
  const html = await page(`t/${id}`);
  expect(html).toBe(await page("t/NoSuchTable"));
  expect([tag(html, "title"), tag(await page(""), "title")]).toEqual(["Come to the table · Stolik", "Stolik"]);
  const polish = await page(`t/${id}`, { "accept-language": "de-DE, PL-pl;q=0.9, en;q=0.8" });
  expect(tag(polish, "title")).toBe("Zapraszamy do stolika · Stolik");

  const picture = await fetch(tag(html, "image"));
  expect(picture.headers.get("cross-origin-resource-policy")).toBe("cross-origin");
  expect(Buffer.from(await picture.arrayBuffer()).toString("latin1", 1, 4)).toBe("PNG");
});

test("the picture is at the public address, and an odd host name stays text", async () => {
  const imageFor = async ({ app }, host) => tag((await app.http.inject({ url: "/", headers: { host } })).body, "image");
  const proxied = await startTestSite({ publicUrl: new URL("https://example.org/games/") });
  expect(await imageFor(proxied, "elsewhere.test")).toBe("https://example.org/games/preview.png");
  const direct = await startTestSite();
  expect(await imageFor(direct, 'a"b.test')).toBe("http://a%22b.test/preview.png");
  expect(await imageFor(direct, "<b>")).toBe("");
});
