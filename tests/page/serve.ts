import { preview } from "vite";

/** Serves dist/ on a free loopback port, named in EAGLEMINE_URL, and returns how to stop. */
export default async function serve() {
  const server = await preview({ preview: { port: 0 }, logLevel: "warn" });
  process.env.EAGLEMINE_URL = server.resolvedUrls.local[0];
  return () => server.close();
}
