export { WalljPlay } from "./play.ts";
