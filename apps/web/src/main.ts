import "@tilecade/ui/tokens.css";
import "./arcade.ts";
