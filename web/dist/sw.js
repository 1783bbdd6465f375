// Shows notifications, and follows a subscription that the browser renews. It caches no page, so an upgraded server's client is always the one that runs.
const texts = {
  en: {
    turn: "It is your turn.",
    timeout: "Your time ran out, and a bot moved for you.",
    replaced: "A bot is playing for you. You can take your seat back.",
    proposal: "There is a question for you at your table.",
    rematch: "A rematch is offered, and your seat is waiting.",
  },
  zh: {
    turn: "轮到你了。",
    timeout: "你超时了，电脑已替你行动。",
    replaced: "电脑正在替你行动，你随时可以收回座位。",
    proposal: "桌上有一项提议等你答复。",
    rematch: "有人邀你再来一局，座位已为你留好。",
  },
  ja: {
    turn: "あなたの番です。",
    timeout: "時間切れのため、ボットが代わりに進めました。",
    replaced: "ボットが代わりにプレイしています。いつでも席に戻れます。",
    proposal: "卓であなたの返事を待っています。",
    rematch: "再戦の誘いです。席を取ってあります。",
  },
};
const language = new URL(location.href).searchParams.get("language") ?? "en";

addEventListener("install", () => self.skipWaiting());

const mostRemembered = 100;

/** Whether this notice came before, as it does when a server dies between sending it and noting that. */
async function isRepeat({ table, seat, kind, n }) {
  const cache = await caches.open("notices");
  const name = `/notice?${new URLSearchParams({ table, seat, kind, n })}`;
  if (await cache.match(name)) return true;
  await cache.put(name, new Response());
  for (const old of (await cache.keys()).slice(0, -mostRemembered)) await cache.delete(old);
  return false;
}

async function announce(notice) {
  const { table = "", kind } = notice;
  // Browsers end a subscription whose pushes show nothing, so a repeat is shown, but without a sound.
  const repeat = await isRepeat(notice).catch(() => false);
  const words = texts[language] ?? texts.en;
  const options = {
    body: words[kind] ?? words.turn,
    lang: language,
    icon: "/icon-192.png",
    // One notification to a table, however many turns pass.
    tag: `table-${table}`,
    renotify: !repeat,
    silent: repeat || undefined,
    data: `/t/${encodeURIComponent(table)}`,
  };
  await self.registration.showNotification("Sandtable", options);
}

addEventListener("push", (event) => event.waitUntil(announce(event.data?.json() ?? {})));

/** Gives a new subscription to each of the player's seats that had the old one. The cookie fetches their tokens. */
async function moveSeats({ old, subscription }) {
  const { tables = [] } = await (await fetch("/api/player", { method: "POST", body: "{}" })).json();
  const body = JSON.stringify({ old, subscription });
  for (const { id, seats } of tables.reverse()) {
    for (const { token } of seats) {
      await fetch(`/api/tables/${id}/push`, { method: "PUT", headers: { Authorization: `Bearer ${token}` }, body });
    }
  }
}

async function renew({ oldSubscription, newSubscription }) {
  const { key } = await (await fetch("/api/push")).json();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(options));
  await moveSeats({ old: oldSubscription?.endpoint, subscription });
}

addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
// A page says when it has renewed the subscription itself.
addEventListener("message", (event) => event.waitUntil(moveSeats(event.data)));

async function show(path) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
