import "@tilecade/ui/tokens.css";
import { stayOffline } from "@tilecade/ui";
import "./arcade.ts";
import { logErrors } from "./log.ts";

logErrors();
if (import.meta.env.PROD) void stayOffline("sw.js");

addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  // The browser takes the items back as soon as this handler returns.
  const items = Array.from(event.dataTransfer.items, (item) => item.webkitGetAsEntry() ?? item.getAsFile());
  void import("./sets/opened.ts").then(({ openDropped }) => openDropped(items));
});
