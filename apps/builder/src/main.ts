import "@tilecade/ui/tokens.css";
import { stayOffline } from "@tilecade/ui";
import "./builder.ts";

if (import.meta.env.PROD) void stayOffline("../sw.js");
