/**
 * The pages that few players open, which are fetched on demand. They are one module because the bundler splits the first
 * download at every import that a separate one shares with it, and each piece costs about a kilobyte.
 */
export { OwnedRoom } from "./front/owned-room";
export { YourRooms } from "./front/your-rooms";
export { ControlsTab } from "./menu/controls";
export { LabTab } from "./menu/lab";
export { StatisticsTab } from "./menu/statistics";
export { History } from "./owner/history";
export { RoomSettings } from "./owner/room-settings";
export { OwnReport } from "./report/own-report";
export { Report } from "./report/report";
export { Broadcast } from "./watch/broadcast";
export { Following } from "./watch/following";
