// Shows "your turn" notifications. It caches nothing, so an upgraded server's client is always the one that runs.
const texts = {
  en: "It is your turn.",
  zh: "轮到你了。",
  ja: "あなたの番です。",
};
const language = new URL(location.href).searchParams.get("language") ?? "en";

addEventListener("install", () => self.skipWaiting());

addEventListener("push", (event) => {
  const { table = "" } = event.data?.json() ?? {};
  const options = {
    body: texts[language] ?? texts.en,
    lang: language,
    icon: "/icon-192.png",
    // One notification to a table, however many turns pass.
    tag: `table-${table}`,
    renotify: true,
    data: `/t/${encodeURIComponent(table)}`,
  };
  event.waitUntil(self.registration.showNotification("Sandtable", options));
});

async function show(path) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
