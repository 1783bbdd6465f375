// What a table needs once people play from several devices. A game against bots loads it only for its menu.
export { OnlineBanners } from "./Banners";
export { catalogue } from "./catalogue";
export { OnlineDialog } from "./Dialogs";
export { PushToggle } from "./PushToggle";
export { renewNotices } from "./push";
export { WaitingRoom } from "./WaitingRoom";
