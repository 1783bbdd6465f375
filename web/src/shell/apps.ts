/** Whether this is the browser inside WeChat or LINE, which has storage of its own, no notifications, and saves no file that a page makes. */
export const inChatApp = /MicroMessenger|\bLine\//.test(globalThis.navigator?.userAgent ?? "");
