import "./play.ts";
